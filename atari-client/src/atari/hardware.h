/* The Atari's registers, and the keyboard's latch and serial queues that the interrupts in system.s keep. */
#ifndef HARDWARE_H
#define HARDWARE_H

#include "system.h"

#define REGISTER(address) (*(volatile uint8_t*)(address))
#define TRIG0 REGISTER(0xD010)
#define AUDF1 REGISTER(0xD200)
#define AUDC1 REGISTER(0xD201)
#define AUDF2 REGISTER(0xD202)
#define AUDC2 REGISTER(0xD203)
#define SKCTL REGISTER(0xD20F)
#define SKSTAT REGISTER(0xD20F)
#define PORTA REGISTER(0xD300)
#define PACTL REGISTER(0xD302)
#define PBCTL REGISTER(0xD303)
#define VCOUNT REGISTER(0xD40B)

/* For PACTL, which drives MOTOR, and PBCTL, which drives COMMAND. */
#define LINE_ON 0x34
#define LINE_OFF 0x3C

/* For SKCTL. The first also sends, if the FujiNet supplies a clock. */
#define SERIAL_RECEIVE 0x13
#define SERIAL_SEND 0x23

#define IS_PAL (framesPerSecond == 50)

/* Counts down to 0, once in 25.6 seconds. RESET spares it. */
extern volatile uint8_t slowTimer;

/* The newest key, as KBCODE. The interrupt sets `keyIsNew`, and whoever takes the key clears it. */
extern volatile uint8_t keyCode;
extern volatile uint8_t keyIsNew;
#define KEY_IS_HELD (!(SKSTAT & 0x04))

/* Buttons that went down since these bits were last taken. */
enum { ButtonStart = 1, ButtonSelect = 2, ButtonOption = 4, ButtonFire = 8 };
uint8_t takeButtons(void);

extern volatile uint8_t serialIsIdle;

/* Empties both queues and sets the speed: 1,789,790 / (2 x (divisor + 7)) baud. */
void __fastcall__ serialReset(uint8_t divisor);
/* Waits if 255 bytes are queued already. */
void __fastcall__ serialPut(uint8_t byte);
/* Gives their SIO checksum. A size of 0 is 256. */
uint8_t __fastcall__ serialPutAll(const uint8_t* bytes, uint8_t size);
uint8_t serialQueued(void);
/* Waits for the last stop bit, and for no more than 10 frames. */
void serialFinish(void);
/* In units of 0.127 ms. */
void __fastcall__ delay(uint8_t units);

#endif
