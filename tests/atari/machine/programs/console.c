/* What an ordinary cc65 program asks of the OS: printf, fgets, conio and cgetc. */
#include <conio.h>
#include <stdio.h>

static char name[80];

int main(void)
{
    unsigned char line;
    char key;

    for (line = 1; line <= 26; ++line)
        printf("Line %u squared is %u\n", line, line * line);
    gotoxy(30, 3);
    printf("This runs past the margin and pushes the rows below it down.\n");
    gotoxy(0, 23);
    for (line = 0; line < 13; ++line)
        printf("long line.");
    printf("\na\tb\nName? ");
    fgets(name, sizeof name, stdin);
    printf("Hello, %s", name);
    revers(1);
    cputsxy(30, 0, "conio");
    revers(0);
    gotoxy(0, 23);
    while ((key = cgetc()) != '.')
        cputc(key);
    return 0;
}
