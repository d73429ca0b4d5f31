#include "session.h"

#include "controls.h"
#include "display.h"
#include "frame.h"
#include "gun.h"
#include "hero.h"
#include "hud.h"
#include "inputs.h"
#include "link.h"
#include "menus.h"
#include "picture.h"
#include "playfield.h"
#include "published.h"
#include "rooms.h"
#include "settings.h"
#include "sound.h"
#include "state.h"
#include "system.h"
#include "update.h"

#include <string.h>

enum { Welcome = 'W', Refusal = 'R', Who = '?', Room = 'M', Report = 'I', Bye = 'B' };
enum { RolePlayer = 0, RoleVisitor = 3 };
enum { GameIsFull = 2, BadHello = 4, HostIsStopping = 5 };
enum { TokenSize = 8, WelcomeSize = 5 + TokenSize, WantsScores = 0x80 };

/* In tenths of a second. */
enum {
    HelloPeriod = 5,
    RoomsPeriod = 15,
    RefusedPeriod = 30,
    ReportPeriod = 4,
    Silence = 20,
    NoAnswer = 40,
    RedialPause = 10
};

/* What the 19200-baud cable carries with room to spare. N: spends over half of it on its own commands. */
enum { UpdateBudget = 128, StreamBytesPerSecond = 1700, NDeviceBytesPerSecond = 780, MostUpdates = 30 };
/* Decoding a long frame as it comes leaves less to do at its end. */
enum { BytesAtATime = 16 };

struct Hello {
    char magic[3];
    uint8_t version;
    uint8_t role;
    uint8_t nonce;
    uint8_t width;
    uint8_t height;
    uint8_t slots;
    uint16_t budget;
    uint16_t bytesPerSecond;
    uint8_t updatesPerSecond;
    uint8_t token[TokenSize];
    uint8_t nameLength;
    char name[LONGEST_NAME + 1];
};

/* RESET spares it, and with it the token that takes us back into the same body. */
static struct Hello hello = {{'K', 'Z', 'S'}, ProtocolVersion, 0, 0,          FieldWidth, FieldHeight,
                             HostSlots,       UpdateBudget,    0, MostUpdates};

char refusal[LONGEST_REFUSAL + 1];

static const char linkLost[] = "Link lost. Calling again; ESC leaves";
static const char noFujiNet[] = "No FujiNet. Looking for it; ESC leaves";
static const char noHost[] = "No host, or no FujiNet. ESC leaves";

static uint8_t hasBeenIn;
static uint8_t isIn;
static uint8_t isTurnedAway;
static uint8_t heardAt;
static uint8_t sentAt;
/* The next Hello or report is due this long after the last. */
static uint8_t sendAfter;
static uint8_t countedAt;
static uint8_t updatesCounted;
static uint8_t hasNews;

static void __fastcall__ act(uint8_t action)
{
    addInput(action, tick);
    sendAfter = 0;
}

static void readControls(void)
{
    uint8_t key = takeKey();

    if (key == KeyEscape)
        isLeaving = 1;
    if (!hasBeenIn) {
        keepSounding();
        if (!roomCount)
            animateCalling();
        else if (steerRooms(key))
            sendAfter = 0;
        return;
    }
    hudTakeKey(key);
    if (!isIn || (status.flags & (StatusPaused | StatusFrozen)) || inputCount == MaxInputsPerReport) {
        forgetSteering();
    } else if (slotGlyph[0] && isHeroShown) {
        key = steerHero();
        if (key != NoDirection)
            act(key);
        if (inputCount != MaxInputsPerReport && pullTrigger())
            act(ActionFire);
    } else if ((key == KeyReturn || key == ' ') && !inputCount && !(status.flags & StatusMustWait)) {
        act(ActionRespawn);
    }
    hudAnimate();
}

/* Runs between any two pieces of work and during every wait, which is what keeps the controls quick. */
static void attendToPlayer(void)
{
    if (isStirred())
        readControls();
    else if (hasBeenIn)
        prepareFrame();
}

