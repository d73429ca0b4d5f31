/* Firing, and your shots that the host has not seen yet. Each waits on its first cell for the real one. */
#ifndef GUN_H
#define GUN_H

#include <stdint.h>

/* Call it when `weapon` has changed. */
void followWeapon(void);
/* Fires if the player asks and may, with the shot and its sound, and gives whether it did. Call it at least
 * once a frame. */
uint8_t pullTrigger(void);

/* To work the waiting shots out afresh, call the first, then the second from where each was fired, then the
 * third. */
void recountShots(void);
void showShot(void);
void removeOtherShots(void);

#endif
