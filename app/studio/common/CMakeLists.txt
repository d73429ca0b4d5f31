kz_add_library(kz_studio_common WIDGETS LINKS kz_export kz_world)
