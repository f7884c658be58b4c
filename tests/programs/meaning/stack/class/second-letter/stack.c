#include <stdio.h>

int main()
{
    char c[30];
    int st[5], i = 0, val;

    while (scanf("%s", c) != -1)
    {
        switch (c[0])
        {
            case 's':
                printf("Size: %d\n", i);
                break;
            case 't':
                if (i == 0) { printf("Error: stack is empty\n"); break; }
                printf("Top: %d\n", st[i-1]);
                break;
            case 'p':
                if (c[1] == 'u')
                {
                    scanf("%d", &val);
                    if (i == 5) { printf("Error: stack is full\n"); break; }
                    st[i] = val;
                    i++;
                    break;
                }
                if (i == 0) { printf("Error: stack is empty\n"); break; }
                i--;
                printf("Popped %d\n", st[i]);
                break;
        }
    }
    return 0;
}
