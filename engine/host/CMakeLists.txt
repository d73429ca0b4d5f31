kz_add_library(kz_host LINKS kz_wire Qt6::Network PRIVATE_LINKS Qt6::HttpServer Qt6::WebSockets)
