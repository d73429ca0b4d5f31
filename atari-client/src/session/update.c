#include "update.h"

#include "frame.h"
#include "gun.h"
#include "hud.h"
#include "inputs.h"
#include "looks.h"
#include "picture.h"
#include "published.h"
#include "records.h"
#include "sound.h"
#include "state.h"

#include <string.h>

enum { HeaderSize = 3, PieceHeaderSize = 2, NameColourSize = 3 };

uint8_t applied;
uint8_t seen;
uint8_t tick;

/* The long record in hand. */
static const uint8_t* fields;
static uint8_t fieldsSize;

/* The piece of a string that it holds, if it is such a record. */
static uint8_t pieceIndex;
static uint8_t pieceOffset;
static uint8_t pieceSize;
static uint8_t isLastPiece;

static char drafts[LineCount][MaxLineLength + 1];
static char initials[HostSlots];

static void applyView(void)
{
    if (fields[0] != published.view[0] && !hostMakesSounds)
        playSound(SoundArrive);
    memcpy(published.view, fields, sizeof published.view);
    pictureReset(fields[3], fields[4]);
    memset(slotBadge, 0, HostSlots);
}

static void applyText(void)
{
    char* draft;

    if (pieceIndex >= LineCount || pieceOffset > MaxLineLength)
        return;
    if (pieceSize > MaxLineLength - pieceOffset)
        pieceSize = MaxLineLength - pieceOffset;
    draft = drafts[pieceIndex];
    memcpy(draft + pieceOffset, fields, pieceSize);
    draft[pieceOffset + pieceSize] = 0;
    if (isLastPiece)
        setLine(pieceIndex, draft);
}

static void applyKinds(void)
{
    uint8_t tile = FirstWorldTile + pieceOffset;
    uint8_t at;

    for (at = 0; at < pieceSize && tile < TileNumbers; ++at)
        setTileKind(tile++, fields[at]);
}

/* A player wears the name's initial or, so that Bot1 and Bot2 differ, the digit that ends it. */
static void applyName(void)
{
    uint8_t at = NameColourSize - pieceOffset;
    char last;

    if (pieceIndex >= HostSlots)
        return;
    if (pieceOffset <= NameColourSize)
        initials[pieceIndex] = at < pieceSize ? fields[at] : 0;
    if (!isLastPiece)
        return;
    last = pieceSize && initials[pieceIndex] ? fields[pieceSize - 1] : 0;
    giveBadge(pieceIndex, (uint8_t)(last - '0') <= 9 ? last : initials[pieceIndex]);
}

static void __fastcall__ applyPiece(uint8_t kind)
{
    if (fieldsSize < PieceHeaderSize)
        return;
    pieceIndex = fields[0];
    pieceOffset = fields[1] & ~LastPiece;
    isLastPiece = fields[1] & LastPiece;
    pieceSize = fieldsSize - PieceHeaderSize;
    fields += PieceHeaderSize;
    if (kind == RecordText)
        applyText();
    else if (kind == RecordKinds)
        applyKinds();
    else if (kind == RecordName)
        applyName();
}

/* A newer host's record may be longer than ours. */
static void __fastcall__ copyFields(void* to, uint8_t size)
{
    memcpy(to, fields, size < fieldsSize ? size : fieldsSize);
}

static void applyMatch(void)
{
    uint8_t phase = match.phase;

    copyFields(&match, sizeof match);
    if (match.phase != phase)
        hudNoteMode();
    hudNoteNumbers();
}

static void applyLongRecord(void)
{
    uint8_t kind = incoming[recordAt];
    uint8_t left = recordsEnd - recordAt;
    uint8_t end;

    fieldsSize = (incoming + 1)[recordAt];
    if (left < 2 || fieldsSize > (uint8_t)(left - 2)) {
        recordAt = recordsEnd;
        return;
    }
    recordAt += 2;
    fields = incoming + recordAt;
    end = recordAt + fieldsSize;
    switch (kind) {
    case RecordView:
        if (fieldsSize >= sizeof published.view)
            applyView();
        break;
    case RecordTerrain: applyTerrain(fieldsSize); break;
    case RecordCells: applyCells(fieldsSize); break;
    case RecordStatus:
        if (fieldsSize >= sizeof status)
            setStatus((const struct Status*)fields);
        break;
    case RecordMatch: applyMatch(); break;
    case RecordCounters:
        copyFields(&counters, sizeof counters);
        followTeam();
        hudNoteNumbers();
        break;
    case RecordWeapon:
        copyFields(&weapon, sizeof weapon);
        followWeapon();
        hudNoteLine(LineNotice);
        break;
    default: applyPiece(kind);
    }
    recordAt = end;
}

void expectFirstUpdate(void)
{
    applied = seen = 0;
    memset(drafts, 0, sizeof drafts);
    clearState();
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
