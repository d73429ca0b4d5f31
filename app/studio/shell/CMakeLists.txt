kz_add_library(kz_studio_shell WIDGETS LINKS
    kz_studio_atari
    kz_studio_balance
    kz_studio_editor
    kz_studio_files
    kz_studio_watch
)
kz_add_program(killzone-studio kz_studio_shell)
