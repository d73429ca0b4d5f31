find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
kz_add_library(kz_import JOIN art text tiled LINKS kz_world PRIVATE_LINKS Qt6::Gui ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
kz_optimise_lightly(kz_import)
