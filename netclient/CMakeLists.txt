kz_add_library(kz_netclient LINKS kz_wire Qt6::Network)
