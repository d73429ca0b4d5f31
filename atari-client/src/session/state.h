/* All that the host has told us besides the playfield. The structures are its records' bytes. */
#ifndef STATE_H
#define STATE_H

#include "protocol.h"

#include <stdint.h>

struct Status {
    uint8_t flags;
    uint16_t health;
    uint16_t kills;
    uint16_t deaths;
    uint8_t streak;
    uint8_t stepsPerSecond;
};
extern struct Status status;

struct Match {
    uint8_t phase;
    uint8_t result;
    uint16_t secondsLeft;
};
extern struct Match match;

struct Counters {
    uint8_t flags;
    uint8_t lives;
    uint16_t points;
    uint16_t pointsToWin;
    uint8_t secondsToRespawn;
    uint8_t teamRed;
    uint8_t teamGreen;
    uint8_t teamBlue;
};
extern struct Counters counters;

struct Weapon {
    uint8_t look;
    uint8_t drawing;
    uint8_t speed;
    uint8_t range;
    uint16_t reloadMs;
};
extern struct Weapon weapon;

extern char lines[LineCount][MaxLineLength + 1];

extern uint8_t hasStatus;
/* Otherwise a change of status has to make them. */
extern uint8_t hostMakesSounds;

/* Each of these also tells the screen. */
void clearState(void);
void __fastcall__ setStatus(const struct Status* newer);
void __fastcall__ setLine(uint8_t line, const char* text);

#endif
