#include "hud.h"

#include "controls.h"
#include "display.h"
#include "glyphs.h"
#include "hero.h"
#include "picture.h"
#include "sound.h"
#include "system.h"
#include "text.h"

#include <string.h>

enum {
    RowStatus = 0,
    RowScores = 3,
    RowHeading = 4,
    RowScoresEnd = 15,
    RowDeath = 17,
    RowDeathEnd = 21,
    RowLevel = 21,
    RowFight = 22,
    RowNotice = 23
};
enum { BarColumn = 17, BarCells = 8, KillsColumn = 31, LinkColumn = 25 };
enum { FlashFrames = 4 };

/* The status row is redrawn like one more line. */
enum { LineStatus = LineCount };
enum { Drawn, Stale, Unfinished };

struct Status status;
uint8_t showsScores;

static char lines[LineCount][LONGEST_LINE + 1];
static uint8_t states[LineCount + 1];
static uint8_t anyIsStale;
static const char* name;
static const char* alert;
static const char* linkName;
static uint8_t linkRate;
static uint8_t barPercent;
static uint8_t hasStatus;
static uint8_t isFlashing;
static uint8_t flashedAt;

static void __fastcall__ invalidate(uint8_t line)
{
    if (states[line] == Drawn)
        states[line] = Stale;
    anyIsStale = 1;
}

static void __fastcall__ showRows(uint8_t first, uint8_t end, uint8_t kind)
{
    uint8_t row;

    for (row = first; row < end; ++row)
        showRow(row, kind);
}

static void __fastcall__ showDeath(uint8_t isDead)
{
    showRows(RowDeath, RowDeathEnd, isDead ? RowWide : RowField);
    if (isDead)
        showRow(RowDeathEnd - 1, RowText);
}

void __fastcall__ hudTakeKey(uint8_t key)
{
    if (key == KeyTab) {
        showsScores ^= 1;
        /* Black rows above and below set it off from water. */
        showRows(RowScores - 1, RowScoresEnd + 1, showsScores ? RowWide : RowField);
        if (showsScores)
            showRows(RowScores, RowScoresEnd, RowText);
    } else if (key == 'm' || key == 'M') {
        isMuted ^= 1;
        invalidate(LineFight);
        invalidate(LineNotice);
    }
}

void hudClear(void)
{
    memset(lines, 0, sizeof lines);
    memset(states, Stale, sizeof states);
    anyIsStale = 1;
    memset(&status, 0, sizeof status);
    hasStatus = 0;
    showDeath(0);
}

void __fastcall__ hudOpen(const char* playerName)
{
    name = playerName;
    alert = 0;
    showsScores = 0;
    clearPage();
    useFieldColours();
    pictureReset(0, 0);
    centreWide(RowDeath + 1, InkRed, "YOU DIED");
    centre(RowDeathEnd - 1, "Press FIRE or SPACE to go again");
    drawRule(RowHeading + 1);
    showRows(1, FIELD_HEIGHT + 1, RowField);
    hudClear();
}

void __fastcall__ hudSetStatus(const struct Status* newer)
{
    static struct Status older;
    uint8_t isAlive;

    memcpy(&older, &status, sizeof status);
    memcpy(&status, newer, sizeof status);
    isAlive = status.flags & StatusAlive;
    if (!hasStatus || isAlive != (older.flags & StatusAlive)) {
        showDeath(!isAlive);
        playSound(isAlive ? SoundArrive : SoundDeath);
        forgetSteering();
    } else if (status.kills > older.kills) {
        playSound(SoundKill);
    } else if (status.health < older.health) {
        playSound(SoundHurt);
    }
    if (status.health < older.health) {
        flashBorder(1);
        isFlashing = 1;
        flashedAt = frames;
    }
    if ((status.flags ^ older.flags) & StatusPaused)
        invalidate(LineNotice);
    hasStatus = 1;
    setStepsPerSecond(status.stepsPerSecond);
    invalidate(LineStatus);
}

char* __fastcall__ hudEditLine(uint8_t line)
{
    states[line] = Unfinished;
    return lines[line];
}

void __fastcall__ hudFinishLine(uint8_t line)
{
    states[line] = Stale;
    invalidate(line == LineFight ? LineNotice : line);
}

void __fastcall__ hudSetLine(uint8_t line, const char* text)
{
    strncpy(lines[line], text, LONGEST_LINE);
    hudFinishLine(line);
}

void __fastcall__ hudSetAlert(const char* text)
{
    alert = text;
    /* The rest of an unfinished notice may never come. */
    if (text)
        hudFinishLine(LineNotice);
    invalidate(LineNotice);
}

void __fastcall__ hudSetLink(const char* link, uint8_t updatesPerSecond)
{
    if (link == linkName && updatesPerSecond == linkRate)
        return;
    linkName = link;
    linkRate = updatesPerSecond;
    invalidate(LineLevel);
}

static void drawStatus(void)
{
    /* Where each cell of the bar begins, in per cent. */
    static const uint8_t thresholds[BarCells] = {0, 12, 25, 37, 50, 62, 75, 87};
    uint8_t cell;

    atRow(RowStatus);
    padTo(1);
    putText(name);
    padTo(BarColumn);
    for (cell = 0; cell < BarCells; ++cell)
        putCode(barPercent > thresholds[cell] ? GlyphFull : GlyphEmpty);
    putCode(0);
    putNumber(status.health);
    padTo(KillsColumn - (status.kills > 99) - (status.kills > 999));
    putText("KILLS ");
    putNumber(status.kills);
}

static void drawLink(void)
{
    uint8_t width = strlen(linkName);

    if (linkRate)
        width += 4 + (linkRate > 9) + (linkRate > 99);
    if (column >= LinkColumn)
        column = LinkColumn - 1;
    padTo(COLUMNS - 1 - width);
    putText(linkName);
    if (linkRate) {
        putCode(0);
        putNumber(linkRate);
        putText("/s");
    }
}

static void __fastcall__ drawLine(uint8_t line)
{
    static const uint8_t rows[LineCount] = {RowNotice, RowLevel, RowFight, RowHeading, 6,  7,
                                            8,         9,        10,       11,         12, 13};
    const char* text = lines[line];

    atRow(rows[line]);
    if (line == LineNotice && (alert || (status.flags & StatusPaused))) {
        text = alert;
        if (!text)
            text = "The host has paused the game";
        ink = INVERSE;
    } else if (!*text && line == (lines[LineFight][0] ? LineNotice : LineFight)) {
        /* A busy game always has a notice, so until your first fight the keys have that row. */
        text = isMuted ? "TAB scores   M sound on   ESC leave" : "TAB scores   M sound off  ESC leave";
    }
    padTo(1);
    putText(text);
    if (line == LineLevel)
        drawLink();
}

uint8_t hudRedraw(void)
{
    uint8_t line = slotGlyph[0] ? slotHealth[0] : 0;

    if (line != barPercent) {
        barPercent = line;
        invalidate(LineStatus);
    }
    if (!anyIsStale)
        return 0;
    for (line = 0; states[line] != Stale; ++line) {
        if (line == LineStatus) {
            anyIsStale = 0;
            return 0;
        }
    }
    states[line] = Drawn;
    if (line == LineStatus)
        drawStatus();
    else
        drawLine(line);
    padTo(COLUMNS);
    return 1;
}

void hudAnimate(void)
{
    keepSounding();
    fadeSpark();
    if (isFlashing && SINCE(frames, flashedAt) >= FlashFrames) {
        isFlashing = 0;
        flashBorder(0);
    }
}
