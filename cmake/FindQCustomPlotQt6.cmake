# Makes the target QCustomPlotQt6::QCustomPlotQt6. QCustomPlot comes as two source files with no package file, and
# each distributor names its library differently. Set QCUSTOMPLOT_SOURCE to their folder to compile them instead.

set(QCUSTOMPLOT_SOURCE "" CACHE PATH "A folder that holds qcustomplot.h and qcustomplot.cpp")
if(QCUSTOMPLOT_SOURCE)
    set(QCUSTOMPLOT_INCLUDE_DIR "${QCUSTOMPLOT_SOURCE}")
endif()
find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h)
find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot2)

set(QCustomPlotQt6_FOUND OFF)
if(NOT TARGET Qt6::PrintSupport OR NOT QCUSTOMPLOT_INCLUDE_DIR OR NOT (QCUSTOMPLOT_SOURCE OR QCUSTOMPLOT_LIBRARY))
    return()
endif()
set(QCustomPlotQt6_FOUND ON)

add_library(QCustomPlotQt6::QCustomPlotQt6 INTERFACE IMPORTED)
target_include_directories(QCustomPlotQt6::QCustomPlotQt6 INTERFACE "${QCUSTOMPLOT_INCLUDE_DIR}")
target_link_libraries(QCustomPlotQt6::QCustomPlotQt6 INTERFACE Qt6::Widgets Qt6::PrintSupport)
if(QCUSTOMPLOT_SOURCE)
    qt_wrap_cpp(qcustomplot_classes "${QCUSTOMPLOT_SOURCE}/qcustomplot.h")
    add_library(qcustomplot STATIC "${QCUSTOMPLOT_SOURCE}/qcustomplot.cpp" ${qcustomplot_classes})
    target_link_libraries(qcustomplot PRIVATE Qt6::Widgets Qt6::PrintSupport)
    set_target_properties(qcustomplot PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(QCustomPlotQt6::QCustomPlotQt6 INTERFACE qcustomplot)
else()
    target_link_libraries(QCustomPlotQt6::QCustomPlotQt6 INTERFACE "${QCUSTOMPLOT_LIBRARY}")
endif()
