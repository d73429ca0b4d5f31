kz_folder_sources(sources)
add_executable(killzone-bench ${sources}
    ../atari/support/atari_at_host.cpp
    ../atari/support/atari_player.cpp
    ../atari/support/labels.cpp
)
target_link_libraries(killzone-bench PRIVATE benchmark::benchmark Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6
    kz_atari_program
    kz_balance
    kz_host
    kz_machine
    kz_studio_balance
    kz_netclient
    kz_studio_editor
    kz_studio_watch
    kz_test_support
    kz_world
)
add_dependencies(killzone-bench killzone killzone-studio)
target_precompile_headers(killzone-bench REUSE_FROM kz_pch_widgets)
kz_unify(killzone-bench)

# BENCHMARK() expands __COUNTER__, which -Wpedantic objects to from clang 22 on.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(killzone-bench PRIVATE -Wno-c2y-extensions)
endif()
