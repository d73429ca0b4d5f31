#include "sound.h"

#include "hardware.h"

#include <string.h>

#define TONE 0xA0
#define BUZZ 0xC0
#define NOISE 0x80

/* A sound slides in pitch, every frame or in the steps of a tune, and fades away. */
enum { Smooth = 0, Quick = 3, Slow = 7, Loudest = 12 };
static const struct Sound {
    uint8_t timbre;
    uint8_t pitch;
    int8_t slide;
    uint8_t pace;
    uint8_t length; /* in frames */
} sounds[SoundsEnd - 1] = {
    {NOISE, 12, 3, Smooth, 8},   /* another's shot */
    {NOISE, 30, 2, Smooth, 14},  /* something breaks */
    {NOISE, 60, 4, Smooth, 36},  /* a blast */
    {TONE, 96, -24, Quick, 12},  /* a tile speaks */
    {BUZZ, 20, 2, Smooth, 12},   /* you hit */
    {TONE, 140, -5, Smooth, 22}, /* you arrive */
    {BUZZ, 120, -4, Smooth, 24}, /* something opens */
    {TONE, 72, -12, Quick, 16},  /* you pick up */
    {TONE, 60, -10, Quick, 20},  /* you score */
    {NOISE, 40, 5, Smooth, 20},  /* you are hurt */
    {TONE, 70, -3, Smooth, 18},  /* you kill */
    {BUZZ, 30, 4, Smooth, 30},   /* you die */
    {TONE, 121, 0, Smooth, 16},  /* the countdown */
    {TONE, 60, 0, Smooth, 40},   /* the start */
    {TONE, 100, 18, Slow, 64},   /* you lose */
    {TONE, 134, -13, Slow, 64},  /* you win */
    {NOISE, 20, 4, Smooth, 4},   /* a step */
    {BUZZ, 90, 6, Smooth, 8},    /* a bump */
    {TONE, 40, 0, Smooth, 6},    /* a key */
    {NOISE, 6, 3, Smooth, 14},   /* a blow */
    {TONE, 16, 9, Smooth, 14},   /* your shot */
    {BUZZ, 110, 0, Smooth, 20},  /* a fault */
};

uint8_t isMuted;

static uint8_t playing[2];
static uint8_t timbre[2];
static uint8_t pitch[2];
static uint8_t slide[2];
static uint8_t pace[2];
static uint8_t framesLeft[2];
static uint8_t lastFrame;
static uint8_t channel;

void __fastcall__ playSound(uint8_t number)
{
    static struct Sound sound;

    if ((uint8_t)(number - 1) >= SoundsEnd - 1)
        return;
    channel = number < SoundStep;
    /* The higher number matters more, while it is still loud. */
    if (number < playing[channel] && framesLeft[channel] > 8)
        return;
    memcpy(&sound, sounds + (uint8_t)(number - 1), sizeof sound);
    playing[channel] = number;
    timbre[channel] = sound.timbre;
    pitch[channel] = sound.pitch;
    slide[channel] = sound.slide;
    pace[channel] = sound.pace;
    framesLeft[channel] = sound.length;
}

/* Gives the channel's control byte. */
static uint8_t advance(void)
{
    uint8_t left = framesLeft[channel];

    if (!left)
        return 0;
    framesLeft[channel] = left - 1;
    if (!(left & pace[channel]))
        pitch[channel] += slide[channel];
    if (isMuted)
        return 0;
    left >>= 1;
    return timbre[channel] | (left < Loudest ? left : Loudest);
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
