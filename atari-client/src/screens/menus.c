#include "menus.h"

#include "controls.h"
#include "display.h"
#include "glyphs.h"
#include "link.h"
#include "name_key.h"
#include "protocol.h"
#include "settings.h"
#include "sound.h"
#include "system.h"
#include "text.h"

#include <string.h>

enum { RowLogo = 1, LogoHeight = 5, RowScene = 7, RowHeading = 10, RowBody = 12, RowMenu = 17, RowHelp = 23 };
enum { TextWidth = 36, Margin = 2, ChoiceCount = 3 };

static char address[LONGEST_ADDRESS + 1 + LONGEST_ROOM + 1];

static void drawLogo(void)
{
    /* Each letter is four cells wide: a row of it is half a byte. */
    static const uint8_t logo[LogoHeight][4] = {{0x9E, 0x88, 0xF6, 0x9F},
                                                {0xA4, 0x88, 0x19, 0xD8},
                                                {0xC4, 0x88, 0x69, 0xBE},
                                                {0xA4, 0x88, 0x89, 0x98},
                                                {0x9E, 0xEE, 0xF6, 0x9F}};
    static const uint8_t starts[] = {2, 7, 11, 15, 19, 24, 29, 34};
    uint8_t row;
    uint8_t letter;
    uint8_t cells;

    for (row = 0; row < LogoHeight; ++row) {
        showRow(RowLogo + row, RowArt);
        atRow(RowLogo + row);
        for (letter = 0; letter < sizeof starts; ++letter) {
            cells = logo[row][letter >> 1];
            column = starts[letter];
            for (cells = letter & 1 ? cells << 4 : cells & 0xF0; cells; cells <<= 1)
                putCode(cells & 0x80 ? GlyphBlock | RED : 0);
        }
    }
}

/* You, facing all the others along a wall. */
static void drawScene(void)
{
    uint8_t glyph;

    showRow(RowScene, RowArt);
    atRow(RowScene);
    column = Margin + 2;
    putCode(GlyphYou);
    column += 9;
    for (glyph = GlyphGoblin; glyph <= GlyphSnake; ++glyph) {
        putCode(glyph | RED);
        ++column;
    }
    showRow(RowScene + 1, RowArt);
    atRow(RowScene + 1);
    for (column = Margin; column < COLUMNS - Margin;)
        putCode(GlyphFloor + TerrainWall);
}

void __fastcall__ openScreen(uint8_t colour, const char* heading, const char* help)
{
    clearPage();
    useMenuColours();
    drawLogo();
    drawScene();
    centreWide(RowHeading, colour, heading);
    drawRule(RowHelp - 1);
    centre(RowHelp, help);
}

/* Centres the text on up to three rows, breaking it between words where it can. */
static void __fastcall__ drawParagraph(uint8_t row, const char* text)
{
    static char line[TextWidth + 1];
    uint8_t rowsLeft;
    uint8_t length;

    for (rowsLeft = 3; rowsLeft && *text; --rowsLeft) {
        length = strlen(text);
        if (length > TextWidth) {
            for (length = TextWidth; length && text[length] != ' ';)
                --length;
            if (!length)
                length = TextWidth;
        }
        memcpy(line, text, length);
        line[length] = 0;
        centre(row++, line);
        text += length;
        if (*text == ' ')
            ++text;
    }
}

static void __fastcall__ drawAddress(uint8_t row)
{
    formatAddress(address);
    if (settings.room[0])
        strcat(strcat(address, "/"), settings.room);
    drawParagraph(row, address);
}

static uint8_t awaitKeyBriefly(void)
{
    inboxTail = inboxHead;
    doze(1);
    keepSounding();
    return takeKey();
}

static uint8_t __fastcall__ choose(const char* firstLabel, uint8_t chosen)
{
    static const char* labels[ChoiceCount];
    uint8_t choice;
    uint8_t key;

    labels[ChoiceJoin] = firstLabel;
    labels[ChoicePractice] = "P  Practise alone";
    labels[ChoiceAddress] = "H  Choose a host";
    setStepsPerSecond(6);
    for (;;) {
        for (choice = 0; choice < ChoiceCount; ++choice) {
            atRow(RowMenu + choice);
            column = 9;
            if (choice == chosen)
                ink = INVERSE;
            putCode(choice == chosen ? GlyphRight : 0);
            putCode(0);
            putText(labels[choice]);
            padTo(COLUMNS - 9);
        }
        forgetSteering();
        do {
            key = awaitKeyBriefly();
            if (key == KeyReturn || key == ' ')
                return chosen;
            if (key == KeyEscape)
                return ChoiceBack;
            for (choice = 0; choice < ChoiceCount; ++choice) {
                if (key == labels[choice][0] || key == (labels[choice][0] | 0x20))
                    return choice;
            }
            key = steer();
        } while (key != Up && key != Down);
        chosen = (chosen + (key == Down ? 1 : ChoiceCount - 1)) % ChoiceCount;
        playSound(SoundKey);
    }
}

uint8_t chooseAtTitle(void)
{
    openScreen(InkCream, "FIGHT OVER FUJINET", "Stick, WASD or arrows.  FIRE chooses");
    centre(RowBody, "Walk into a foe to fight it.");
    if (settings.host[0])
        drawAddress(RowBody + 2);
    return choose("J  Join the game", ChoiceJoin);
}

