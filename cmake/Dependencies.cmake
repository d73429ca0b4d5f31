# The libraries that several folders share. Without the Studio's, `killzone` is built alone.

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Concurrent Sql)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)

find_package(Qt6 QUIET COMPONENTS Widgets PrintSupport)
find_package(QCustomPlotQt6 QUIET)
find_library(KZ_QRCODEGEN qrcodegencpp)
if(QCustomPlotQt6_FOUND AND KZ_QRCODEGEN)
    set(KZ_BUILD_STUDIO ON)
elseif(KZ_BUILD_TESTS)
    message(FATAL_ERROR "The tests need the Studio's libraries: Qt Widgets, QCustomPlot and qrcodegencpp.")
else()
    message(WARNING "Only killzone will be built. The Studio needs Qt Widgets, QCustomPlot and qrcodegencpp.")
endif()
