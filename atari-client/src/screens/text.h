/* Ways of writing that every screen shares. */
#ifndef TEXT_H
#define TEXT_H

#include <stdint.h>

void __fastcall__ putNumber(uint16_t number);
/* Each of these rewrites a whole row. */
void __fastcall__ centre(uint8_t row, const char* text);
void __fastcall__ centreWide(uint8_t row, uint8_t colour, const char* capitals);
void __fastcall__ drawRule(uint8_t row);

/* Writes decimal digits and a terminator, and gives the terminator's place. */
char* __fastcall__ formatNumber(char* text, uint16_t number);

#endif
