# The machine's FujiNet, lent to an emulator over NetSIO, with a disk that boots the client.
kz_add_library(kz_netsio LINKS kz_atari_program PRIVATE_LINKS Qt6::Network)
kz_embed_assembly(kz_netsio loader loader.s LINK -t none)
