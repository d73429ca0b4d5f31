# Runs moc without include paths. AUTOMOC has it read all of Qt's headers and the standard library's for each class,
# which takes a quarter of the whole build and changes nothing that we use.

if(CMAKE_SCRIPT_MODE_FILE)
    set(text "")
    foreach(header IN LISTS HEADERS)
        file(STRINGS "${header}" marks REGEX "Q_OBJECT")
        if(marks)
            execute_process(COMMAND "${MOC}" -f "${header}" "${header}" OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
            string(APPEND text "${code}")
        endif()
    endforeach()
    file(WRITE "${OUTPUT}.new" "${text}")
    file(COPY_FILE "${OUTPUT}.new" "${OUTPUT}" ONLY_IF_DIFFERENT)
    return()
endif()

# A class with Q_OBJECT goes in a header, or in a NAME_test.cpp that ends by including NAME_test.moc.
function(kz_run_moc target)
    get_target_property(sources ${target} SOURCES)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.moc")
    file(MAKE_DIRECTORY "${folder}")
    set(headers "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${source}")
        if(path MATCHES "\\.h$")
            list(APPEND headers "${path}")
        elseif(path MATCHES "([^/]+_test)\\.cpp$")
            set(output "${folder}/${CMAKE_MATCH_1}.moc")
            add_custom_command(OUTPUT "${output}" DEPENDS "${source}" VERBATIM WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                COMMAND Qt6::moc -i -o "${output}" "${path}")
            target_sources(${target} PRIVATE "${output}")
            target_include_directories(${target} PRIVATE "${folder}")
        endif()
    endforeach()
    if(headers)
        # Not .cpp, so that the linter does not take it for our own code.
        list(TRANSFORM headers PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE inputs)
        add_custom_command(OUTPUT "${folder}/classes.cc" DEPENDS ${inputs} VERBATIM
            WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
            COMMAND "${CMAKE_COMMAND}" "-DMOC=$<TARGET_FILE:Qt6::moc>" "-DHEADERS=${headers}"
                    "-DOUTPUT=${folder}/classes.cc" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
        target_sources(${target} PRIVATE "${folder}/classes.cc")
        set_target_properties(${target} PROPERTIES KZ_MOC_OUTPUT "${target}.moc/classes.cc")
    endif()
endfunction()
