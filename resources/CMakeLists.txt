# An object library, so that the linker cannot drop the data as unreferenced. Link it as kz_resources.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" worlds/* glyphs/* icons/* web/*)
set(entries "")
foreach(file IN LISTS files)
    string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
endforeach()
file(CONFIGURE OUTPUT killzone.qrc CONTENT "<RCC><qresource prefix=\"/\">\n${entries}</qresource></RCC>\n" @ONLY)
qt_add_resources(generated "${CMAKE_CURRENT_BINARY_DIR}/killzone.qrc" OPTIONS --no-compress)

add_library(kz_resource_objects OBJECT ${generated})
add_library(kz_resources INTERFACE)
target_link_libraries(kz_resources INTERFACE "$<TARGET_OBJECTS:kz_resource_objects>")
add_dependencies(kz_resources kz_resource_objects)

install(DIRECTORY worlds DESTINATION "${CMAKE_INSTALL_DATADIR}/killzone")
install(FILES desktop/killzone-studio.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES desktop/killzone-studio.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES icons/killzone-studio.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")
install(FILES desktop/killzone.service DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
