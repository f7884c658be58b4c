#include <stdio.h>
int main() {
    int number, digits = 0, sum = 0, result = 0, temp;
    printf("Enter a number:"); scanf("%d", &number);
    temp = number;
    if (temp == 0) digits = 1;
    while (temp > 0) { digits++; temp /= 10; }
    temp = number;
    while (temp > 0) {
        int r = temp % 10, m = 1;
        for (int i = 1; i <= digits; i++) m = m * r;
        result += m; sum += r; temp /= 10;
    }
    printf("test: result=%d\n", result);
    printf("Digits: %d\nSum of digets: %d\n", digits, sum);
    if (result != number) printf("%d is not a armstong number\n", number);
    else printf("%d is a armstong number\n", number);
    return 0;
}
