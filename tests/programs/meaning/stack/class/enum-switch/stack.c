#include <stdio.h>
#include <string.h>

enum { PUSH, POP, TOP, SIZE, OTHER };

int lookup(const char *text)
{
    const char *names[] = { "push", "pop", "top", "size" };
    int k = 0;
    while (k < OTHER && strcmp(text, names[k]) != 0)
        k++;
    return k;
}

void complain(const char *about)
{
    printf("Error: %s\n", about);
}

int main(void)
{
    int slots[6]; // I don't use slot 0
    int height = 0, incoming;
    char text[64];

    while (scanf("%63s", text) > 0)
    {
        switch (lookup(text))
        {
        case PUSH:
            scanf("%d", &incoming);
            if (height == 5) complain("stack is full");
            else slots[++height] = incoming;
            break;
        case POP:
            if (!height) complain("stack is empty");
            else printf("Popped %d\n", slots[height--]);
            break;
        case TOP:
            if (!height) complain("stack is empty");
            else printf("Top: %d\n", slots[height]);
            break;
        case SIZE:
            printf("Size: %d\n", height);
            break;
        default:
            complain("unknown command");
        }
    }
    return 0;
}
