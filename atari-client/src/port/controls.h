/* The keyboard, the stick and the console keys, as keystrokes and as steps. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdint.h>

/* ATASCII. Fire and START count as RETURN, SELECT as TAB and OPTION as ESC. */
enum { KeyNone = 0, KeyEscape = 0x1B, KeyBackspace = 0x7E, KeyTab = 0x7F, KeyReturn = 0x9B, KeyClear = 0x9C };
uint8_t takeKey(void);

/* As the protocol numbers them. */
enum { Up, Down, Left, Right, NoDirection };

/* The direction in which to step now, if any. It sees the keys that `takeKey` has handed out. */
uint8_t steer(void);
/* Whether to fire now: the button or SPACE is held, or was tapped a moment ago. Call it at least once a
 * frame. */
uint8_t __fastcall__ takeFire(uint8_t isLoaded);
/* 0 is no limit. */
void __fastcall__ setStepsPerSecond(uint8_t steps);
/* Drops a press that is waiting for its turn. A button that is down must come up before it fires. */
void forgetSteering(void);
/* The last key was a letter of some text, and does not steer. */
void forgetSteeringKey(void);

/* The other direction of a diagonal stick, or NoDirection. */
uint8_t __fastcall__ alsoHeld(uint8_t direction);

#endif
