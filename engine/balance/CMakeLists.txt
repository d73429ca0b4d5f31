kz_add_library(kz_balance LINKS kz_sim PRIVATE_LINKS Qt6::Concurrent)
