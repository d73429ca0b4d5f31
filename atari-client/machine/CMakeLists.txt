kz_add_library(kz_machine PRIVATE_LINKS Qt6::Gui Qt6::Network)
if(NOT CMAKE_BUILD_TYPE MATCHES "Rel" AND NOT MSVC)
    # Unoptimised, it is slower than a real Atari, and the tests run it for minutes of its time.
    target_compile_options(kz_machine PRIVATE -O2)
    set_target_properties(kz_machine PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

file(GLOB os_parts CONFIGURE_DEPENDS os/*.inc)
add_custom_command(OUTPUT os.hex DEPENDS os/os.s os/os.cfg os/embed.cmake ${os_parts} VERBATIM
    COMMENT "Assembling the Atari's operating system"
    COMMAND "${KZ_CA65}" -o os.o "${CMAKE_CURRENT_SOURCE_DIR}/os/os.s"
    COMMAND "${KZ_LD65}" -C "${CMAKE_CURRENT_SOURCE_DIR}/os/os.cfg" -o os.bin os.o
    COMMAND "${CMAKE_COMMAND}" -DINPUT=os.bin -DOUTPUT=os.hex -P "${CMAKE_CURRENT_SOURCE_DIR}/os/embed.cmake")
target_sources(kz_machine PRIVATE os.hex)
target_include_directories(kz_machine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
