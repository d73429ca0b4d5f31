#include "display.h"
#include "link.h"
#include "menus.h"
#include "name_key.h"
#include "practice.h"
#include "published.h"
#include "rooms.h"
#include "session.h"
#include "settings.h"
#include "system.h"

#include <string.h>

/* Gives what the player wants next. */
static uint8_t join(void)
{
    uint8_t choice;
    uint8_t fault;

    do {
        fault = playOnline();
        /* Whoever leaves a room, or is turned away from it, is shown the others next time. */
        if (fault == FaultNone || fault == FaultTurnedAway) {
            settings.room[0] = 0;
            isChoosingRoom = 1;
        }
        if (fault == FaultNone)
            return ChoiceBack;
        choice = chooseAfterFault(fault, refusal);
    } while (choice == ChoiceJoin);
    return choice;
}

static uint8_t __fastcall__ follow(uint8_t choice)
{
    if (choice == ChoiceBack)
        return chooseAtTitle();
    if (choice == ChoicePractice) {
        playPractice(settings.name[0] ? settings.name : "You");
        return ChoiceBack;
    }
    if ((choice == ChoiceAddress || !settings.host[0]) && !askAddress())
        return ChoiceBack;
    isChoosingRoom = !settings.room[0];
    return askName() ? join() : ChoiceBack;
}

void main(void)
{
    uint8_t choice = ChoiceBack;

    memset(&published, 0, sizeof published);
    memcpy(published.marker, "KZ1", sizeof published.marker);
    /* Whatever a hex editor has left in the settings, they end here. */
    settings.host[LONGEST_HOST] = settings.name[LONGEST_NAME] = settings.room[LONGEST_ROOM] = 0;
    displayStart();
    /* Such a file comes from the Lobby, where the player has already chosen. */
    if (settings.room[0] && !settings.name[0])
        recallName(settings.name);
    if (settings.host[0] && settings.name[0])
        choice = join();
    for (;;)
        choice = follow(choice);
}
