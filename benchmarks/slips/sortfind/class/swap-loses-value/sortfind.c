#include <stdio.h>

int main()
{
    int list[100];
    int size, target, i, j, smallest, temp;

    scanf("%d", &size);
    for (i = 0; i < size; i++)
    {
        scanf("%d", &list[i]);
    }
    scanf("%d", &target);

    // selection sort
    for (i = 0; i < size - 1; i++)
    {
        smallest = i;
        for (j = i + 1; j < size; j++)
        {
            if (list[j] < list[smallest])
                smallest = j;
        }
        temp = list[i];
        list[i] = list[smallest];
        list[smallest] = list[i];
    }

    printf("Sorted:");
    for (i = 0; i < size; i++)
    {
        printf(" %d", list[i]);
    }
    printf("\n");

    for (i = 0; i < size; i++)
    {
        if (list[i] == target)
        {
            printf("Found at position %d\n", i + 1);
            return 0;
        }
    }
    printf("Not found\n");
    return 0;
}
