# The built client as the resource :/atari/killzone.xex, and what the desktop programs need to know about it.
kz_add_library(kz_atari_program LINKS kz_machine)

set(xex "${KZ_ATARI_FILES}/killzone.xex")
install(FILES "${xex}" DESTINATION "${CMAKE_INSTALL_DATADIR}/killzone")
file(CONFIGURE OUTPUT atari_client.qrc @ONLY
    CONTENT "<RCC><qresource prefix=\"/atari\"><file alias=\"killzone.xex\">@xex@</file></qresource></RCC>\n")
add_custom_command(OUTPUT qrc_atari_client.cpp DEPENDS "${xex}" $<TARGET_NAME_IF_EXISTS:kz_xex> VERBATIM
    COMMAND Qt6::rcc --no-compress --name atari_client --output qrc_atari_client.cpp atari_client.qrc)
target_sources(kz_atari_program PRIVATE qrc_atari_client.cpp)
