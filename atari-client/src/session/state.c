#include "state.h"

#include "controls.h"
#include "hud.h"
#include "looks.h"
#include "picture.h"
#include "playfield.h"
#include "records.h"
#include "sound.h"

#include <string.h>

struct Status status;
struct Match match;
struct Counters counters;
struct Weapon weapon;
char lines[LineCount][MaxLineLength + 1];
uint8_t hostMakesSounds;
uint8_t hasStatus;

void clearState(void)
{
    memset(&status, 0, sizeof status);
    memset(&match, 0, sizeof match);
    memset(&counters, 0, sizeof counters);
    memset(&weapon, 0, sizeof weapon);
    memset(lines, 0, sizeof lines);
    hostMakesSounds = hasStatus = 0;
    hostFacing = NoDirection;
    memset(&view, 0, sizeof view);
    pictureReset();
    resetScreen(0);
    clearLooks();
    hudNoteAll();
}

void __fastcall__ setStatus(const struct Status* newer)
{
    static struct Status older;
    uint8_t sound = 0;

    memcpy(&older, &status, sizeof status);
    memcpy(&status, newer, sizeof status);
    if (status.health < older.health) {
        sound = SoundHurt;
        hudFlash();
    }
    if (status.kills > older.kills)
        sound = SoundKill;
    if (!hasStatus || ((status.flags ^ older.flags) & StatusAlive)) {
        sound = status.flags & StatusAlive ? SoundArrive : SoundDeath;
        forgetSteering();
    }
    if (!hostMakesSounds)
        playSound(sound);
    /* A turn costs no step, so it need not wait for one. */
    setStepsPerSecond(status.flags & StatusKeepsMoving ? 0 : status.stepsPerSecond);
    if (!hasStatus || status.flags != older.flags)
        hudNoteMode();
    hasStatus = 1;
    hudNoteNumbers();
}

void __fastcall__ setLine(uint8_t line, const char* text)
{
    strncpy(lines[line], text, MaxLineLength);
    hudNoteLine(line);
}
