// A seed of 1156 wins 10 straight games.

#include <iostream>
#include <cstdlib>
#include <sstream>
#include <string>

static int rolldie()
{
    int bits;

    do
        bits = rand() & 7;      /* same as % 8 */
    while (bits >= 6);
    return bits + 1;
}

static unsigned read_seed()
{
    std::string line;
    unsigned value = 0;

    std::cout << "Enter seed value: " << std::flush;
    if (!std::getline(std::cin, line) || !(std::istringstream(line) >> value)) {
        std::cerr << "that is not a number\n";
        exit(1);
    }
    return value;
}

static bool is_natural(int n) { return n == 7 || n == 11; }
static bool is_craps(int n)   { return n == 2 || n == 3 || n == 12; }

static int throwdice(int point)
{
    int first = rolldie();
    int second = rolldie();
    int n = first + second;

    std::cout << "Player rolled " << first << " + " << second << " = " << n << " ";
    if (n == point || n == 11 || (!point && is_natural(n)))
        return 0;
    if (point ? n == 7 : is_craps(n))
        return -1;
    return n;
}

static void play_game()
{
    int point = 0, outcome;

    while ((outcome = throwdice(point)) > 0) {
        std::cout << "roll again\n";
        if (!point)
            point = outcome;
    }
    std::cout << (outcome == 0 ? "Player wins!\n" : "House wins!\n");
}

static bool wants_more()
{
    std::string line;
    char reply = 'n';

    std::cout << "Play again? " << std::flush;
    if (std::getline(std::cin, line))
        std::istringstream(line) >> reply;
    return reply == 'y';
}

int main()
{
    srand(read_seed());
    do
        play_game();
    while (wants_more());
    return EXIT_SUCCESS;
}
