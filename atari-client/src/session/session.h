/* A visit to a host: joining, playing, and getting back in when the link fails. */
#ifndef SESSION_H
#define SESSION_H

#include <stdint.h>

/* Gives FaultNone when the player leaves, or why we could not get in. Once in, it never gives up. */
uint8_t playOnline(void);

/* The host's own words, after FaultTurnedAway. */
extern char refusal[];

#endif
