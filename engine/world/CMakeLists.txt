kz_add_library(kz_world LINKS kz_resources PRIVATE_LINKS tomlplusplus::tomlplusplus)
