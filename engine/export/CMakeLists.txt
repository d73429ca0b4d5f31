find_package(GIF 5.1 REQUIRED)
kz_add_library(kz_export LINKS kz_import Qt6::Gui PRIVATE_LINKS GIF::GIF)
kz_optimise_lightly(kz_export)
