// roll.cpp, section 5001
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
        std::cerr << "that is not a number" << std::endl;
        exit(1);
    }
    return value;
}

static void show_pair()
{
    int first = rolldie();
    int second = rolldie();

    std::cout << "Player rolled " << first << " + " << second << " = " << first + second << std::endl;
}

int main()
{
    srand(read_seed());
    for (int k = 0; k != 5; k++)
        show_pair();
    return EXIT_SUCCESS;
}
