#include <stdio.h>
#include <stdlib.h>

#define BEGIN {
#define END }
#define REPEAT do {
#define UNTIL(c) } while (!(c));
#define GLUE(a, b) a##b
#define DICE_FUNCTION(verb, noun) int GLUE(verb, noun)()
#define DIE GLUE(roll, die)()
#define TEXT(words) #words
#define SAY(...) printf(__VA_ARGS__);
#define SEED { int s_ = 0; SAY(TEXT(Enter seed value:) " ") scanf("%d", &s_); srand(s_); }
#define PAIR(sum) int a_ = DIE; int b_ = DIE; int sum = a_ + b_; \
    SAY(TEXT(Player rolled) " %d + %d = %d", a_, b_, sum)

#if 0
int rolldie() { return 1 + rand() % 6; }
#endif

DICE_FUNCTION(roll, die)
BEGIN
    int n;
    REPEAT n = 1 + rand() % 8; UNTIL(n <= 6)
    return n;
END

#define FIVE(x) x x x x x

int main()
BEGIN
    SEED
    FIVE(BEGIN PAIR(total) SAY("\n") END)
END
