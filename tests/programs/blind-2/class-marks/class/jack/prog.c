#include <stdio.h>
#include <string.h>
int main() {
    int num, g, max = -1, good = 0, sum = 0; char s[32], maxname[32] = "";
    printf("How many students? ");
    scanf("%d", &num);
    if (num <= 0) { printf("\nno students entered\n"); return 0; }
    printf("\n");
    for (int i = 0; i < num; i++) {
        scanf("%31s %d", s, &g);
        printf("%d. %s: %d (%s)\n", i + 1, s, g, g >= 50 ? "pass" : "fail");
        sum += g; good += g >= 50;
        if (g > max) { max = g; strcpy(maxname, s); }
    }
    printf("number passed = %d\ntop student = %s (%d)\navarage = %.1f\n", good, maxname, max, (float)sum / num);
    return 0;
}
