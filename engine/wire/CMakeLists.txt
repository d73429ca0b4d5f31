kz_add_library(kz_wire LINKS kz_sim)
