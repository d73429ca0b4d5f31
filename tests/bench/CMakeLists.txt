kz_folder_sources(sources)
add_executable(killzone-bench ${sources})
target_link_libraries(killzone-bench PRIVATE benchmark::benchmark Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6
    kz_machine
    kz_world
)
target_precompile_headers(killzone-bench REUSE_FROM kz_pch_widgets)
