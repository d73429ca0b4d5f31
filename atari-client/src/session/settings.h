/* The block that atari-client/program/client_file.cpp finds by its marker and patches. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdint.h>

#define LONGEST_HOST 61
#define LONGEST_NAME 15
#define LONGEST_ROOM 16
#define USUAL_PORT 6809

struct Settings {
    char marker[14];
    char host[LONGEST_HOST + 1];
    uint16_t port;
    char name[LONGEST_NAME + 1];
    /* The released block ends here, and its readers and writers never look further. */
    char roomMarker[8];
    char room[LONGEST_ROOM + 1];
};

/* RESET spares it, and so whatever the player has typed. */
extern struct Settings settings;

/* Writes "host:port", in at most LONGEST_ADDRESS characters and a terminator. */
#define LONGEST_ADDRESS (LONGEST_HOST + 6)
void __fastcall__ formatAddress(char* text);
/* Takes "host" or "host:port", and forgets the room. Gives null, or what is wrong with it and changes
 * nothing. */
const char* __fastcall__ setAddress(const char* text);

/* Reads decimal digits, and gives the place after them. No digits, or too many for 16 bits, give 0. */
const char* __fastcall__ parseNumber(const char* text, uint16_t* number);

#endif