static uint8_t drawIfDue(void)
{
    if (!hasBeenIn || !drawField(attendToPlayer))
        return 0;
    attendToPlayer();
    return 1;
}

static void __fastcall__ showLink(uint8_t updatesPerSecond)
{
    static const char* const names[] = {"NO LINK", "STREAM", "N:"};

    published.link = isIn ? linkKind : LinkNone;
    hudSetLink(names[published.link], updatesPerSecond);
    countedAt = tenths;
    updatesCounted = 0;
}

static void __fastcall__ tell(const char* text)
{
    if (hasBeenIn)
        hudSetAlert(text);
    else
        showProgress(text);
}

static void startJoining(void)
{
    if (isIn && !isLeaving)
        tell(linkLost);
    isIn = 0;
    closeRooms();
    showLink(0);
    hello.nonce += (randomByte() & 0x3F) + 1;
    heardAt = tenths;
    sendAfter = 0;
}

static void takeWelcome(void)
{
    memcpy(hello.token, incoming + 5, TokenSize);
    if (!incoming[3])
        inputCount = 0;
    confirmInputs(incoming[4]);
    expectFirstUpdate();
    hostMakesSounds = incoming[1] > 1;
    if (hasBeenIn)
        hudSetAlert(0);
    else
        hudOpen(hello.name);
    hasBeenIn = isIn = 1;
    showLink(0);
    sendAfter = ReportPeriod;
}

static void __fastcall__ takeRefusal(uint8_t size)
{
    uint8_t length = size - 3;

    if (length > incoming[2])
        length = incoming[2];
    if (length > LONGEST_REFUSAL)
        length = LONGEST_REFUSAL;
    memcpy(refusal, incoming + 3, length);
    refusal[length] = 0;
    isTurnedAway = incoming[1] != GameIsFull && incoming[1] != HostIsStopping;
    if (isIn)
        startJoining();
    tell(incoming[1] == GameIsFull ? "The game is full. Waiting for a place"
                                   : "The host has stopped. Waiting for it");
    sentAt = tenths;
    sendAfter = RefusedPeriod;
}

static void joinChosenRoom(void)
{
    isChoosingRoom = 0;
    startJoining();
}

static void __fastcall__ takeFrame(uint8_t size)
{
    uint8_t kind = incoming[0];

    if (kind == Refusal && size >= 3) {
        /* So says a host from before there were rooms. */
        if (isChoosingRoom && incoming[1] == BadHello)
            joinChosenRoom();
        else
            takeRefusal(size);
    } else if (isChoosingRoom) {
        if (kind != Room || incoming[1] != hello.nonce)
            return;
        if (takeRoom())
            joinChosenRoom();
    } else if (!isIn) {
        if (kind != Welcome || size < WelcomeSize || incoming[2] != hello.nonce)
            return;
        takeWelcome();
    } else if (kind >= UpdateMark) {
        if (applyUpdate(size)) {
            ++updatesCounted;
            hasNews = 1;
            if (!(status.flags & StatusPaused))
                animateField();
        }
        sendAfter = 0;
    } else if (kind == Who) {
        startJoining();
    }
    heardAt = tenths;
}

static void sendHello(void)
{
    /* The rules that we could run, our abilities, and the drawings that we can keep. */
    static const uint8_t afterName[] = {0, AbilitySounds | AbilityScrolls | AbilityCharacters,
                                        MaxFigureDrawings};
    uint8_t size = sizeof hello - sizeof hello.name + hello.nameLength;
    uint8_t roomLength;

    hello.bytesPerSecond = linkKind == LinkStream ? StreamBytesPerSecond : NDeviceBytesPerSecond;
    hello.role = isChoosingRoom ? RoleVisitor : RolePlayer;
    hello.slots = isChoosingRoom ? ROOMS_ON_PAGE : HostSlots;
    memcpy(outgoing, &hello, size);
    memcpy(outgoing + size, afterName, sizeof afterName);
    size += sizeof afterName + 1;
    roomLength = strlen(strcpy((char*)outgoing + size, settings.room));
    (outgoing - 1)[size] = roomLength;
    size += roomLength;
    outgoing[size] = firstRoomShown;
    sendAfter = roomCount ? RoomsPeriod : HelloPeriod;
    linkSend(size + 1);
}

