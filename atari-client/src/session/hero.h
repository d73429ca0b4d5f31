/* Your own figure, which is drawn where your steps should have taken it. */
#ifndef HERO_H
#define HERO_H

#include <stdint.h>

extern uint8_t heroX;
extern uint8_t heroY;
extern uint8_t heroFacing;

/* Puts SlotProbe one step from (heroX, heroY), and says what such a step would meet. */
enum { MeetsNothing, MeetsTerrain, MeetsEntity };
uint8_t __fastcall__ lookAhead(uint8_t direction);
/* Turns that way, and takes the step if it meets nothing and you do not keep moving anyway. Draws nothing. */
uint8_t __fastcall__ stepHero(uint8_t direction);

/* Takes the step that the player asks for, if any, with its sound and spark. Gives its direction. */
uint8_t steerHero(void);
/* What that step met. */
extern uint8_t heroMet;

/* Shows you at (heroX, heroY). */
void showHero(void);
extern uint8_t isHeroShown;
/* Leaves a cross where you were last shown, if you still are. */
void showGrave(void);
/* Shows a spark at SlotProbe for a few frames, over whatever is there. */
void showSpark(void);
/* Call it at least once a frame. */
void fadeSpark(void);

#endif
