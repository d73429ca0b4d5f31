# The machine's FujiNet, lent to an emulator over NetSIO, with a disk that boots the client.
kz_add_library(kz_netsio LINKS kz_atari_program PRIVATE_LINKS Qt6::Network)

set(embed "${PROJECT_SOURCE_DIR}/atari-client/machine/os/embed.cmake")
add_custom_command(OUTPUT loader.hex DEPENDS loader.s "${embed}" VERBATIM
    COMMENT "Assembling the boot disk's loader"
    COMMAND "${KZ_CA65}" -o loader.o "${CMAKE_CURRENT_SOURCE_DIR}/loader.s"
    COMMAND "${KZ_LD65}" -t none -o loader.bin loader.o
    COMMAND "${CMAKE_COMMAND}" -DINPUT=loader.bin -DOUTPUT=loader.hex -P "${embed}")
target_sources(kz_netsio PRIVATE loader.hex)
target_include_directories(kz_netsio PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
