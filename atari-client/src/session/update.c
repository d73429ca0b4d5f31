#include "update.h"

#include "frame.h"
#include "hud.h"
#include "inputs.h"
#include "picture.h"
#include "published.h"
#include "sound.h"

#include <string.h>

enum { HeaderSize = 3, SequenceMask = 0x7F, LastPiece = 0x80 };
enum { RecordBase = 0x81, RecordView, RecordTerrain, RecordStatus, RecordText };

uint8_t applied;
uint8_t seen;
uint8_t tick;

/* The long record in hand. */
static const uint8_t* fields;
static uint8_t fieldsSize;

static void applyView(void)
{
    if (fields[0] != published.view[0])
        playSound(SoundArrive);
    memcpy(published.view, fields, sizeof published.view);
    pictureReset(fields[3], fields[4]);
}

static void applyText(void)
{
    uint8_t line = fields[0];
    uint8_t offset = fields[1] & ~LastPiece;
    uint8_t length = fieldsSize - 2;
    char* text;

    if (line >= LineCount || offset > LONGEST_LINE)
        return;
    if (length > LONGEST_LINE - offset)
        length = LONGEST_LINE - offset;
    text = hudEditLine(line) + offset;
    memcpy(text, fields + 2, length);
    text[length] = 0;
    if (fields[1] & LastPiece)
        hudFinishLine(line);
}

static void applyLongRecord(void)
{
    uint8_t kind = incoming[recordAt];
    uint8_t left = recordsEnd - recordAt;

    fieldsSize = (incoming + 1)[recordAt];
    if (left < 2 || fieldsSize > (uint8_t)(left - 2)) {
        recordAt = recordsEnd;
        return;
    }
    recordAt += 2;
    fields = incoming + recordAt;
    if (kind == RecordView && fieldsSize >= sizeof published.view)
        applyView();
    else if (kind == RecordTerrain)
        applyTerrain(fieldsSize);
    else if (kind == RecordStatus && fieldsSize >= sizeof status)
        hudSetStatus((const struct Status*)fields);
    else if (kind == RecordText && fieldsSize >= 2)
        applyText();
    recordAt += fieldsSize;
}

uint8_t __fastcall__ applyUpdate(uint8_t size)
{
    uint8_t base;

    if (size < HeaderSize)
        return 0;
    seen = incoming[0] & SequenceMask;
    base = (seen - 1) & SequenceMask;
    if (size >= HeaderSize + 3 && incoming[HeaderSize] == RecordBase)
        base = incoming[HeaderSize + 2];
    if (base != applied)
        return 0;

    recordAt = HeaderSize;
    recordsEnd = size;
    slotCursor = 0;
    for (applyShortRecords(); recordAt < recordsEnd; applyShortRecords())
        applyLongRecord();
    applied = seen;
    tick = incoming[1];
    confirmInputs(incoming[2]);
    predict();
    ++published.updates;
    return 1;
}
