find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
kz_add_library(kz_record LINKS kz_view PRIVATE_LINKS ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