uint8_t __fastcall__ chooseAfterFault(uint8_t fault, const char* hostsWords)
{
    static const char* const headings[] = {"NO FUJINET",       "CONNECTION REFUSED", "HOST NOT REACHED",
                                           "HOST NOT REACHED", "NO NETWORK",         "NO ANSWER",
                                           "TURNED AWAY"};
    static const char* const advice[] = {
        "Nothing answers on the SIO port. Check the FujiNet's cable and power.",
        "No game is open at this address.",
        "Check the address, and the Wi-Fi.",
        "The FujiNet is still calling it, and may not answer for two minutes.",
        "The FujiNet is not on Wi-Fi.",
        "That is not a KillZone Studio host.",
    };

    openScreen(InkRed, headings[fault - 1], "ESC goes back");
    drawParagraph(RowBody, fault == FaultTurnedAway ? hostsWords : advice[fault - 1]);
    if (fault != FaultNoFujiNet && fault != FaultTurnedAway)
        drawAddress(RowBody + 2);
    playSound(SoundFault);
    return choose("T  Try again", fault == FaultNoFujiNet ? ChoicePractice : ChoiceJoin);
}

/* The field takes as many rows as it needs. */
static void __fastcall__ drawField(const char* text, uint8_t longest)
{
    uint8_t width = longest < TextWidth - 2 ? longest + 1 : TextWidth - 2;
    uint8_t length = strlen(text);
    uint8_t row = RowBody + 2;
    uint8_t at = 0;
    uint8_t end;

    while (at <= longest) {
        atRow(row++);
        column = (uint8_t)(COLUMNS - 2 - width) >> 1;
        ink = INVERSE;
        putCode(0);
        for (end = at + width; at < end; ++at) {
            if (at < length)
                putChar(text[at]);
            else
                putCode(at == length ? GlyphCaret : 0);
        }
        putCode(0);
    }
}

/* The character after this one, or before it, among those that the stick can enter. */
static char __fastcall__ turn(char character, uint8_t direction)
{
    static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ -:.0123456789";
    enum { Last = sizeof wheel - 2 };
    uint8_t place = Last;

    if (character >= 'a')
        character -= 'a' - 'A';
    while (place && wheel[place] != character)
        --place;
    if (direction == Up)
        return wheel[place == Last ? 0 : place + 1];
    return wheel[place ? place - 1 : Last];
}

static uint8_t __fastcall__ edit(char* text, uint8_t longest)
{
    uint8_t length = strlen(text);
    uint8_t key;
    uint8_t direction;

    centre(RowHelp - 2, "Stick: up, down change; right adds");
    setStepsPerSecond(10);
    forgetSteering();
    for (;;) {
        drawField(text, longest);
        do {
            key = awaitKeyBriefly();
            if (key != KeyNone)
                forgetSteeringKey();
            direction = steer();
        } while (key == KeyNone && direction == NoDirection);
        if (key == KeyReturn || key == KeyEscape)
            return key == KeyReturn;
        playSound(SoundKey);
        if (key == KeyNone) {
            key = length ? text[length - 1] : 'A';
            if (direction == Left) {
                key = KeyBackspace;
            } else if (direction != Right && length) {
                key = turn(key, direction);
                if (!--length && key == ' ')
                    key = turn(key, direction);
            }
        }
        if (key == KeyClear)
            length = 0;
        else if (key == KeyBackspace && length)
            --length;
        else if (key >= ' ' && key <= '|' && length < longest && (length || key != ' '))
            text[length++] = key;
        else
            playSound(SoundBump);
        text[length] = 0;
    }
}

static const char editingHelp[] = "FIRE or RETURN accepts.  ESC goes back";

uint8_t askAddress(void)
{
    const char* fault;

    openScreen(InkCream, "WHICH HOST?", editingHelp);
    centre(RowBody, "Its name or number, and :port if any");
    centre(RowMenu + 2, "SHIFT+DELETE clears it");
    address[0] = 0;
    if (settings.host[0])
        formatAddress(address);
    while (edit(address, LONGEST_ADDRESS)) {
        fault = setAddress(address);
        if (!fault)
            return 1;
        centre(RowMenu, fault);
        playSound(SoundFault);
    }
    return 0;
}

uint8_t askName(void)
{
    static char name[LONGEST_NAME + 1];

    if (!settings.name[0])
        recallName(settings.name);
    strcpy(name, settings.name);
    openScreen(InkCream, "YOUR NAME?", editingHelp);
    centre(RowBody, "The other players will see it.");
    if (!edit(name, LONGEST_NAME))
        return 0;
    if (strcmp(name, settings.name))
        keepName(name);
    strcpy(settings.name, name[0] ? name : "Atari");
    return 1;
}

void showCalling(void)
{
    openScreen(InkCream, "CALLING", "ESC goes back");
    drawAddress(RowBody);
    showRow(RowMenu - 1, RowArt);
}

void __fastcall__ showProgress(const char* text)
{
    centre(RowMenu + 1, text);
}

void animateCalling(void)
{
    static uint8_t drawnAt;
    uint8_t cell;

    if (drawnAt == tenths)
        return;
    drawnAt = tenths;
    atRow(RowMenu - 1);
    column = COLUMNS / 2 - 4;
    for (cell = 0; cell < 8; ++cell)
        putCode(cell == (drawnAt & 7) ? GlyphYou : GlyphFloor);
}
