kz_add_library(kz_sim LINKS kz_world)
