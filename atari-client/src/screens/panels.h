/* The score table or the results, over the playfield, and below it the banner or the word of your death. */
#ifndef PANELS_H
#define PANELS_H

#include <stdint.h>

/* Shows the panel that the state calls for. Its rows are then all to be drawn, from `panelTop` to before
 * `panelEnd`. */
void arrangePanel(void);
extern uint8_t panelTop;
extern uint8_t panelEnd;
void closePanel(void);

void __fastcall__ drawPanelRow(uint8_t row);
enum { RowLevel = 21, RowHolds = 22, RowNotice = 23 };
/* Where the results have their changing parts. */
enum { RowVerdict = 4, RowTable = 7, RowNextMatch = 19 };

#endif
