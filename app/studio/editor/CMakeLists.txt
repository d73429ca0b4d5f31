kz_add_library(kz_studio_editor WIDGETS JOIN canvas model panels tools
    LINKS kz_sim kz_studio_art kz_studio_legend PRIVATE_LINKS Qt6::Concurrent)
