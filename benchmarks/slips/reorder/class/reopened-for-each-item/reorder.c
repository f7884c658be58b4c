#include <stdio.h>

void start_order(void) {
  FILE *f = fopen("order.txt", "w");
  fclose(f);
}

void add_to_order(char what[], int amount) {
  FILE *f = fopen("order.txt", "w");
  fprintf(f, "%s %d\n", what, amount);
  fclose(f);
}

int main(void) {
  char source[100], what[100];
  int have, seen = 0, wanted = 0;

  printf("Which file has the stock? ");
  scanf("%99s", source);
  FILE *stock = fopen(source, "r");
  if (stock == NULL) {
    printf("Sorry, cannot open that file\n");
    return 0;
  }

  start_order();
  while (fscanf(stock, "%99s%d", what, &have) != EOF) {
    seen += 1;
    if (have >= 10) continue;
    add_to_order(what, 20 - have);
    wanted += 1;
  }
  fclose(stock);

  printf("Read %d items\n", seen);
  printf("Need to order %d items\n", wanted);
  return 0;
}
