/* Shows what state.h holds: in the status rows, and in the panels that cover the playfield. */
#ifndef HUD_H
#define HUD_H

#include <stdint.h>

/* Shows the game's screen. */
void __fastcall__ hudOpen(const char* playerName);

/* These only take note of a change. `hudRedraw` then draws one row a call, which keeps the controls quick. */
void hudNoteAll(void);
/* The status's flags, or the match's phase. */
void hudNoteMode(void);
void hudNoteNumbers(void);
void __fastcall__ hudNoteLine(uint8_t line);
/* A notice of the client's own, which hides the host's until it is set to null. */
void __fastcall__ hudSetAlert(const char* text);
/* With a rate above 0, it is shown too. */
void __fastcall__ hudSetLink(const char* name, uint8_t updatesPerSecond);
/* Gives 0 if there was nothing to draw. */
uint8_t hudRedraw(void);

/* Acts on the keys for the score table and for the sound. */
void __fastcall__ hudTakeKey(uint8_t key);
extern uint8_t showsScores;

/* For a wound. */
void hudFlash(void);
/* Gliding, sounds, sparks and flashes. Call it at least once a frame. */
void hudAnimate(void);

#endif
