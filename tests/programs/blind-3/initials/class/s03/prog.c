#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main(void) {
    char line[128];
    printf("Name: "); fgets(line, 128, stdin);
    printf("Initials:");
    for (char *w = strtok(line, " \n"); w; w = strtok(NULL, " \n")) printf(" %c.", toupper(*w));
    puts("");
    return 0;
}
