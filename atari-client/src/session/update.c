#include "update.h"

#include "frame.h"
#include "gun.h"
#include "hero.h"
#include "hud.h"
#include "inputs.h"
#include "link.h"
#include "looks.h"
#include "picture.h"
#include "playfield.h"
#include "published.h"
#include "records.h"
#include "sound.h"
#include "state.h"

#include <string.h>

enum { HeaderSize = 3, PieceHeaderSize = 2 };

uint8_t applied;
uint8_t seen;
uint8_t tick;

uint8_t pieceAt;
uint8_t pieceIndex;
uint8_t pieceOffset;
uint8_t pieceSize;
uint8_t isLastPiece;

/* The long record in hand. */
static const uint8_t* fields;
static uint8_t fieldsSize;

static char drafts[LineCount][MaxLineLength + 1];

static void applyView(void)
{
    if (fields[0] != published.view[0] && !hostMakesSounds)
        playSound(SoundArrive);
    memcpy(published.view, fields, sizeof published.view);
    memcpy(&view, fields + 1, sizeof view);
    pictureReset();
    followReset();
}

static void applyScroll(void)
{
    scrollBy[0] = fields[0] - view.x;
    scrollBy[1] = fields[1] - view.y;
    published.view[1] = view.x += scrollBy[0];
    published.view[2] = view.y += scrollBy[1];
    heroX -= scrollBy[0];
    heroY -= scrollBy[1];
    pictureScroll();
    followScroll();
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

static void applyScreen(void)
{
    if (pieceIndex || pieceOffset > sizeof screen)
        return;
    if (pieceSize > (uint8_t)(sizeof screen - pieceOffset))
        pieceSize = sizeof screen - pieceOffset;
    memcpy((uint8_t*)&screen + pieceOffset, fields, pieceSize);
    hostDraws = 1;
    followScreen();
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
    pieceAt = recordAt + PieceHeaderSize;
    if (kind == RecordText)
        applyText();
    else if (kind == RecordKinds)
        applyKinds();
    else if (kind == RecordScreen)
        applyScreen();
    else if (kind == RecordDrawing)
        storeDrawing();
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
    case RecordScroll:
        if (fieldsSize >= sizeof scrollBy)
            applyScroll();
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
    if (size != HeaderSize)
        fieldIsStale = 1;
    for (applyShortRecords(); recordAt < recordsEnd; applyShortRecords()) {
        whileWaiting();
        applyLongRecord();
        whileWaiting();
    }
    applied = seen;
    tick = incoming[1];
    confirmInputs(incoming[2]);
    ++published.updates;
    return 1;
}
