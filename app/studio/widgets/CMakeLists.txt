kz_add_library(kz_studio_widgets WIDGETS LINKS kz_export kz_studio_document PRIVATE_LINKS ${KZ_QRCODEGEN})
