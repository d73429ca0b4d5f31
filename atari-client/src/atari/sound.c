#include "sound.h"

#include "hardware.h"

#define TONE 0xA0
#define BUZZ 0xC0
#define NOISE 0x80

/* By sound. Each slides in pitch and fades away; `lengths` is in frames, and twice the first volume. */
static const uint8_t timbres[] = {NOISE, BUZZ, TONE, NOISE, TONE, NOISE, BUZZ, TONE, BUZZ};
static const uint8_t pitches[] = {20, 90, 40, 6, 70, 40, 30, 140, 110};
static const int8_t slides[] = {4, 6, 0, 3, -3, 5, 4, -5, 0};
static const uint8_t lengths[] = {4, 8, 6, 14, 18, 20, 30, 22, 20};

uint8_t isMuted;

static uint8_t playing[2];
static uint8_t pitch[2];
static uint8_t framesLeft[2];
static uint8_t lastFrame;
static uint8_t channel;

void __fastcall__ playSound(uint8_t sound)
{
    channel = sound >= SoundKill;
    playing[channel] = sound;
    pitch[channel] = pitches[sound];
    framesLeft[channel] = lengths[sound];
}

/* Gives the channel's control byte. */
static uint8_t advance(void)
{
    uint8_t sound = playing[channel];
    uint8_t left = framesLeft[channel];

    if (!left)
        return 0;
    framesLeft[channel] = left - 1;
    pitch[channel] += slides[sound];
    return isMuted ? 0 : timbres[sound] | left >> 1;
}

void keepSounding(void)
{
    if (lastFrame == frames)
        return;
    lastFrame = frames;
    channel = 0;
    AUDC1 = advance();
    AUDF1 = pitch[0];
    channel = 1;
    AUDC2 = advance();
    AUDF2 = pitch[1];
}
