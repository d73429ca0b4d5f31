/* The records that are too many or too frequent for C. They read `incoming` from `recordAt` up to
 * `recordsEnd`. */
#ifndef RECORDS_H
#define RECORDS_H

#include <stdint.h>

extern uint8_t recordAt;
extern uint8_t recordsEnd;
extern uint8_t slotCursor;
/* The way that the host has you facing, or NoDirection where that does not matter. */
extern uint8_t hostFacing;

/* Stops at a long record. */
void applyShortRecords(void);
/* These take a long record's size. */
void __fastcall__ applyTerrain(uint8_t size);
void __fastcall__ applyCells(uint8_t size);

#endif
