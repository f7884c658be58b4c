#include <stdio.h>
#include <string.h>

int doPush(int s[], int count){
  int e;
  scanf("%d", &e);
  if (count == 5){
    printf("Cannot push, stack full.\n");
    return count;
  }
  s[count] = e;
  return count + 1;
}

void doPop(int s[], int count){
  if (count == 0) printf("Cannot pop, stack empty.\n");
  else {
    count--;
    printf("Popped value: %d\n", s[count]);
  }
}

void doTop(int s[], int count){
  if (count == 0) printf("No top, stack empty.\n");
  else printf("Top value: %d\n", s[count-1]);
}

int main(){
  int s[5] = {0}, count = 0;
  char userInput[80];
  while (scanf("%s", userInput) == 1){
    if (strcmp(userInput, "push") == 0) count = doPush(s, count);
    else if (strcmp(userInput, "pop") == 0) doPop(s, count);
    else if (strcmp(userInput, "top") == 0) doTop(s, count);
    else if (strcmp(userInput, "size") == 0) printf("Stack size: %d\n", count);
    else printf("Unknown command.\n");
  }
}
