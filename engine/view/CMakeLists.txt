kz_add_library(kz_view LINKS kz_wire)
