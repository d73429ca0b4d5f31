kz_add_library(kz_studio_shell WIDGETS LINKS
    kz_studio_atari
    kz_studio_balance
    kz_studio_editor
    kz_studio_files
    kz_studio_watch
)
kz_add_program(killzone-studio kz_studio_shell)
set_target_properties(killzone-studio PROPERTIES WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/resources/desktop/Info.plist.in")

# The manual is built in, so that Help finds it however the program was installed.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
set(entries "")
foreach(file IN LISTS manual ITEMS README.md LICENSE)
    string(APPEND entries "<file alias=\"${file}\">${PROJECT_SOURCE_DIR}/${file}</file>\n")
endforeach()
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n${entries}</qresource></RCC>\n" @ONLY)
qt_add_resources(manual_source "${CMAKE_CURRENT_BINARY_DIR}/manual.qrc" OPTIONS --compress-algo zlib)
add_library(kz_manual STATIC ${manual_source})
target_link_libraries(kz_manual PRIVATE Qt6::Core)
target_link_libraries(kz_studio_shell PRIVATE kz_manual)