static void sendReport(void)
{
    outgoing[0] = Report;
    outgoing[1] = showsScores ? applied | WantsScores : applied;
    outgoing[2] = seen;
    sendAfter = ReportPeriod;
    linkSend(3 + writeInputs(outgoing + 3));
}

static void send(void)
{
    sentAt = tenths;
    if (isIn)
        sendReport();
    else
        sendHello();
}

static void passTime(void)
{
    attendToPlayer();
    if (drawIfDue()) {
        hudRedraw();
        return;
    }
    if (hasBeenIn && hudRedraw())
        return;
    if (sendAfter || !linkCanSend())
        doze(BytesAtATime);
}

/* Uses the open link until the player leaves or it seems dead. */
static void converse(void)
{
    uint8_t size;

    startJoining();
    while (!isLeaving && !isTurnedAway && linkReceive()) {
        hasNews = 0;
        while (inboxTail != inboxHead) {
            size = frameReceive();
            attendToPlayer();
            if (size) {
                takeFrame(size);
                attendToPlayer();
            }
        }
        if (hasNews) {
            predict();
            attendToPlayer();
        }
        if (SINCE(tenths, sentAt) >= sendAfter) {
            /* Only in place of a Hello: just after one, we could leave a body whose token we never learn. */
            if (!isIn && SINCE(tenths, heardAt) >= NoAnswer)
                return;
            if (linkCanSend())
                send();
        }
        if (isIn && SINCE(tenths, heardAt) >= Silence)
            startJoining();
        if (isIn && SINCE(tenths, countedAt) >= 10)
            showLink(updatesCounted);
        /* N: has time to draw during its next read. */
        if (linkKind == LinkNDevice && hasNews)
            hudRedraw();
        else
            passTime();
    }
}

static void sayBye(void)
{
    outgoing[0] = Bye;
    /* With `isLeaving` set, SIO would not wait for the write to finish. */
    isLeaving = 0;
    linkSend(1);
    isLeaving = 1;
    memset(hello.token, 0, TokenSize);
}

static void __fastcall__ waitToRedial(uint8_t fault)
{
    tell(fault == FaultNoFujiNet ? noFujiNet : fault == FaultStillCalling ? noHost : linkLost);
    sendAfter = RedialPause;
    for (sentAt = tenths; SINCE(tenths, sentAt) < RedialPause && !isLeaving;)
        passTime();
}

uint8_t playOnline(void)
{
    uint8_t kind = LinkNone;
    uint8_t fault;

    /* The body that waits for us bears the old name. */
    if (strcmp(hello.name, settings.name))
        memset(hello.token, 0, TokenSize);
    hello.nameLength = strlen(strcpy(hello.name, settings.name));
    hasBeenIn = isIn = isLeaving = isTurnedAway = 0;
    whileWaiting = attendToPlayer;
    whileReading = drawIfDue;
    showCalling();
    for (;;) {
        fault = linkOpen(kind);
        if (fault == FaultNone) {
            kind = linkKind;
            converse();
            fault = FaultNoAnswer;
            if (isLeaving && isIn)
                sayBye();
            startJoining();
            while (hasBeenIn && hudRedraw()) {
            }
            linkClose();
        }
        if (hasBeenIn && !isTurnedAway && !isLeaving)
            waitToRedial(fault);
        if (isLeaving)
            return FaultNone;
        if (isTurnedAway)
            return FaultTurnedAway;
        if (hasBeenIn)
            continue;
        if (kind != LinkStream)
            return fault;
        /* A stream cannot tell a missing host from firmware that cannot stream. N: can. */
        kind = LinkNDevice;
        tell("No answer yet. Trying another way");
    }
}
