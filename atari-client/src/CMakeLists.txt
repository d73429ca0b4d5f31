# The 6502 program: bin/killzone.xex, with its addresses by name beside it in killzone.lbl.
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(xex "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/killzone.xex")
set(labels "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/killzone.lbl")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.s)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
# A port replaces this folder. No other can see its headers.
set(machine "${here}/atari")
set(includes -I "${here}" -I "${here}/port" -I "${here}/session" -I "${here}/screens")

set(letters "${PROJECT_SOURCE_DIR}/atari-client/machine/os/font.txt")
set(glyphs "${PROJECT_SOURCE_DIR}/resources/glyphs/glyphs.txt")
add_custom_command(OUTPUT charset.inc plain.inc VERBATIM
    DEPENDS "${machine}/charset.cmake" "${machine}/glyphs.txt" "${letters}" "${glyphs}"
    COMMAND "${CMAKE_COMMAND}" "-DLETTERS=${letters}" "-DGLYPHS=${glyphs}" "-DOWN_GLYPHS=${machine}/glyphs.txt"
            -P "${machine}/charset.cmake")

set(shared_headers "${here}/protocol.h" "${here}/port/picture.h" "${here}/port/glyphs.h" "${machine}/video.h")
add_custom_command(OUTPUT constants.inc DEPENDS constants.cmake ${shared_headers} VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DHEADERS=${shared_headers}" -DOUTPUT=constants.inc -P "${here}/constants.cmake")

foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME)
    set(compile "")
    set(assembly "${source}")
    if(name MATCHES "\\.c$")
        # Nothing recurses, so locals can be static, which is much smaller and quicker on a 6502.
        set(compile COMMAND "${KZ_CC65}" -t none -g -Oi --static-locals -W error ${includes}
                            -o ${name}.s "${source}")
        set(assembly ${name}.s)
    endif()
    add_custom_command(OUTPUT ${name}.o DEPENDS "${source}" ${headers} charset.inc constants.inc VERBATIM
        COMMENT "Building ${name} for the Atari"
        ${compile}
        COMMAND "${KZ_CA65}" -g -I . -o ${name}.o "${assembly}")
    list(APPEND objects ${name}.o)
endforeach()

add_custom_command(OUTPUT "${xex}" "${labels}" DEPENDS ${objects} "${machine}/killzone.cfg" VERBATIM
    COMMAND "${KZ_LD65}" -C "${machine}/killzone.cfg" -o "${xex}" -Ln "${labels}" ${objects} none.lib)
add_custom_target(kz_xex ALL DEPENDS "${xex}")
add_dependencies(programs kz_xex)
