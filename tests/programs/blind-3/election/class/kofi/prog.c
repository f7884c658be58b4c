#include <stdio.h>
int main() {
    int A = 0, B = 0, C = 0, bad = 0; char in;
    while (scanf(" %c", &in) == 1) { if (in == 'A') A++; else if (in == 'B') B++; else if (in == 'C') C++; else bad++; }
    if (A + B + C + bad < 1) { puts("No votes were cast."); return 0; }
    printf("Alice - %d\nBob - %d\nCarol - %d\nSpoiled - %d\n", A, B, C, bad);
    if (A > B && A > C) puts("Alice is the winner.");
    else if (B > A && B > C) puts("Bob is the winner.");
    else if (C > A && C > B) puts("Carol is the winner.");
    else puts("All three candidates got the same number of votes, it is a tie.");
    return 0;
}
