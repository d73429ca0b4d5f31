#include "hud.h"

#include "controls.h"
#include "display.h"
#include "glyphs.h"
#include "hero.h"
#include "panels.h"
#include "picture.h"
#include "playfield.h"
#include "sound.h"
#include "state.h"
#include "system.h"
#include "text.h"

#include <string.h>

enum { RowStatus = 0, Rows = 24 };
enum { BarCells = 8, BarColumn = 17, KillsColumn = 31, BusyBarColumn = 9, ClockWidth = 5 };
enum { FlashFrames = 8, BlinkFrames = 8 };

uint8_t showsScores;

static uint8_t isStale[Rows];
static uint8_t anyIsStale;
static uint8_t panelIsStale;
static const char* name;
static const char* alert;
static const char* linkName;
static uint8_t linkRate;
static uint8_t barHealth;
static uint8_t isFlashing;
static uint8_t flashedAt;

static void __fastcall__ invalidate(uint8_t row)
{
    isStale[row] = anyIsStale = 1;
}

/* Which line each of the last two rows shows depends on the others. */
static void invalidateMessages(void)
{
    invalidate(RowHolds);
    invalidate(RowNotice);
}

void hudNoteAll(void)
{
    memset(isStale, 1, Rows);
    anyIsStale = panelIsStale = 1;
}

void hudNoteMode(void)
{
    panelIsStale = 1;
    invalidate(RowNotice);
}

void hudNoteNumbers(void)
{
    invalidate(RowStatus);
    if (match.phase == PhaseResults) {
        invalidate(RowVerdict);
        invalidate(RowNextMatch);
    }
}

void __fastcall__ hudNoteLine(uint8_t line)
{
    if (line == LineBanner)
        hudNoteMode();
    else if (line == LineLevel || line == LineLeader)
        invalidate(RowLevel);
    else if (line >= LineHeading && line < LineHint)
        invalidate(RowTable + line - LineHeading);
    else
        invalidateMessages();
}

void __fastcall__ hudOpen(const char* playerName)
{
    name = playerName;
    alert = 0;
    showsScores = 0;
    clearPage();
    useGameColours();
    closePanel();
    hudNoteAll();
}

void __fastcall__ hudTakeKey(uint8_t key)
{
    if (key == KeyTab) {
        showsScores ^= 1;
        hudNoteMode();
    } else if (key == 'm' || key == 'M') {
        isMuted ^= 1;
        invalidateMessages();
    }
}

void __fastcall__ hudSetAlert(const char* text)
{
    alert = text;
    invalidate(RowNotice);
}

void __fastcall__ hudSetLink(const char* link, uint8_t updatesPerSecond)
{
    if (link == linkName && updatesPerSecond == linkRate)
        return;
    linkName = link;
    linkRate = updatesPerSecond;
    invalidate(RowLevel);
}

static void putHealth(void)
{
    /* Where each cell of the bar begins, in per cent. */
    static const uint8_t thresholds[BarCells] = {0, 12, 25, 37, 50, 62, 75, 87};
    uint8_t percent = barHealth & ~ShieldedBit;
    uint8_t cell;

    for (cell = 0; cell < BarCells; ++cell)
        putCode(percent > thresholds[cell] ? GlyphFull : GlyphEmpty);
    putCode(0);
    putNumber(status.health);
}

static void __fastcall__ putCounter(uint8_t glyph, uint16_t number)
{
    putCode(0);
    putCode(glyph);
    putNumber(number);
}

/* It ends the row, over whatever has run into its place. */
static void putClock(void)
{
    uint16_t minutes = match.secondsLeft / 60;
    uint8_t seconds = match.secondsLeft - minutes * 60;
    uint8_t start = COLUMNS - ClockWidth - (minutes > 9) - (minutes > 99) - (minutes > 999);

    padTo(start);
    column = start - 1;
    putCode(0);
    putNumber(minutes);
    putChar(':');
    if (seconds < 10)
        putChar('0');
    putNumber(seconds);
}

