# A folder is a target. It may include only its own headers and those of the folders that it links.

function(kz_folder_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Headers are included by their path from the root, so the compiler alone would let any layer see any other.
function(kz_enforce_layer name sources links)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    set(visible "${folder}")
    foreach(link IN LISTS links)
        get_property(below GLOBAL PROPERTY KZ_VISIBLE_${link})
        list(APPEND visible ${below})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_property(GLOBAL PROPERTY KZ_VISIBLE_${name} ${visible})

    list(JOIN visible "|" pattern)
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.layer")
    add_custom_command(OUTPUT "${stamp}" DEPENDS ${sources} VERBATIM COMMENT "Checking the includes of ${folder}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DVISIBLE=${pattern}" "-DSTAMP=${stamp}"
                -P "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
    target_sources(${name} PRIVATE "${stamp}")
endfunction()

# kz_add_library(NAME [WIDGETS] [LINKS ...] [PRIVATE_LINKS ...] [JOIN ...]): every source in and below the current
# folder. JOIN names subfolders that are compiled in its unit.
function(kz_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "LINKS;PRIVATE_LINKS;JOIN")
    kz_folder_sources(sources)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    if(arg_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
        target_precompile_headers(${name} REUSE_FROM kz_pch_widgets)
        kz_optimise_lightly(${name})
    else()
        target_precompile_headers(${name} REUSE_FROM kz_pch_core)
    endif()
    kz_run_moc(${name})
    kz_unify(${name} ${arg_JOIN})
    kz_enforce_layer(${name} "${sources}" "${arg_LINKS};${arg_PRIVATE_LINKS}")
endfunction()

# kz_add_program(NAME LIBRARY): the folder's main.cpp on top of its library, installed.
function(kz_add_program name library)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    target_compile_definitions(${name} PRIVATE KZ_VERSION="${PROJECT_VERSION}")
    add_dependencies(programs ${name})
    if(WIN32)
        set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
        configure_file("${desktop}/program.rc.in" ${name}.rc)
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
    endif()
    install(TARGETS ${name} BUNDLE DESTINATION .)
endfunction()
