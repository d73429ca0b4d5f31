kz_add_library(kz_machine PRIVATE_LINKS Qt6::Gui Qt6::Network)
if(NOT CMAKE_BUILD_TYPE MATCHES "Rel" AND NOT MSVC)
    # Unoptimised, it is slower than a real Atari, and the tests run it for minutes of its time.
    target_compile_options(kz_machine PRIVATE -O2)
    set_target_properties(kz_machine PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

file(GLOB os_parts CONFIGURE_DEPENDS os/*.inc)
kz_embed_assembly(kz_machine os os/os.s LINK -C "${CMAKE_CURRENT_SOURCE_DIR}/os/os.cfg" DEPENDS os/os.cfg ${os_parts})
