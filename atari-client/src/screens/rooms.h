/* The list of a host's rooms, a page at a time. The session asks for it, and hands over what comes. */
#ifndef ROOMS_H
#define ROOMS_H

#include <stdint.h>

#define ROOMS_ON_PAGE 8

/* While this is set, the session asks for the page that begins with `firstRoomShown` rather than to play. */
extern uint8_t isChoosingRoom;
extern uint8_t firstRoomShown;
/* 0 while the list is not on the screen. */
extern uint8_t roomCount;

/* Shows the room in `incoming`. Gives 1 if the choice is now made, and is in `settings`. */
uint8_t takeRoom(void);
/* Gives 1 if the page must be asked for at once. */
uint8_t __fastcall__ steerRooms(uint8_t key);
/* Goes back to the screen that shows the call. */
void closeRooms(void);

#endif
