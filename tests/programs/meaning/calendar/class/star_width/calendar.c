#include <stdio.h>

int ask(const char *question) {
    int answer;
    printf("%s: ", question);
    scanf("%d", &answer);
    return answer;
}

void show(int last, int wd) {
    printf("\n Su Mo Tu We Th Fr Sa\n%*d", 3 * wd, 1);
    for (int d = 2; d <= last; d++) {
        wd = wd % 7 + 1;
        printf(wd == 1 ? "\n%3d" : "%3d", d);
    }
    printf("\n");
}

int main(void) {
    int last = ask("Days in the month");
    int wd = ask("Starting weekday (1=Sun, 7=Sat)");
    show(last, wd);
    return 0;
}
