/*
 * Stack assignment
 * Holds up to five integers.
 */
#include <stdio.h>
#include <string.h>

struct Stack {
  int items[5];
  int length;
};

int main(void) {
  struct Stack my = {{0}, 0};
  char action[30];
  int status = scanf("%29s", action);

  while (status == 1) {
    if (strcmp(action, "push") == 0) {
      int newItem = 0;
      scanf("%d", &newItem);
      if (my.length != 5) {
        my.items[my.length] = newItem;
        my.length += 1;
        printf("Pushed %d\n", newItem);
      } else {
        printf("Error: stack is full\n");
      }
    } else if (strcmp(action, "size") == 0) {
      printf("Size: %d\n", my.length);
    } else if (strcmp(action, "top") == 0 && my.length > 0) {
      printf("Top: %d\n", my.items[my.length - 1]);
    } else if (strcmp(action, "pop") == 0 && my.length > 0) {
      my.length -= 1;
      printf("Popped %d\n", my.items[my.length]);
    } else if (strcmp(action, "top") == 0 || strcmp(action, "pop") == 0) {
      printf("Error: stack is empty\n");
    } else {
      printf("Error: unknown command\n");
    }
    status = scanf("%29s", action);
  }
  return 0;
}
