kz_add_library(kz_export LINKS kz_import Qt6::Gui)
kz_optimise_lightly(kz_export)
