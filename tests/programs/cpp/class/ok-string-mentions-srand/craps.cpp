#include <iostream>
#include <cstdlib>
#include <sstream>
#include <string>

int throwdice();

static int rolldie()
{
    int bits;

    do
        bits = rand() & 7;      /* was: rand()%6 + 1 */
    while (bits >= 6);
    return bits + 1;
}

static unsigned read_seed()
{
    std::string line;
    unsigned value = 0;

    std::cout << "Enter seed value: " << std::flush;
    if (!std::getline(std::cin, line) || !(std::istringstream(line) >> value)) {
        std::cerr << "srand(seed) needs a whole number" << std::endl;
        exit(1);
    }
    return value;
}

static bool is_natural(int n) { return n == 7 || n == 11; }
static bool is_craps(int n)   { return n == 2 || n == 3 || n == 12; }

int throwdice()
{
    int first = rolldie();
    int second = rolldie();
    int n = first + second;

    std::cout << "Player rolled " << first << " + " << second << " = " << n << " ";
    if (is_natural(n))
        return 0;
    if (is_craps(n))
        return -1;
    return n;
}

int main()
{
    int outcome;

    srand(read_seed());
    while ((outcome = throwdice()) > 0)
        std::cout << "roll again" << std::endl;
    std::cout << (outcome == 0 ? "Player wins!" : "House wins!") << std::endl;
    return EXIT_SUCCESS;
}
