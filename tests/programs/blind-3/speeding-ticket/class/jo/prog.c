#include <stdio.h>
int fine(int n) { if (n > 25) return 300; if (n > 10) return 150; return 75; }
int main() {
    int a, b;
    printf("Limit (mph): "); scanf("%d", &a);
    printf("Clocked at (mph): "); scanf("%d", &b);
    if (b < 0) printf("Sorry, that speed makes no sense.\n");
    else if (b <= a) printf("Ticket: no\n");
    else {
        printf("Ticket: yes\nMph over: %d\nAmount due: $%d\n", b - a, fine(b - a));
        if (b - a > 25) printf("Suspended: yes\n");
    }
    printf("Goodbye.\n");
    return 0;
}
