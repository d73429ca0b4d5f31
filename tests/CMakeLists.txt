find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

# Qt Test puts the checkout's path in macros for QFINDTESTDATA. The tests use support/paths.h instead, and without
# those macros a compiler cache can serve every checkout.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(bench)

# Test code spends its time compiling, not running.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
set(test_links Qt6::Test Qt6::Widgets Qt6::Network QCustomPlotQt6::QCustomPlotQt6 rapidcheck)
kz_add_precompiled_header(kz_pch_tests LINKS ${test_links}
    HEADERS <QtWidgets> <QTest> <QSignalSpy> <QTcpSocket> <qcustomplot.h> <rapidcheck.h>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(kz_test_support STATIC ${support_sources})
target_include_directories(kz_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(kz_test_support PUBLIC ${test_links} kz_world)
target_precompile_headers(kz_test_support REUSE_FROM kz_pch_tests)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "KZ_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# kz_add_tests(FOLDER LINKS...): one executable for the folder, and one CTest entry for each *_test.cpp in it.
function(kz_add_tests folder)
    string(REPLACE "/" "-" name "tests-${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE kz_test_support ${ARGN})
    target_precompile_headers(${name} REUSE_FROM kz_pch_tests)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite "${source}" NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${name} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

find_package(ZLIB REQUIRED)
kz_add_tests(engine kz_balance kz_record kz_sim kz_wire ZLIB::ZLIB)
kz_add_tests(atari kz_atari_program kz_host ZLIB::ZLIB)
add_subdirectory(atari/machine/programs)
add_dependencies(tests-atari kz_atari_test_programs)
add_dependencies(killzone-bench kz_atari_test_programs)
kz_add_tests(network kz_host kz_netclient)
add_dependencies(tests-network killzone)
target_compile_definitions(tests-network PRIVATE $<$<BOOL:${KZ_SANITIZE}>:KZ_SANITIZED>)
kz_add_tests(web kz_host kz_atari_program Qt6::WebSockets)
target_sources(tests-web PRIVATE atari/support/atari_player.cpp)
kz_add_tests(cli kz_atari_program kz_world)
add_dependencies(tests-cli killzone)
kz_add_tests(studio/balance kz_studio_balance)
kz_add_tests(studio/atari kz_studio_atari)
kz_add_tests(studio/common kz_studio_common)
kz_add_tests(studio/editor kz_studio_editor)
kz_add_tests(studio/files kz_studio_files)
kz_add_tests(studio/watch kz_studio_watch)
kz_add_tests(studio/hosting kz_studio_hosting)
kz_add_tests(studio/timeline kz_studio_timeline)
kz_add_tests(studio/shell kz_studio_shell)
add_dependencies(tests-studio-shell killzone-studio)