static void drawStatus(void)
{
    uint8_t hasClock = match.phase == PhasePlaying && match.secondsLeft;

    padTo(1);
    putText(name);
    if (!(counters.flags & (CounterLives | CounterPoints)) && match.phase == PhaseEndless) {
        padTo(BarColumn);
        putHealth();
        padTo(KillsColumn - (status.kills > 99) - (status.kills > 999));
        putText("KILLS ");
        putNumber(status.kills);
        return;
    }
    padTo(BusyBarColumn);
    column = BusyBarColumn - 1;
    putCode(0);
    putHealth();
    padTo(BusyBarColumn + BarCells + 4);
    if (counters.flags & CounterLives)
        putCounter(GlyphHeart, counters.lives);
    if (counters.flags & CounterPoints) {
        putCounter(GlyphStar, counters.points);
        if (counters.pointsToWin &&
            (!hasClock || column + 3 + (counters.pointsToWin > 99) < COLUMNS - ClockWidth)) {
            putChar('/');
            putNumber(counters.pointsToWin);
        }
    }
    if (hasClock)
        putClock();
}

/* The level's name gives way to who leads or, where nobody can, to the link. */
static void drawLevel(void)
{
    static char link[16];
    const char* right = lines[LineLeader];
    char* end;
    uint8_t start;

    if (!*right) {
        right = link;
        end = link + strlen(strcpy(link, linkName));
        if (linkRate) {
            *end = ' ';
            strcpy(formatNumber(end + 1, linkRate), "/s");
        }
    }
    start = COLUMNS - 1 - strlen(right);
    padTo(1);
    putText(lines[LineLevel]);
    padTo(start);
    column = start > 2 ? start - 2 : 0;
    padTo(start);
    putText(right);
}

static const char* keys(void)
{
    if (weapon.look)
        return "SPACE fires  TAB scores  ESC leaves";
    return isMuted ? "TAB scores   M sound on   ESC leave" : "TAB scores   M sound off  ESC leave";
}

static const char* fightOrKeys(void)
{
    if (lines[LineFight][0])
        return lines[LineFight];
    return keys();
}

/* A busy game always has a notice, so until you hold something or have fought, the keys have this row. */
static const char* holdsText(void)
{
    if (lines[LineHolds][0])
        return lines[LineHolds];
    return fightOrKeys();
}

/* What the Atari itself or a tile has to say to you stands out. */
static const char* noticeText(void)
{
    ink = INVERSE;
    if (alert)
        return alert;
    if (status.flags & StatusPaused)
        return "The host has paused the game";
    if (lines[LineHint][0])
        return lines[LineHint];
    ink = 0;
    if (panelTop == RowLevel)
        return lines[LineFight];
    /* Everybody's news may be your own last fight again. */
    if (strncmp(lines[LineNotice], lines[LineFight], strlen(lines[LineNotice])))
        return lines[LineNotice];
    if (lines[LineHolds][0])
        return fightOrKeys();
    if (lines[LineFight][0])
        return keys();
    return "";
}

static void __fastcall__ drawRow(uint8_t row)
{
    const char* text;

    atRow(row);
    if (row == RowStatus) {
        drawStatus();
    } else if (row == RowLevel) {
        drawLevel();
    } else {
        text = row == RowHolds ? holdsText() : noticeText();
        padTo(1);
        putText(text);
    }
    padTo(COLUMNS);
    showRow(row, RowText);
}

uint8_t hudRedraw(void)
{
    const uint8_t* stale;
    uint8_t row = slotGlyph[0] ? slotHealth[0] : 0;

    if (row != barHealth) {
        barHealth = row;
        invalidate(RowStatus);
    }
    if (panelIsStale) {
        panelIsStale = 0;
        arrangePanel();
        for (row = panelTop; row < panelEnd; ++row)
            invalidate(row);
        invalidate(RowLevel);
        invalidateMessages();
        return 1;
    }
    if (!anyIsStale)
        return 0;
    stale = memchr(isStale, 1, Rows);
    if (!stale)
        return anyIsStale = 0;
    row = stale - isStale;
    isStale[row] = 0;
    if (row >= panelTop && row < panelEnd)
        drawPanelRow(row);
    else if (row == RowStatus || row >= RowLevel)
        drawRow(row);
    return 1;
}

void hudFlash(void)
{
    flashText(1);
    isFlashing = 1;
    flashedAt = frames;
}

void hudAnimate(void)
{
    fadeSpark();
    prepareFrame();
    keepSounding();
    /* You blink, to be found, before a match and while you are protected. */
    highlightYou((frames & BlinkFrames) && (match.phase == PhaseCountdown || (barHealth & ShieldedBit)));
    if (isFlashing && SINCE(frames, flashedAt) >= FlashFrames) {
        isFlashing = 0;
        flashText(0);
    }
}
