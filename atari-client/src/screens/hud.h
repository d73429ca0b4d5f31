/* What surrounds and covers the playfield: the status rows, the score table and the word of your death. */
#ifndef HUD_H
#define HUD_H

#include <stdint.h>

/* As the protocol's Status record. */
struct Status {
    uint8_t flags;
    uint16_t health;
    uint16_t kills;
    uint16_t deaths;
    uint8_t streak;
    uint8_t stepsPerSecond;
};
enum { StatusAlive = 1, StatusPaused = 2 };
extern struct Status status;

enum { LineNotice, LineLevel, LineFight, LineHeading, LineCount = 12 };
#define LONGEST_LINE 39

/* Shows the game's screen with nothing in it. */
void __fastcall__ hudOpen(const char* playerName);
/* Forgets the status and every line. */
void hudClear(void);

/* These only take note. `hudRedraw` then draws one row a call, which keeps the controls quick. */
void __fastcall__ hudSetStatus(const struct Status* newer);
void __fastcall__ hudSetLine(uint8_t line, const char* text);
/* A notice of the client's own, which hides the host's until it is set to null. */
void __fastcall__ hudSetAlert(const char* text);
/* With a rate above 0, it is shown too. */
void __fastcall__ hudSetLink(const char* name, uint8_t updatesPerSecond);
/* Gives 0 if there was nothing to draw. */
uint8_t hudRedraw(void);

/* A line to fill in pieces. It is not drawn between `hudEditLine` and `hudFinishLine`. */
char* __fastcall__ hudEditLine(uint8_t line);
void __fastcall__ hudFinishLine(uint8_t line);

/* Acts on the keys for the score table and for the sound. */
void __fastcall__ hudTakeKey(uint8_t key);
extern uint8_t showsScores;

/* Sounds, sparks and flashes. Call it at least once a frame. */
void hudAnimate(void);

#endif
