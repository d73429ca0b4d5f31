# Compiler settings, and what keeps rebuilds short: ccache, a quick linker and shared precompiled headers.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KZ_WARNINGS_AS_ERRORS})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields at their defaults on purpose. GCC's full -Wshadow objects to scoped
    # enumerators that are named like types, and GCC 12's -Wrestrict misfires on std::string.
    # In a unity build it takes every source for a header, where a file's own types would be a fault.
    add_compile_options(-Wall -Wextra -Wpedantic $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
        -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    # GCC 12 puts an inline constexpr array of deduced type among the constants of one unit and the variables of
    # another, and this linker then takes it for two.
    add_link_options(-Wl,--allow-multiple-definition)
endif()

if(KZ_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(KZ_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread -fno-omit-frame-pointer)
    add_link_options(-fsanitize=thread)
endif()
if(KZ_FUZZ)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        message(FATAL_ERROR "KZ_FUZZ needs clang. Set CXX, and configure a fresh build folder.")
    endif()
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(CheckCompilerFlag)
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold KZ_HAVE_MOLD)
if(KZ_HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

find_program(KZ_CCACHE ccache)
if(KZ_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache cannot tell the compiler from the name c++, and would then tie precompiled headers to file times.
    set(compiler_type auto)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        set(compiler_type gcc)
    endif()
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_COMPILERTYPE=${compiler_type} "${KZ_CCACHE}")
endif()

# kz_optimise_lightly(TARGET [SUBFOLDER...]): for a target, or some of its folders, whose code spends its time in
# libraries or waiting for a person. It compiles in two thirds of the time.
function(kz_optimise_lightly target)
    set(option $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
    # GCC 13 and later set these at -O2, and refuse a precompiled header that differs in them.
    check_compiler_flag(CXX -munroll-only-small-loops KZ_HAVE_SMALL_UNROLL)
    if(KZ_HAVE_SMALL_UNROLL)
        list(APPEND option $<$<CONFIG:Release>:-munroll-only-small-loops> $<$<CONFIG:Release>:-mvzeroupper>)
    endif()
    if(NOT ARGN)
        target_compile_options(${target} PRIVATE ${option})
    endif()
    foreach(folder IN LISTS ARGN)
        kz_unit_of(unit ${target} "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
        set_source_files_properties("${unit}" PROPERTIES COMPILE_OPTIONS "${option}")
    endforeach()
endfunction()

# A target that only owns a precompiled header, for others to reuse.
function(kz_add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <deque> <functional> <map> <memory>
        <optional> <span> <unordered_map> <variant> <vector> ${arg_HEADERS})
endfunction()

kz_add_precompiled_header(kz_pch_core LINKS Qt6::Core
    HEADERS <QObject> <QString> <QStringList> <QByteArray> <QHash> <QTimer> <QVariant> <QFile> <QJsonObject>)
if(KZ_BUILD_STUDIO)
    kz_add_precompiled_header(kz_pch_widgets LINKS Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6
        HEADERS <QtWidgets> <qcustomplot.h>)
endif()
