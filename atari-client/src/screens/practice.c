#include "practice.h"

#include "controls.h"
#include "display.h"
#include "glyphs.h"
#include "hero.h"
#include "hud.h"
#include "picture.h"
#include "playfield.h"
#include "sound.h"
#include "state.h"
#include "system.h"
#include "text.h"

#include <string.h>

enum { FullHealth = 100, Wound = 20, WoundInCover = 10, Healing = 5, StepsPerSecond = 10 };
enum { MostMobs = 14, SlowestTurn = 36, QuickestTurn = 14, SafeDistance = 8, NoticeFrames = 150 };
enum { StartX = 19, StartY = 9, KindCount = 9 };

/* The top left quarter; the others mirror it. */
static const char* const arena[FieldHeight / 2] = {
    "####################", /**/
    "#O.......%%%........", /**/
    "#.......%%%%%.......", /**/
    "#...###...%%.....~~~", /**/
    "#...#...........~~~~", /**/
    "#...#............~~~", /**/
    "#.........##........", /**/
    "#%%.......##....##..", /**/
    "#%%%..~~........#...", /**/
    "#%%..~~~~.........._",
};
/* In the order of the tiles. */
static const char legend[] = ".#~%_O";

/* Each wave brings one more kind. */
static const uint8_t kinds[KindCount] = {ShapeGoblin, ShapeBat,   ShapeHunter,   ShapeSpider, ShapeKnight,
                                         ShapeSnake,  ShapeSlime, ShapeSkeleton, ShapeGhost};
static const uint8_t blowsToKill[KindCount] = {1, 1, 2, 1, 3, 1, 2, 2, 3};

static struct Status now;
static uint16_t mostKills;
static uint16_t seed;
static uint8_t wave;
static uint8_t mobsLeft;
static uint8_t hasMoved;
/* Counts frames. Each mob moves when it reaches the mob's slot. */
static uint8_t turn;
static uint8_t noticeLeft;
static char text[MaxLineLength + 1];

static uint8_t roll(void)
{
    seed ^= seed << 7;
    seed ^= seed >> 9;
    seed ^= seed << 8;
    return seed;
}

static uint8_t __fastcall__ probeAt(uint8_t x, uint8_t y)
{
    slotX[SlotProbe] = x;
    slotY[SlotProbe] = y;
    return probe();
}

static uint8_t __fastcall__ distance(uint8_t from, uint8_t to)
{
    return from < to ? to - from : from - to;
}

static void __fastcall__ setNumberedLine(uint8_t line, const char* words, uint16_t number)
{
    formatNumber(text + strlen(strcpy(text, words)), number);
    setLine(line, text);
}

static void showStatus(void)
{
    slotGlyph[0] = now.flags;
    slotHealth[0] = now.health;
    setStatus(&now);
    if (now.kills > mostKills)
        mostKills = now.kills;
    setNumberedLine(LineHeading + 1, "Kills       ", now.kills);
    setNumberedLine(LineHeading + 2, "Most kills  ", mostKills);
}

static void drawArena(void)
{
    uint8_t x;
    uint8_t y;
    uint8_t tile;
    uint8_t corner;

    view.size[0] = FieldWidth;
    view.size[1] = FieldHeight;
    pictureReset();
    followReset();
    for (y = 0; y < FieldHeight / 2; ++y) {
        for (x = 0; x < FieldWidth / 2; ++x) {
            tile = strchr(legend, arena[y][x]) - legend;
            for (corner = 0; tile != TerrainFloor && corner < 4; ++corner) {
                slotX[SlotProbe] = corner & 1 ? FieldWidth - 1 - x : x;
                slotY[SlotProbe] = corner & 2 ? FieldHeight - 1 - y : y;
                brushTile = tile;
                paintTiles(1);
            }
        }
    }
}

