kz_add_library(kz_studio_document LINKS kz_world Qt6::Gui)
