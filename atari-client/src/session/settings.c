#include "settings.h"

#include "text.h"

#include <string.h>

struct Settings settings = {{'K', 'Z', '-', 'S', 'E', 'T', 'T', 'I', 'N', 'G', 'S', '-', '1', ':'},
                            "",
                            USUAL_PORT,
                            "",
                            {'K', 'Z', '-', 'R', 'O', 'O', 'M', ':'},
                            ""};

void __fastcall__ formatAddress(char* text)
{
    text += strlen(strcpy(text, settings.host));
    *text = ':';
    formatNumber(text + 1, settings.port);
}

const char* __fastcall__ parseNumber(const char* text, uint16_t* number)
{
    uint16_t value = 0;
    uint8_t digit;

    for (; (digit = *text - '0') <= 9; ++text) {
        if (value > 6553 || (value == 6553 && digit > 5)) {
            value = 0;
            break;
        }
        value = value * 10 + digit;
    }
    *number = value;
    return text;
}

static uint8_t __fastcall__ suitsHost(char character)
{
    return (uint8_t)((character | 0x20) - 'a') < 26 || (uint8_t)(character - '0') < 10 || character == '.' ||
           character == '-' || character == '_';
}

const char* __fastcall__ setAddress(const char* text)
{
    uint16_t port = USUAL_PORT;
    uint8_t length = 0;

    while (suitsHost(text[length]))
        ++length;
    if (!length || (text[length] && text[length] != ':'))
        return "Use letters, digits, dots and hyphens.";
    if (length > LONGEST_HOST)
        return "A host's name may have 61 characters.";
    if (text[length] && (*parseNumber(text + length + 1, &port) || !port))
        return "The port must be from 1 to 65535.";
    memcpy(settings.host, text, length);
    settings.host[length] = settings.room[0] = 0;
    settings.port = port;
    return 0;
}
