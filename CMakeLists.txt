cmake_minimum_required(VERSION 3.25)
project(KillZoneStudio VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Edit, tune, host and watch KillZone games")

option(KZ_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(KZ_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(KZ_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KZ_FUZZ "Build the libFuzzer programs (clang only)" OFF)

set(CMAKE_INSTALL_DOCDIR share/doc/killzone-studio CACHE PATH "Where the manual goes")
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Network Concurrent PrintSupport HttpServer WebSockets Sql)
find_package(QCustomPlotQt6 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

add_custom_target(programs)
add_subdirectory(resources)
add_subdirectory(engine)
add_subdirectory(netclient)
add_subdirectory(atari-client)
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(KZ_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(KZ_FUZZ OR KZ_BUILD_TESTS)
    add_subdirectory(tests/fuzz)
endif()
