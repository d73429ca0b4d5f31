/* A connection to the host in `settings`, over NetStream or N:. Either way its bytes end up in the inbox. */
#ifndef LINK_H
#define LINK_H

#include <stdint.h>

enum { LinkNone, LinkStream, LinkNDevice };
extern uint8_t linkKind;

enum {
    FaultNone,
    FaultNoFujiNet,
    FaultRefused,
    FaultUnreachable,
    FaultStillCalling,
    FaultNoNetwork,
    FaultNoAnswer,
    FaultTurnedAway
};

/* Whatever waits calls the first all along, and gives up as soon as the second is set. */
extern void (*whileWaiting)(void);
extern uint8_t isLeaving;
/* `linkReceive` calls this too while bytes pour in, when it can spare a few video frames. */
extern uint8_t (*whileReading)(void);

/* Opens that kind of link, or for LinkNone the best that the FujiNet has, and gives a fault.
 * A stream opens whether or not anyone is there: only an answer proves it. */
uint8_t __fastcall__ linkOpen(uint8_t kind);
void linkClose(void);

/* Fills the inbox, which must be empty. Gives 0 once the connection is known to have ended. */
uint8_t linkReceive(void);
/* False while the last frame is still going out. Waiting for it keeps stale reports from queueing. */
uint8_t linkCanSend(void);
/* Sends the payload in `outgoing`. The inbox must be empty. */
void __fastcall__ linkSend(uint8_t size);

#endif
