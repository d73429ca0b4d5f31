kz_add_library(kz_export LINKS kz_world Qt6::Gui)
