/* The SIO bus, through our own serial queues.
 *
 * The OS's routine would stop the game for each call, silence the sound, and wait half a minute for a FujiNet
 * that has gone. This one calls `whileWaiting` all along, and gives up as soon as `isLeaving` is set. */
#ifndef SIO_H
#define SIO_H

#include <stdint.h>

struct SioCall {
    uint8_t device;
    uint8_t command;
    uint8_t aux1;
    uint8_t aux2;
    /* How often to ask, at about 20 times a second, before deciding that nobody is there. */
    uint8_t tries;
    /* How long the device may take over the work itself, in tenths of a second. */
    uint8_t patience;
};
extern struct SioCall sio;

/* For `serialReset`. */
enum { SioDivisor = 40 };

enum { SioDone, SioSilent, SioRefused, SioFailed, SioGarbled };

/* A size of 0 is a command with no data. */
uint8_t __fastcall__ sioWrite(const uint8_t* data, uint16_t size);
uint8_t __fastcall__ sioRead(uint8_t* data, uint8_t size);
/* Leaves the data in the inbox, unchecked. */
uint8_t __fastcall__ sioReadToInbox(uint8_t size);

/* Discards input until there has been none for that many frames, or a second has passed. */
void __fastcall__ awaitQuiet(uint8_t quietFrames);

#endif
