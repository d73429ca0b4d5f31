#include "rooms.h"

#include "controls.h"
#include "display.h"
#include "frame.h"
#include "glyphs.h"
#include "menus.h"
#include "settings.h"
#include "sound.h"
#include "text.h"

#include <string.h>

enum { RowTitles = 12, RowFirstRoom = 13, NameColumn = 3, WorldColumn = 20, PlayersColumn = 34 };

struct ListedRoom {
    uint8_t kind;
    uint8_t nonce;
    uint8_t number;
    uint8_t rooms;
    uint8_t phase;
    uint16_t players;
    uint16_t bots;
    uint16_t mostPlayers;
    uint8_t nameLength;
    /* And after the name, the world's, with its length. */
    char name[1];
};
#define LISTED (*(struct ListedRoom*)incoming)

uint8_t isChoosingRoom;
uint8_t firstRoomShown;
uint8_t roomCount;

static uint8_t chosen;
/* No names are kept: the chosen room's is taken when it next arrives. */
static uint8_t isAccepted;

static void __fastcall__ markChosen(uint8_t code)
{
    atRow(RowFirstRoom + (chosen & (ROOMS_ON_PAGE - 1)));
    column = 1;
    putCode(code);
}

static void openPage(void)
{
    openScreen(InkCream, "WHICH ROOM?", "FIRE joins.  ESC goes back");
    centre(RowTitles, "   ROOM             WORLD        PLAYERS");
    firstRoomShown = chosen & ~(ROOMS_ON_PAGE - 1);
}

uint8_t takeRoom(void)
{
    uint8_t length = LISTED.nameLength;
    uint8_t place;

    if (LISTED.rooms <= 1)
        return 1;
    if (!roomCount) {
        openPage();
        setStepsPerSecond(6);
        forgetSteering();
    }
    roomCount = LISTED.rooms;
    place = LISTED.number - firstRoomShown;
    if (place >= ROOMS_ON_PAGE || length > LONGEST_ROOM)
        return 0;
    (LISTED.name + 1)[(uint8_t)(length + LISTED.name[length])] = 0;
    LISTED.name[length] = 0;
    if (isAccepted && LISTED.number == chosen) {
        strcpy(settings.room, LISTED.name);
        return 1;
    }
    atRow(RowFirstRoom + place);
    column = NameColumn;
    putText(LISTED.name);
    padTo(WorldColumn);
    (LISTED.name + PlayersColumn - WorldColumn)[length] = 0;
    putText(LISTED.name + 1 + length);
    padTo(PlayersColumn);
    putNumber(LISTED.players);
    putChar('/');
    putNumber(LISTED.mostPlayers);
    padTo(COLUMNS);
    markChosen(GlyphRight);
    return 0;
}

uint8_t __fastcall__ steerRooms(uint8_t key)
{
    uint8_t direction = steer();

    if (key == KeyReturn || key == ' ')
        return isAccepted = 1;
    if (direction > Down || isAccepted)
        return 0;
    markChosen(0);
    if (direction == Up)
        chosen = (chosen ? chosen : roomCount) - 1;
    else if (++chosen >= roomCount)
        chosen = 0;
    playSound(SoundKey);
    if ((uint8_t)(chosen - firstRoomShown) >= ROOMS_ON_PAGE) {
        openPage();
        return 1;
    }
    markChosen(GlyphRight);
    return 0;
}

void closeRooms(void)
{
    if (roomCount)
        showCalling();
    roomCount = firstRoomShown = chosen = isAccepted = 0;
}
