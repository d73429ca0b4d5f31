# Each source is one program, built to bin/test-programs/NAME.xex with its labels beside it in NAME.lbl.
set(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/test-programs")
file(MAKE_DIRECTORY "${folder}")
file(GLOB sources CONFIGURE_DEPENDS *.s *.c)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    if(source MATCHES "\\.c$")
        set(compile COMMAND "${KZ_CC65}" -t atari -O -o ${name}.s "${source}")
        set(assembly ${name}.s)
        set(link -t atari ${name}.o atari.lib)
    else()
        set(compile "")
        set(assembly "${source}")
        set(link -C atari-asm-xex.cfg ${name}.o)
    endif()
    add_custom_command(OUTPUT "${folder}/${name}.xex" "${folder}/${name}.lbl" DEPENDS "${source}" VERBATIM
        ${compile}
        COMMAND "${KZ_CA65}" -t atari -g -o ${name}.o "${assembly}"
        COMMAND "${KZ_LD65}" -o "${folder}/${name}.xex" -Ln "${folder}/${name}.lbl" ${link})
    list(APPEND programs "${folder}/${name}.xex")
endforeach()
add_custom_target(kz_atari_test_programs DEPENDS ${programs})
