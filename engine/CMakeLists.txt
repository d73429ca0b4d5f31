add_subdirectory(world)
add_subdirectory(sim)
add_subdirectory(balance)
add_subdirectory(export)
