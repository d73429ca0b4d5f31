/* The player's name, kept while the computer is off. No link may be open. With nowhere to keep it, there is
 * simply none. */
#ifndef NAME_KEY_H
#define NAME_KEY_H

/* Writes the last name that was kept, or else the FujiNet Lobby's, or else nothing but a terminator. */
void __fastcall__ recallName(char* name);
void __fastcall__ keepName(const char* name);

#endif
