#include <stdio.h>
#include <string.h>

#define LIMIT 5

int isFull(int n)  { return n == LIMIT - 1; }
int isEmpty(int n) { return n == 0; }
int same(char a[], char b[]) { return strcmp(a, b) == 0; }

int main(void)
{
    int box[LIMIT];
    int n = 0;
    char in[32];

    while (scanf("%31s", in) == 1) {
        if (same(in, "top")) {
            if (!isEmpty(n)) printf("Top: %d\n", box[n - 1]);
            else             printf("Error: stack is empty\n");
        }
        else if (same(in, "pop")) {
            if (!isEmpty(n)) printf("Popped %d\n", box[--n]);
            else             printf("Error: stack is empty\n");
        }
        else if (same(in, "push")) {
            int k;
            scanf("%d", &k);
            if (!isFull(n)) box[n++] = k;
            else            printf("Error: stack is full\n");
        }
        else if (same(in, "size")) printf("Size: %d\n", n);
        else printf("Error: unknown command\n");
    }
}
