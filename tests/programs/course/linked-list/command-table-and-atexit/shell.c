#include "list.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Node *the_list;

static int number(void) {
  int n = 0;
  return scanf("%d", &n) == 1 ? n : 0;
}

static void on_add(void) { the_list = list_insert(the_list, number()); }
static void on_remove(void) { the_list = list_remove(the_list, number()); }
static void on_print(void) { list_print(the_list); }
static void on_length(void) { printf("Length: %d\n", list_length(the_list)); }
static void clean_up(void) { list_free(the_list); }

static const struct {
  const char *name;
  void (*handler)(void);
} table[] = {{"add", on_add}, {"remove", on_remove}, {"print", on_print}, {"length", on_length}};

int main(void) {
  atexit(clean_up); // runs by itself when main() ends
  for (char word[32]; scanf("%31s", word) == 1;)
    for (size_t i = 0; i < sizeof table / sizeof *table; i++)
      if (strcmp(word, table[i].name) == 0)
        table[i].handler();
  return 0;
}
