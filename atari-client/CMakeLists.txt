set(KZ_READY_XEX "" CACHE FILEPATH "Without cc65: the killzone.xex of a download of this version")
if(KZ_READY_XEX)
    cmake_path(GET KZ_READY_XEX PARENT_PATH KZ_ATARI_FILES)
else()
    find_program(KZ_CC65 cc65)
    find_program(KZ_CA65 ca65)
    find_program(KZ_LD65 ld65)
    if(NOT KZ_CC65 OR NOT KZ_CA65 OR NOT KZ_LD65)
        message(FATAL_ERROR "Install cc65, or set KZ_READY_XEX to share/killzone/killzone.xex in a download.")
    endif()
    set(KZ_ATARI_FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    file(MAKE_DIRECTORY "${KZ_ATARI_FILES}")
    add_subdirectory(src)
endif()

# kz_embed_assembly(TARGET NAME SOURCE [LINK flags...] [DEPENDS files...]): assembles NAME.bin beside the client,
# and lets the target include it as NAME.hex. A ready client brings these files with it.
function(kz_embed_assembly target name source)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "LINK;DEPENDS")
    set(binary "${KZ_ATARI_FILES}/${name}.bin")
    if(NOT KZ_READY_XEX)
        add_custom_command(OUTPUT "${binary}" DEPENDS "${source}" ${arg_DEPENDS} VERBATIM
            COMMAND "${KZ_CA65}" -o ${name}.o "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
            COMMAND "${KZ_LD65}" ${arg_LINK} -o "${binary}" ${name}.o)
    elseif(NOT EXISTS "${binary}")
        message(FATAL_ERROR "${name}.bin must be beside ${KZ_READY_XEX}, as it is in a download.")
    endif()
    set(embed "${PROJECT_SOURCE_DIR}/cmake/EmbedAsHex.cmake")
    add_custom_command(OUTPUT ${name}.hex DEPENDS "${binary}" "${embed}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${binary}" -DOUTPUT=${name}.hex -P "${embed}")
    target_sources(${target} PRIVATE ${name}.hex)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    install(FILES "${binary}" DESTINATION "${CMAKE_INSTALL_DATADIR}/killzone")
endfunction()

add_subdirectory(machine)
add_subdirectory(program)
add_subdirectory(netsio)
