add_subdirectory(common)
add_subdirectory(editor)
add_subdirectory(files)
add_subdirectory(shell)
