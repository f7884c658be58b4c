// Lab 6. Everything is recursive because we just did recursion in class :)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

int main() {
  Node* l = NULL;
  char w[20];
  int x;
  while (scanf("%19s", w) == 1) {
    if (!strcmp(w, "add") && scanf("%d", &x) == 1) l = list_insert(l, x);
    if (!strcmp(w, "remove") && scanf("%d", &x) == 1) l = list_remove(l, x);
    if (!strcmp(w, "print")) list_print(l);
    if (!strcmp(w, "length")) printf("Length: %i\n", list_length(l));
  }
  list_free(l);
}

Node* list_insert(Node* l, int x) {
  if (l && l->value < x) {
    l->next = list_insert(l->next, x);
    return l;
  }
  Node* n = malloc(sizeof(Node));
  *n = (Node){.value = x, .next = l};
  return n;
}

Node* list_remove(Node* l, int x) {
  if (!l) return NULL;
  if (l->value == x) {
    Node* tail = l->next;
    free(l);
    return tail;
  }
  l->next = list_remove(l->next, x);
  return l;
}

Node* reverse(Node* l, Node* acc) {
  if (!l) return acc;
  Node* tail = l->next;
  l->next = acc;
  return reverse(tail, l);
}

Node* list_reverse(Node* l) { return reverse(l, NULL); }

int list_length(const Node* l) { return l ? 1 + list_length(l->next) : 0; }

void show(const Node* l) {
  if (!l) { puts(""); return; }
  printf(" %i", l->value);
  show(l->next);
}

void list_print(const Node* l) { fputs("List:", stdout); show(l); }

void list_free(Node* l) {
  if (l) { list_free(l->next); free(l); }
}
