#include "settings.h"

struct Settings settings = {
    {'K', 'Z', '-', 'S', 'E', 'T', 'T', 'I', 'N', 'G', 'S', '-', '1', ':'}, "", USUAL_PORT, ""};

void main(void)
{
    for (;;) {
    }
}
