/* What the client tells an emulator about itself; atari-client/program/client_view.cpp reads it. */
#ifndef PUBLISHED_H
#define PUBLISHED_H

#include <stdint.h>

struct Published {
    char marker[3];
    uint32_t updates;
    uint8_t link;    /* as `linkKind`, while in a host's game */
    uint8_t view[5]; /* as the View record */
};

/* The linker gives it a fixed address. */
extern struct Published published;

#endif
