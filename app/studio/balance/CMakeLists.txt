kz_add_library(kz_studio_balance WIDGETS LINKS kz_balance kz_studio_map kz_studio_plot PRIVATE_LINKS Qt6::Concurrent)
