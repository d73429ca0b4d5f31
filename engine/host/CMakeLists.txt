kz_add_library(kz_host LINKS kz_record kz_view Qt6::Network Qt6::Sql PRIVATE_LINKS Qt6::Concurrent Qt6::HttpServer Qt6::WebSockets)
