kz_add_library(kz_world LINKS kz_resources PRIVATE_LINKS tomlplusplus::tomlplusplus)
kz_optimise_lightly(kz_world checks formats)
