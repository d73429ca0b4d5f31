find_program(KZ_CC65 cc65 REQUIRED)
find_program(KZ_CA65 ca65 REQUIRED)
find_program(KZ_LD65 ld65 REQUIRED)

add_subdirectory(machine)
add_subdirectory(src)
add_subdirectory(program)
add_subdirectory(netsio)
