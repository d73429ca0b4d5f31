kz_compile_apart_on_windows(terminal.cpp)
kz_add_library(kz_cli PRIVATE_LINKS CLI11::CLI11 Qt6::Gui LINKS
    kz_animation
    kz_atari_program
    kz_balance
    kz_export
    kz_import
    kz_world
    kz_host
    kz_netclient
    kz_netsio
)
kz_add_program(killzone kz_cli)
kz_optimise_lightly(kz_cli)
