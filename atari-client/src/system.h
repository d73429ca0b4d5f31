/* The clocks, the keyboard's latch and the serial port's queues, all kept by the interrupts in system.s. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint8_t*)(address))
#define COLPF0 REGISTER(0xD016)
#define COLPF1 REGISTER(0xD017)
#define COLPF2 REGISTER(0xD018)
#define COLPF3 REGISTER(0xD019)
#define COLBK REGISTER(0xD01A)
#define AUDF1 REGISTER(0xD200)
#define AUDC1 REGISTER(0xD201)
#define AUDF2 REGISTER(0xD202)
#define AUDC2 REGISTER(0xD203)
#define RANDOM REGISTER(0xD20A)
#define SKCTL REGISTER(0xD20F)
#define SKSTAT REGISTER(0xD20F)
#define PORTA REGISTER(0xD300)
#define PACTL REGISTER(0xD302)
#define PBCTL REGISTER(0xD303)

/* For PACTL, which drives MOTOR, and PBCTL, which drives COMMAND. */
#define LINE_ON 0x34
#define LINE_OFF 0x3C

/* For SKCTL. The first also sends, if the FujiNet supplies a clock. */
#define SERIAL_RECEIVE 0x13
#define SERIAL_SEND 0x23

/* Both clocks wrap, so compare them only through SINCE. */
extern volatile uint8_t frames;
extern volatile uint8_t tenths;
#define SINCE(clock, then) ((uint8_t)((clock) - (then)))
extern uint8_t framesPerSecond;
#define IS_PAL (framesPerSecond == 50)

/* The newest key, as KBCODE. The interrupt sets `keyIsNew`, and whoever takes the key clears it. */
extern volatile uint8_t keyCode;
extern volatile uint8_t keyIsNew;
#define KEY_IS_HELD (!(SKSTAT & 0x04))

/* Buttons that went down since these bits were last taken. */
enum { ButtonStart = 1, ButtonSelect = 2, ButtonOption = 4, ButtonFire = 8 };
uint8_t takeButtons(void);

extern uint8_t inbox[256];
extern volatile uint8_t inboxHead;
extern uint8_t inboxTail;
extern volatile uint8_t serialIsIdle;

/* Empties both queues and sets the speed: 1,789,790 / (2 x (divisor + 7)) baud. */
void __fastcall__ serialReset(uint8_t divisor);
/* Waits if 255 bytes are queued already. */
void __fastcall__ serialPut(uint8_t byte);
uint8_t serialQueued(void);
/* Waits for the last stop bit, and for no more than 10 frames. */
void serialFinish(void);
/* In units of 0.127 ms. */
void __fastcall__ delay(uint8_t units);
/* Waits for something to do: the next video frame, a key, the stick, the outbox draining, that many bytes in
 * the inbox or a zero at their end. Time spent here shows as idle in the Studio. */
void __fastcall__ doze(uint8_t bytesWanted);

#endif
