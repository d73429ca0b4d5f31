#include "panels.h"

#include "display.h"
#include "glyphs.h"
#include "hud.h"
#include "picture.h"
#include "state.h"
#include "text.h"

#include <string.h>

enum { PanelNone, PanelBanner, PanelDeath, PanelTable };
enum { RowTitle = 2, TableRows = 9, RowsEnd = FieldHeight + 1 };
/* A small panel keeps to the other end of the playfield from you. */
enum { SmallRows = 3, NearTop = 7, NearBottom = 14 };

uint8_t panelTop;
uint8_t panelEnd;

static uint8_t panel;
static uint8_t isAtTop;
static char text[MaxLineLength + 1];

static uint8_t shouldBeAtTop(void)
{
    uint8_t row = viewTop + slotY[SlotYou];

    if (slotY[SlotYou] >= FieldHeight)
        return isAtTop;
    return row >= NearBottom || (isAtTop && row > NearTop);
}

uint8_t panelIsInTheWay(void)
{
    return (panel == PanelBanner || panel == PanelDeath) && shouldBeAtTop() != isAtTop;
}

static uint8_t panelWanted(void)
{
    if (showsScores || match.phase == PhaseResults)
        return PanelTable;
    if (hasStatus && !(status.flags & (StatusAlive | StatusOut)))
        return PanelDeath;
    return lines[LineBanner][0] ? PanelBanner : PanelNone;
}

void closePanel(void)
{
    panel = panelTop = panelEnd = isAtTop = 0;
    showField();
}

void arrangePanel(void)
{
    uint8_t wanted = panelWanted();
    /* While there is something to play or to watch, a banner hides as little as it can. */
    uint8_t rows = wanted == PanelBanner && !(status.flags & StatusFrozen) ? 1 : SmallRows;
    uint8_t top;

    isAtTop = shouldBeAtTop();
    top = isAtTop ? 1 : RowsEnd - rows;
    if (wanted == PanelTable) {
        top = 1;
        rows = FieldHeight;
    } else if (wanted == PanelNone) {
        top = rows = 0;
    }
    if (wanted != panel || top != panelTop || (uint8_t)(top + rows) != panelEnd) {
        if (wanted == PanelTable)
            coverField();
        else
            showField();
    }
    panel = wanted;
    panelTop = top;
    panelEnd = top + rows;
}

static const char* __fastcall__ inCapitals(const char* words)
{
    uint8_t at;
    char character;

    for (at = 0; (character = words[at]) != 0; ++at) {
        if (character >= '`')
            character = (uint8_t)(character - 'a') < 26 ? character - ('a' - 'A') : '?';
        text[at] = character;
    }
    text[at] = 0;
    return text;
}

static void __fastcall__ drawSmall(uint8_t row, const char* words)
{
    centre(row, words);
    showRow(row, RowText);
}

/* In wide letters if they fit. */
static void __fastcall__ drawLarge(uint8_t row, const char* words)
{
    if (strlen(inCapitals(words)) <= COLUMNS / 2)
        centreWide(row, InkCream, text);
    else
        drawSmall(row, text);
}

static void __fastcall__ drawTableRow(uint8_t row)
{
    uint8_t isOver = match.phase == PhaseResults;
    uint8_t line = row - RowTable;

    if (row == RowTitle) {
        drawLarge(row, isOver ? lines[LineBanner] : "SCORES");
    } else if (row == RowVerdict) {
        /* Of a player who has won alone, the banner says it all. */
        if (match.result == ResultWon)
            centreWide(row, InkCream, counters.flags & CounterTeam ? "YOU WIN" : "");
        else
            centreWide(row, InkRed, match.result == ResultLost ? "YOU LOSE" : "");
    } else if (row == RowNextMatch) {
        text[0] = 0;
        if (isOver && match.secondsLeft)
            formatNumber(text + strlen(strcpy(text, "NEXT MATCH IN ")), match.secondsLeft);
        centreWide(row, InkStone, text);
    } else if (line < TableRows) {
        atRow(row);
        ink = line ? 0 : INVERSE;
        padTo(1);
        putText(lines[LineHeading + line]);
        padTo(COLUMNS);
        showRow(row, RowText);
    } else if (row == RowTable + TableRows) {
        showRow(row, RowText);
    }
}

void __fastcall__ drawPanelRow(uint8_t row)
{
    uint8_t place = row - panelTop;

    if (panel == PanelTable)
        drawTableRow(row);
    else if (panel == PanelBanner && (place == 1 || (uint8_t)(panelEnd - panelTop) == 1))
        drawLarge(row, lines[LineBanner]);
    else if (panel == PanelBanner || place == 1)
        centreWide(row, InkCream, "");
    else if (place == 0)
        centreWide(row, InkRed, "YOU DIED");
    else
        drawLarge(row, status.flags & StatusMustWait ? lines[LineBanner] : "FIRE TO GO AGAIN");
}
