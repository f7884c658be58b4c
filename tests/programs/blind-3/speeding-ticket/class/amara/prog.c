#include <stdio.h>
int main() {
    int l, s, fine;
    printf("What is the posted limit? ");
    scanf("%d", &l);
    printf("How fast were you going? ");
    scanf("%d", &s);
    if (s < 0) printf("Error: a speed can't be negative\n");
    else if (s <= l) printf("You were not speeding. Drive safe!\n");
    else {
        if (s - l > 25) fine = 300; else if (s - l > 10) fine = 150; else fine = 75;
        printf("You were %d mph too fast and get a $%d ticket.\n", s - l, fine);
        if (s - l > 25) printf("Your license has been suspended.\n");
    }
    return 0;
}
