#include <stdio.h>
int main() {
    int number, acc = 0;
    printf("Enter a postive interger: ");
    scanf("%d", &number);
    if (number <= 0) { printf("error, %d is not a positive number\n", number); return 0; }
    for (int i = 1; i < number; i++) if (number % i == 0) acc += i;
    if (acc != number) printf("%d is NOT a perfect number\n", number);
    else printf("%d IS a perfect number\n", number);
    printf("(sum of proper divisors = %d)\n", acc);
    return 0;
}
