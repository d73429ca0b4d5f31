/* What covers the playfield: the banner, the word of your death, and the score table or the results. */
#ifndef PANELS_H
#define PANELS_H

#include <stdint.h>

/* Shows the panel that the state calls for. Its rows are then all to be drawn, from `panelTop` to before
 * `panelEnd`. */
void arrangePanel(void);
extern uint8_t panelTop;
extern uint8_t panelEnd;
void closePanel(void);
/* Whether you have walked so near it that it should be arranged again. */
uint8_t panelIsInTheWay(void);

void __fastcall__ drawPanelRow(uint8_t row);
/* Where the results have their changing parts. */
enum { RowVerdict = 4, RowTable = 7, RowNextMatch = 19 };

#endif
