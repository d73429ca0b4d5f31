# A module that the Studio loads at the Atari's first sound, so that Qt Multimedia and its many libraries neither
# slow the launch nor have to be there. The build folder has the same layout as an installation.
find_package(Qt6 QUIET COMPONENTS Multimedia)
if(NOT TARGET Qt6::Multimedia)
    message(STATUS "Qt Multimedia was not found, so the Atari pane will be silent")
    return()
endif()
add_library(killzone-sound MODULE sound_output.cpp)
target_link_libraries(killzone-sound PRIVATE Qt6::Multimedia)
set_target_properties(killzone-sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/killzone")
add_dependencies(programs killzone-sound)
install(TARGETS killzone-sound LIBRARY DESTINATION lib/killzone)
