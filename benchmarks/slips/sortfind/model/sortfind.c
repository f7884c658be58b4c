#include <stdio.h>

int main(void)
{
    int a[50], n, wanted, place = 0;

    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    scanf("%d", &wanted);

    for (int i = 1; i < n; i++) {
        int value = a[i], j = i;
        for (; j > 0 && a[j - 1] > value; j--)
            a[j] = a[j - 1];
        a[j] = value;
    }
    printf("Sorted:");
    for (int i = 0; i < n; i++)
        printf(" %d", a[i]);
    printf("\n");

    for (int i = 0; i < n && place == 0; i++)
        if (a[i] == wanted)
            place = i + 1;
    if (place > 0)
        printf("Found at position %d\n", place);
    else
        printf("Not found\n");
    return 0;
}
