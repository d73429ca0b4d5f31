kz_add_library(kz_netclient LINKS kz_view Qt6::Network)
