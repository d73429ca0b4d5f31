/* Channel 1 is for your own feet and fingers, and channel 2 for what happens. The others clock the serial
 * port. */
#ifndef SOUND_H
#define SOUND_H

#include "protocol.h"

#include <stdint.h>

/* After the protocol's sounds come these. */
enum { SoundStep = 17, SoundBump, SoundKey, SoundStrike, SoundFire, SoundFault, SoundsEnd };

/* One that it does not know is silent. */
void __fastcall__ playSound(uint8_t sound);
/* Call it at least once a frame. */
void keepSounding(void);

extern uint8_t isMuted;

#endif
