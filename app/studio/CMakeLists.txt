add_subdirectory(common)
add_subdirectory(editor)
add_subdirectory(shell)
