/* The player's actions that the host has not applied yet, and the position that they predict. */
#ifndef INPUTS_H
#define INPUTS_H

#include <stdint.h>

extern uint8_t inputCount;

void __fastcall__ addInput(uint8_t action, uint8_t tick);
/* Drops those up to this number. If it is none of ours, drops them all and numbers on from it. */
void __fastcall__ confirmInputs(uint8_t lastApplied);
/* Writes a report's fields from "first input" on, and gives their size. */
uint8_t __fastcall__ writeInputs(uint8_t* fields);

/* Draws you at the host's position plus the waiting steps, and your waiting shots. */
void predict(void);

#endif
