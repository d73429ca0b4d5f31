/* The block that atari-client/program/client_file.cpp finds by its marker and patches. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdint.h>

#define LONGEST_HOST 61
#define LONGEST_NAME 15
#define USUAL_PORT 6809

struct Settings {
    char marker[14];
    char host[LONGEST_HOST + 1];
    uint16_t port;
    char name[LONGEST_NAME + 1];
};

extern struct Settings settings;

#endif
