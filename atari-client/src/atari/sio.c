#include "sio.h"

#include "hardware.h"
#include "link.h"

enum { Ack = 'A', Nak = 'N', Complete = 'C', Error = 'E' };

/* The bus's pauses, in the units of `delay`: about 1 ms, 0.75 ms and 1.2 ms. */
enum { BeforeCommand = 8, AfterCommand = 6, BeforeData = 10 };
enum { AckFrames = 3, StalledFrames = 8, MostRefusals = 16 };
/* With fewer bytes than this to go, `whileWaiting` could make us miss the reply. */
#define LAST_BYTES 12

#define INBOX_COUNT ((uint8_t)(inboxHead - inboxTail))

struct SioCall sio;
void (*whileWaiting)(void);
uint8_t (*whileReading)(void);
uint8_t isLeaving;

static uint8_t byte;

/* Sends the bytes and their checksum, and turns the port round. */
static void __fastcall__ sendFrame(const uint8_t* data, uint16_t size)
{
    SKCTL = SERIAL_SEND;
    serialPut(serialPutAll(data, size));
    while (serialQueued() > LAST_BYTES)
        whileWaiting();
    serialFinish();
    inboxTail = inboxHead;
    SKCTL = SERIAL_RECEIVE;
}

static void __fastcall__ waitFor(uint8_t bytes)
{
    whileWaiting();
    doze(bytes);
}

static uint8_t awaitAck(void)
{
    uint8_t start = frames;

    while (!INBOX_COUNT) {
        if (SINCE(frames, start) >= AckFrames)
            return SioSilent;
        waitFor(1);
    }
    byte = inbox[inboxTail++];
    if (byte == Ack)
        return SioDone;
    return byte == Nak ? SioRefused : SioGarbled;
}

void __fastcall__ awaitQuiet(uint8_t quietFrames)
{
    uint8_t start = tenths;
    uint8_t heardAt = frames;

    while (SINCE(frames, heardAt) < quietFrames && SINCE(tenths, start) < 10) {
        if (INBOX_COUNT) {
            inboxTail = inboxHead;
            heardAt = frames;
        }
        waitFor(1);
    }
}

/* Repeats the command, and its data if it has any, until both are acknowledged. */
static uint8_t __fastcall__ request(const uint8_t* data, uint16_t size)
{
    uint8_t tries = sio.tries;
    uint8_t refusals = MostRefusals;
    uint8_t result;

    do {
        whileWaiting();
        PBCTL = LINE_ON;
        delay(BeforeCommand);
        sendFrame(&sio.device, 4);
        delay(AfterCommand);
        inboxTail = inboxHead;
        PBCTL = LINE_OFF;
        result = awaitAck();
        if (result == SioDone && size) {
            delay(BeforeData);
            sendFrame(data, size);
            result = awaitAck();
        }
        if (result == SioDone)
            break;
        if (result != SioSilent)
            awaitQuiet(2);
    } while (--tries && !isLeaving && (result != SioRefused || --refusals));
    return result;
}

static uint8_t awaitCompletion(void)
{
    uint8_t start = tenths;

    while (!INBOX_COUNT) {
        if (isLeaving || SINCE(tenths, start) > sio.patience)
            return SioGarbled;
        waitFor(1);
    }
    byte = inbox[inboxTail++];
    if (byte == Complete)
        return SioDone;
    return byte == Error ? SioFailed : SioGarbled;
}

uint8_t __fastcall__ sioWrite(const uint8_t* data, uint16_t size)
{
    uint8_t result = request(data, size);

    return result == SioDone ? awaitCompletion() : result;
}

/* Gives SioDone once the data and its checksum are in the inbox. */
static uint8_t __fastcall__ receive(uint8_t size, uint8_t canSpareTime)
{
    uint8_t result = request(0, 0);
    uint8_t count = 0;
    uint8_t heardAt;

    if (result != SioDone)
        return result;
    result = awaitCompletion();
    if (result != SioDone) {
        awaitQuiet(2);
        return result;
    }
    for (heardAt = frames; INBOX_COUNT <= size; waitFor(size + 1)) {
        if (count != INBOX_COUNT) {
            count = INBOX_COUNT;
            heardAt = frames;
        } else if (SINCE(frames, heardAt) >= StalledFrames) {
            return SioGarbled;
        }
        if (canSpareTime)
            whileReading();
    }
    return SioDone;
}

uint8_t __fastcall__ sioReadToInbox(uint8_t size)
{
    uint8_t result = receive(size, 1);

    if (INBOX_COUNT)
        --inboxHead;
    return result;
}

uint8_t __fastcall__ sioRead(uint8_t* data, uint8_t size)
{
    uint8_t result = receive(size, 0);
    uint8_t sum = 0;
    uint8_t index;

    if (result == SioDone) {
        for (index = 0; index < size; ++index) {
            data[index] = byte = inbox[inboxTail++];
            sum += byte;
            if (sum < byte)
                ++sum;
        }
        if (inbox[inboxTail] != sum)
            result = SioGarbled;
    }
    inboxTail = inboxHead;
    return result;
}
