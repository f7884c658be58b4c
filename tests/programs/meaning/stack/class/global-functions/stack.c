#include <stdio.h>
#include <string.h>

int data[5];
int top = -1;

void push(int item) {
    if (top >= 4) {
        printf("Error: stack is full\n");
        return;
    }
    top++;
    data[top] = item;
}

void pop() {
    if (top < 0) {
        printf("Error: stack is empty\n");
        return;
    }
    printf("Popped %d\n", data[top]);
    top--;
}

void peek() {
    if (top < 0) {
        printf("Error: stack is empty\n");
        return;
    }
    printf("Top: %d\n", data[top]);
}

int main() {
    char command[100];
    int item;
    while (scanf("%99s", command) != EOF) {
        if (!strcmp(command, "push")) {
            scanf("%d", &item);
            push(item);
        }
        else if (!strcmp(command, "pop")) pop();
        else if (!strcmp(command, "top")) peek();
        else if (!strcmp(command, "size")) printf("Size: %d\n", top + 1);
        else printf("Error: unknown command\n");
    }
    return 0;
}
