/* A small game that needs no FujiNet: waves of mobs in one arena. Its rules are its own, and not a host's. */
#ifndef PRACTICE_H
#define PRACTICE_H

/* Returns when the player leaves. */
void __fastcall__ playPractice(const char* playerName);

#endif
