#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main() {
    char buf[99];
    printf("enter you're full name: "); fgets(buf, 99, stdin);
    int len = strlen(buf);
    printf("len is %d\n", len);
    printf("intials: ");
    for (int i = 0; i < len; i++)
        if (!isspace(buf[i]) && (!i || isspace(buf[i - 1]))) { putchar(toupper(buf[i])); putchar('.'); }
    return 0;
}
