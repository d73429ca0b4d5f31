/* Channel 1 is for your own feet and fingers, and channel 2 for what happens. The others clock the serial
 * port. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

enum {
    SoundStep,
    SoundBump,
    SoundKey,
    SoundStrike,
    SoundKill,
    SoundHurt,
    SoundDeath,
    SoundArrive,
    SoundFault
};

void __fastcall__ playSound(uint8_t sound);
/* Call it at least once a frame. */
void keepSounding(void);

extern uint8_t isMuted;

#endif
