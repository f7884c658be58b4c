#include <stdio.h>
#include <string.h>

#define CAPACITY 5

int main(void)
{
    int stack[CAPACITY], count = 0, value;
    char word[32];

    while (scanf("%31s", word) == 1) {
        if (strcmp(word, "push") == 0) {
            scanf("%d", &value);
            if (count == CAPACITY)
                printf("Error: stack is full\n");
            else
                stack[count++] = value;
        } else if (strcmp(word, "pop") == 0) {
            if (count == 0)
                printf("Error: stack is empty\n");
            else
                printf("Popped %d\n", stack[--count]);
        } else if (strcmp(word, "top") == 0) {
            if (count == 0)
                printf("Error: stack is empty\n");
            else
                printf("Top: %d\n", stack[count - 1]);
        } else if (strcmp(word, "size") == 0) {
            printf("Size: %d\n", count);
        } else {
            printf("Error: unknown command\n");
        }
    }
    return 0;
}
