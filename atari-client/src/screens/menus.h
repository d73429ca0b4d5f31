/* Every screen but the game's own. */
#ifndef MENUS_H
#define MENUS_H

#include <stdint.h>

#define LONGEST_REFUSAL 108

/* Clears the screen, and draws the logo with these above and below the body. */
void __fastcall__ openScreen(uint8_t colour, const char* heading, const char* help);

enum { ChoiceJoin, ChoicePractice, ChoiceAddress, ChoiceBack };
uint8_t chooseAtTitle(void);
/* `hostsWords` go with FaultTurnedAway. */
uint8_t __fastcall__ chooseAfterFault(uint8_t fault, const char* hostsWords);

/* Both change `settings`, or give 0 if the player backs out. */
uint8_t askAddress(void);
uint8_t askName(void);

void showCalling(void);
void __fastcall__ showProgress(const char* text);
void animateCalling(void);

#endif
