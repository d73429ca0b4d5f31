#include "name_key.h"

#include "frame.h"
#include "hardware.h"
#include "link.h"
#include "settings.h"
#include "sio.h"
#include "sound.h"

#include <string.h>

enum { OpenKey = 0xDC, ReadKey = 0xDD, WriteKey = 0xDE, KeySize = 64, LengthSize = 2 };
/* Creator, low byte first; app; key; whether to write; and a spare. */
enum { ReadOwn = 0, ReadLobbys = 6, WriteOwn = 12, OpeningSize = 6 };
static const uint8_t openings[] = {0x5A, 0x4B, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0x5A, 0x4B, 1, 0, 1, 0};

static uint8_t __fastcall__ openKey(uint8_t opening)
{
    /* Few tries, so that a menu hardly waits for a FujiNet that is not there. */
    static const struct SioCall call = {0x70, OpenKey, 0, 0, 3, 20};

    whileWaiting = keepSounding;
    isLeaving = 0;
    serialReset(SioDivisor);
    memcpy(&sio, &call, sizeof sio);
    return sioWrite(openings + opening, OpeningSize) == SioDone;
}

void __fastcall__ recallName(char* name)
{
    uint8_t opening;
    uint8_t length = 0;
    char character;

    for (opening = ReadOwn; !length && opening != WriteOwn && openKey(opening); opening += OpeningSize) {
        sio.command = ReadKey;
        if (sioRead(incoming, LengthSize + KeySize) != SioDone)
            continue;
        /* Zeros follow the text, and are all there is of a key that was never written. */
        while (length < LONGEST_NAME && (character = (incoming + LengthSize)[length]) >= ' ' &&
               character <= '|')
            name[length++] = character;
    }
    name[length] = 0;
}

void __fastcall__ keepName(const char* name)
{
    if (!openKey(WriteOwn))
        return;
    /* Some firmware takes as many bytes as aux says, and some always a whole key. */
    sio.command = WriteKey;
    sio.aux1 = KeySize;
    memset(incoming, 0, KeySize);
    strcpy((char*)incoming, name);
    sioWrite(incoming, KeySize);
}
