#include "panels.h"

#include "display.h"
#include "glyphs.h"
#include "hud.h"
#include "looks.h"
#include "state.h"
#include "text.h"

#include <string.h>

enum { PanelNone, PanelBanner, PanelDeath, PanelTable };
enum { RowTitle = 2, TableRows = 9 };

uint8_t panelTop;
uint8_t panelEnd;

static uint8_t panel;
static char text[MaxLineLength + 1];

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
    panel = panelTop = panelEnd = 0;
    coverField();
    showField();
}

void arrangePanel(void)
{
    /* By panel. */
    static const uint8_t tops[] = {0, RowHolds, RowLevel, 1};
    static const uint8_t ends[] = {0, RowNotice, RowNotice, RowLevel};
    uint8_t wanted = panelWanted();

    if (wanted != PanelTable)
        showField();
    else if (panel != PanelTable)
        coverField();
    panel = wanted;
    panelTop = tops[panel];
    panelEnd = ends[panel];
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
    const char* words;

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
        words = lines[LineHeading + line];
        if (*words == OwnRowMark) {
            ink = INVERSE;
            putCode(GlyphRight);
            ++words;
        }
        /* A host that marks your row indents the others itself. */
        padTo(!hostDraws);
        putText(words);
        padTo(COLUMNS);
        showRow(row, RowText);
    } else if (row == RowTable + TableRows || row == RowTable - 1) {
        showRow(row, RowText);
    }
}

void __fastcall__ drawPanelRow(uint8_t row)
{
    if (panel == PanelTable)
        drawTableRow(row);
    else if (row == RowLevel)
        centreWide(row, InkRed, "YOU DIED");
    else
        drawLarge(row, panel == PanelBanner || (status.flags & StatusMustWait) ? lines[LineBanner]
                                                                               : "FIRE TO GO AGAIN");
}
