find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
kz_add_library(kz_world LINKS kz_resources PRIVATE_LINKS tomlplusplus::tomlplusplus ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
