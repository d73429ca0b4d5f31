kz_add_library(kz_studio_art WIDGETS LINKS kz_import kz_studio_map)
