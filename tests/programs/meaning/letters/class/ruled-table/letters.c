#include <stdio.h>

void rule(void)
{
    for (int i = 0; i < 16; i++) putchar('-');
    putchar('\n');
}

int position(int c)
{
    if ('a' <= c && c <= 'z') return c - 'a';
    if ('A' <= c && c <= 'Z') return c - 'A';
    return 26;   /* the junk bin */
}

int main(void)
{
    long bin[27] = {0}, most = 0;
    int c, i;

    while ((c = getc(stdin)) != EOF) ++bin[position(c)];
    for (i = 0; i < 26; ++i) if (bin[i] > most) most = bin[i];

    if (most == 0) { printf("No letters found.\n"); return 0; }

    printf("Letter | Count\n");
    rule();
    for (i = 0; i < 26; ++i)
        if (bin[i]) printf("%-6c | %5ld\n", 'a' + i, bin[i]);
    rule();

    i = 0;
    while (bin[i] != most) ++i;
    printf("Most common letter: %c\n", 'a' + i);
    return 0;
}
