# Compiles the sources of each folder as one unit, so that their headers are read, and their templates made, once.
# Names that a file keeps to itself must therefore be unique within its folder.
#
# CMake's own unity builds name sources by their full paths, which would give each checkout its own compiler cache.

# The file through which a folder, given by its full path, is compiled.
function(kz_unit_of out target folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" name)
    set(${out} "${CMAKE_CURRENT_BINARY_DIR}/${target}.unity/${name}.cpp" PARENT_SCOPE)
endfunction()

# kz_unify(TARGET [SUBFOLDER...]). Even an empty unit takes GCC two seconds with Qt's headers, so the subfolders
# named are compiled with the current folder, and moc's output with the first unit.
function(kz_unify target)
    if(NOT KZ_UNITY)
        return()
    endif()
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE joined)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(units "")
    foreach(source IN LISTS sources)
        get_source_file_property(alone "${source}" SKIP_UNITY_BUILD_INCLUSION)
        get_source_file_property(generated "${source}" GENERATED)
        if(alone OR generated)
            continue()
        endif()
        cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
        cmake_path(GET path PARENT_PATH folder)
        if(folder IN_LIST joined)
            set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
        endif()
        kz_unit_of(unit ${target} "${folder}")
        list(APPEND units "${unit}")
        cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        set_property(SOURCE "${unit}" APPEND_STRING PROPERTY KZ_TEXT "#include \"${path}\"\n")
        set_source_files_properties("${source}" PROPERTIES HEADER_FILE_ONLY ON)
    endforeach()
    list(REMOVE_DUPLICATES units)
    list(SORT units)

    get_target_property(classes ${target} KZ_MOC_OUTPUT)
    if(classes)
        list(GET units 0 unit)
        set_property(SOURCE "${unit}" APPEND_STRING PROPERTY KZ_TEXT "#include \"../${classes}\"\n")
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${classes}" PROPERTIES HEADER_FILE_ONLY ON)
    endif()
    foreach(unit IN LISTS units)
        get_source_file_property(text "${unit}" KZ_TEXT)
        file(CONFIGURE OUTPUT "${unit}" CONTENT "${text}")
        target_sources(${target} PRIVATE "${unit}")
    endforeach()
endfunction()

# For sources that include windows.h, whose macros take such words as `near` and `DELETE`.
function(kz_compile_apart_on_windows)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()