static void startWave(void)
{
    uint8_t slot;
    uint8_t x;
    uint8_t y;
    uint8_t kind;

    if (wave != 255)
        ++wave;
    mobsLeft = wave < MostMobs - 3 ? wave + 3 : MostMobs;
    for (slot = 1; slot <= mobsLeft; ++slot) {
        do {
            x = roll() & 63;
            y = roll() & 31;
        } while (probeAt(x, y) != TerrainFloor || distance(x, heroX) + distance(y, heroY) < SafeDistance);
        kind = (slot - 1) % (wave < KindCount ? wave : KindCount);
        slotX[slot] = x;
        slotY[slot] = y;
        slotGlyph[slot] = kinds[kind] + (PlainPlayer | RED);
        slotLook[slot] = LookAttacker;
        slotHealth[slot] = blowsToKill[kind];
    }
    fieldIsStale = 1;
    setNumberedLine(LineLevel, "Wave ", wave);
    setNumberedLine(LineNotice, "Here comes wave ", wave);
    noticeLeft = NoticeFrames;
}

static void startGame(void)
{
    drawArena();
    heroX = StartX;
    heroY = StartY;
    showHero();
    wave = turn = hasMoved = 0;
    startWave();
    now.flags = StatusAlive;
    now.health = FullHealth;
    now.kills = 0;
    now.stepsPerSecond = StepsPerSecond;
    showStatus();
    setLine(LineFight, "Strike first. The middle heals you.");
    setLine(LineNotice, "Move to begin");
}

static void strike(void)
{
    uint8_t slot = 1;

    while (!slotGlyph[slot] || slotX[slot] != slotX[SlotSpark] || slotY[slot] != slotY[SlotSpark])
        ++slot;
    if (--slotHealth[slot])
        return;
    slotGlyph[slot] = 0;
    ++now.kills;
    showStatus();
    if (!--mobsLeft)
        startWave();
}

static void moveHero(void)
{
    if (steerHero() == NoDirection)
        return;
    if (!hasMoved)
        setLine(LineNotice, "");
    hasMoved = 1;
    if (heroMet == MeetsEntity) {
        strike();
    } else if (heroMet == MeetsNothing && probeAt(heroX, heroY) == PortalTile) {
        heroX = FieldWidth - 1 - heroX;
        heroY = FieldHeight - 1 - heroY;
        showHero();
        playSound(SoundArrive);
    }
}

static void __fastcall__ wound(uint8_t health)
{
    if (now.health > health) {
        now.health -= health;
    } else {
        now.health = now.flags = 0;
        showGrave();
    }
    showStatus();
}

/* Steps towards you, or now and then at random so as not to stay stuck behind a wall. */
static void __fastcall__ moveMob(uint8_t slot)
{
    uint8_t x = slotX[slot];
    uint8_t y = slotY[slot];
    uint8_t dice = roll();
    uint8_t cell;

    if (dice < 64)
        *(dice & 1 ? &x : &y) += (dice & 2) - 1;
    else if (x != heroX && (y == heroY || (dice & 1)))
        x += x < heroX ? 1 : -1;
    else
        y += y < heroY ? 1 : -1;

    cell = probeAt(x, y);
    if (cell != TerrainFloor && cell != TerrainCover)
        return;
    if (x == heroX && y == heroY) {
        wound(cell == TerrainCover ? WoundInCover : Wound);
        return;
    }
    slotX[slot] = x;
    slotY[slot] = y;
    fieldIsStale = 1;
}

static void passFrame(void)
{
    if (noticeLeft && !--noticeLeft)
        setLine(LineNotice, "");
    animateField();
    if (++turn <= MostMobs && slotGlyph[turn])
        moveMob(turn);
    if (turn < QuickestTurn || turn + wave * 2 < SlowestTurn)
        return;
    turn = 0;
    if (now.flags && now.health < FullHealth && probeAt(heroX, heroY) == TerrainSanctuary) {
        now.health += Healing;
        showStatus();
    }
}

void __fastcall__ playPractice(const char* playerName)
{
    uint8_t lastFrame = frames;
    uint8_t key;

    seed = 1;
    clearState();
    resetScreen(1);
    hudOpen(playerName);
    hudSetLink("PRACTICE", 0);
    setLine(LineHeading, "PRACTICE");
    startGame();
    while ((key = takeKey()) != KeyEscape) {
        hudTakeKey(key);
        if (!now.flags) {
            if (key == KeyReturn || key == ' ')
                startGame();
        } else if (!showsScores) {
            moveHero();
            if (lastFrame != frames && hasMoved)
                passFrame();
            lastFrame = frames;
        }
        hudAnimate();
        if (drawField(hudAnimate))
            hudAnimate();
        if (!hudRedraw())
            doze(255);
    }
}
