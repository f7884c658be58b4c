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

#define WINS(who, code) { SAY(" " #who " wins!\n") return code; }
#define OPENING(X) X(2, House, -1) X(3, House, -1) X(7, Player, 0) X(11, Player, 0) X(12, House, -1)
#define AS_CASE(n, who, code) case n: WINS(who, code)

DICE_FUNCTION(throw, dice)
BEGIN
    PAIR(total)
    switch (total) BEGIN OPENING(AS_CASE) END
    SAY(" roll again\n")
    return total;
END

int main()
BEGIN
    SEED
    REPEAT UNTIL(GLUE(throw, dice)() <= 0)
END
