kz_add_library(kz_studio_atari WIDGETS LINKS kz_netsio kz_studio_watch)
if(TARGET killzone-sound)
    add_dependencies(kz_studio_atari killzone-sound)
endif()
