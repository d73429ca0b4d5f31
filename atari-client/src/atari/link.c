#include "link.h"

#include "frame.h"
#include "hardware.h"
#include "settings.h"
#include "sio.h"
#include "text.h"

#include <string.h>

enum { ControlDevice = 0x70, NDevice = 0x71 };
enum { AdapterConfig = 0xE8, EnableStream = 0xF0 };
enum { Close = 'C', Open = 'O', Read = 'R', Status = 'S', Write = 'W' };
enum {
    ConfigSize = 140,
    VersionOffset = 125,
    StreamRequestSize = 64,
    OpenRequestSize = 256,
    LongestRead = 200
};
/* The controls are read only during a write that is this long. After a shorter one, a step could miss its
 * video frame. The host ignores the zeros that make up the length. */
enum { ShortestWrite = 24 };
enum { ReadAndWrite = 12, CodeRefused = 200, CodeNetworkDown = 203 };

/* TCP, announced by REGISTER, with the FujiNet clocking what we send. */
enum { StreamFlags = 0x07, PalFlag = 0x10 };
/* Like SioDivisor, nominally 19200 baud. */
enum { StreamDivisor = 39 };

enum { FewTries = 2, UsualTries = 16, TriesWhileBusy = 120 };
/* A FujiNet that is looking up a name or connecting answers nothing, for up to two minutes. In the units of
 * `slowTimer`, which runs from when we ask it to connect until it is next heard from. */
enum { LongestCall = 6 };
enum { UsualPatience = 5, OpenPatience = 200 };

uint8_t linkKind;

static uint8_t buffer[OpenRequestSize];
static struct {
    uint16_t waiting;
    uint8_t isConnected;
    uint8_t code;
} nStatus;
static uint8_t polledAt;

static void __fastcall__ prepare(uint8_t command, uint8_t tries)
{
    sio.device = command >= AdapterConfig ? ControlDevice : NDevice;
    sio.command = command;
    sio.aux1 = sio.aux2 = 0;
    sio.tries = tries;
    sio.patience = UsualPatience;
}

/* For the first command of a connection. */
static uint8_t firstTries(void)
{
    return slowTimer ? TriesWhileBusy : UsualTries;
}

static uint8_t faultOfSilence(void)
{
    return slowTimer ? FaultStillCalling : FaultNoFujiNet;
}

/* Firmware before 1.6 accepts the NetStream command and then does nothing, so the version has to decide. */
static uint8_t hasNetStream(void)
{
    const char* text = (const char*)buffer + VersionOffset;
    uint16_t number;

    buffer[ConfigSize] = 0;
    if (*text == 'v' || *text == 'V')
        ++text;
    text = parseNumber(text, &number);
    if (number != 1)
        return number > 1;
    parseNumber(text + 1, &number);
    return number >= 6;
}

static uint8_t __fastcall__ requestStream(const char* host, uint8_t tries)
{
    uint8_t length = strlen(host);

    memset(buffer, 0, StreamRequestSize);
    memcpy(buffer, host, length);
    buffer[length + 1] = IS_PAL ? StreamFlags | PalFlag : StreamFlags;
    buffer[length + 2] = StreamDivisor;
    prepare(EnableStream, tries);
    sio.aux1 = settings.port >> 8;
    sio.aux2 = settings.port;
    return sioWrite(buffer, StreamRequestSize);
}

static uint8_t __fastcall__ askStatus(uint8_t tries)
{
    prepare(Status, tries);
    return sioRead((uint8_t*)&nStatus, sizeof nStatus);
}

static uint8_t openNDevice(void)
{
    uint8_t result;

    memset(buffer, 0, sizeof buffer);
    formatAddress((char*)buffer + strlen(strcpy((char*)buffer, "N:TCP://")));
    prepare(Open, firstTries());
    sio.aux1 = ReadAndWrite;
    sio.patience = OpenPatience;
    result = sioWrite(buffer, sizeof buffer);
    if (result == SioSilent)
        return faultOfSilence();
    slowTimer = result == SioGarbled ? LongestCall : 0;
    if (result == SioDone) {
        linkKind = LinkNDevice;
        return FaultNone;
    }
    if (result != SioFailed || askStatus(UsualTries) != SioDone)
        return FaultUnreachable;
    if (nStatus.code == CodeRefused)
        return FaultRefused;
    return nStatus.code == CodeNetworkDown ? FaultNoNetwork : FaultUnreachable;
}

static uint8_t openStream(void)
{
    uint8_t result = requestStream(settings.host, firstTries());

    if (result != SioDone)
        return result == SioSilent ? faultOfSilence() : FaultNoAnswer;
    slowTimer = LongestCall;
    linkKind = LinkStream;
    serialReset(StreamDivisor);
    PACTL = LINE_ON;
    return FaultNone;
}

/* Gives LinkNone if there is no FujiNet. */
static uint8_t bestKind(void)
{
    uint8_t attempts = UsualTries;
    uint8_t result;

    do {
        prepare(AdapterConfig, firstTries());
        result = sioRead(buffer, ConfigSize);
    } while (result == SioGarbled && --attempts && !isLeaving);
    if (result == SioSilent || isLeaving)
        return LinkNone;
    slowTimer = 0;
    return result == SioDone && hasNetStream() ? LinkStream : LinkNDevice;
}

uint8_t __fastcall__ linkOpen(uint8_t kind)
{
    serialReset(SioDivisor);
    frameReset();
    if (kind == LinkNone)
        kind = bestKind();
    if (kind == LinkNone)
        return faultOfSilence();
    return kind == LinkStream ? openStream() : openNDevice();
}

void linkClose(void)
{
    if (linkKind == LinkStream) {
        serialFinish();
        delay(80); /* The FujiNet holds our last bytes for 3 ms. */
        PACTL = LINE_OFF;
        awaitQuiet(6);
        serialReset(SioDivisor);
        slowTimer = requestStream("STOP", FewTries) == SioDone ? 0 : LongestCall;
    } else if (linkKind == LinkNDevice) {
        prepare(Close, FewTries);
        sioWrite(0, 0);
    }
    linkKind = LinkNone;
}

uint8_t linkReceive(void)
{
    if (linkKind == LinkStream || polledAt == frames)
        return 1;
    polledAt = frames;
    if (askStatus(1) != SioDone)
        return 1;
    /* A connection that has ended may still have bytes to give. */
    if (!nStatus.waiting)
        return nStatus.isConnected;
    /* Never twice: the first read may have taken the bytes, and then the second would get junk. */
    prepare(Read, 1);
    sio.aux1 = nStatus.waiting < LongestRead ? nStatus.waiting : LongestRead;
    sioReadToInbox(sio.aux1);
    return 1;
}

uint8_t linkCanSend(void)
{
    return linkKind == LinkNDevice || serialIsIdle;
}

void __fastcall__ linkSend(uint8_t payloadSize)
{
    uint8_t size = frameSeal(payloadSize);

    if (linkKind == LinkStream) {
        serialPutAll(sealed, size);
    } else {
        while (size < ShortestWrite)
            sealed[size++] = 0;
        prepare(Write, FewTries);
        sio.aux1 = size;
        sioWrite(sealed, size);
        inboxTail = inboxHead;
    }
}
