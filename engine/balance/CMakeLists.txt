kz_add_library(kz_balance LINKS kz_sim PRIVATE_LINKS kz_record Qt6::Concurrent)
kz_optimise_lightly(kz_balance tuning)
