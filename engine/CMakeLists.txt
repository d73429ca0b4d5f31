add_subdirectory(world)
add_subdirectory(sim)
add_subdirectory(export)
