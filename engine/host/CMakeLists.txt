# Boost.Beast is slow to compile, so a change to their neighbours must not rebuild these two.
set_source_files_properties(protocols/web/http_codec.cpp protocols/web/websocket_codec.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
kz_compile_apart_on_windows(outreach/router.cpp)
find_package(Threads REQUIRED)
find_library(KZ_MINIUPNPC miniupnpc REQUIRED)
find_library(KZ_NATPMP natpmp REQUIRED)
kz_add_library(kz_host LINKS kz_record kz_view Qt6::Network Qt6::Sql
    PRIVATE_LINKS Threads::Threads Boost::headers ${KZ_MINIUPNPC} ${KZ_NATPMP})
if(WIN32)
    target_link_libraries(kz_host PRIVATE ws2_32 iphlpapi)
endif()
kz_optimise_lightly(kz_host outreach scores)
