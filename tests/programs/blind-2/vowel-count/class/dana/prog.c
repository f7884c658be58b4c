#include <stdio.h>
int main(void) {
    int c, v = 0, k = 0;
    for (c = getchar(); c != EOF; c = getchar()) {
        if (c >= 'A' && c <= 'Z') c += 32;
        if (c < 'a' || c > 'z') continue;
        if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') v++; else k++;
    }
    if (v == 0 && k == 0) puts("No letters found.");
    else {
        printf("Vowels: %d\n", v);
        printf("Consonants: %d\n", k);
        puts(v == k ? "Equal numbers of both." : v > k ? "More vowels than consonants." : "More consonants than vowels.");
    }
    return 0;
}
