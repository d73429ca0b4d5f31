add_subdirectory(cli)
if(KZ_BUILD_STUDIO)
    add_subdirectory(studio)
endif()
