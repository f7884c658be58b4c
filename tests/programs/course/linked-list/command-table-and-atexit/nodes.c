#include "list.h"
#include <stdio.h>
#include <stdlib.h>

/** Makes a node that goes in front of rest. */
Node *cons(int first, Node *rest) {
  Node *cell = malloc(sizeof(Node));
  if (!cell) {
    perror("malloc");
    abort();
  }
  cell->value = first;
  cell->next = rest;
  return cell;
}

/** Sorted insert. */
Node *list_insert(Node *head, int value) {
  Node *smaller = NULL;
  for (Node *c = head; c && c->value < value; c = c->next)
    smaller = c;
  if (!smaller)
    return cons(value, head);
  smaller->next = cons(value, smaller->next);
  return head;
}

/** Deletes the first match. */
Node *list_remove(Node *head, int value) {
  Node start = {.next = head};
  for (Node *c = &start; c->next; c = c->next) {
    Node *candidate = c->next;
    if (candidate->value == value) {
      c->next = candidate->next;
      candidate->next = NULL;
      list_free(candidate);
      break;
    }
  }
  return start.next;
}

/** Builds a backwards copy and frees the original. */
Node *list_reverse(Node *head) {
  Node *copy = NULL;
  for (Node *c = head; c; c = c->next)
    copy = cons(c->value, copy);
  list_free(head);
  return copy;
}

int list_length(const Node *head) {
  size_t total = 0;
  for (const Node *c = head; c; c = c->next)
    ++total;
  return (int)total;
}

void list_print(const Node *head) {
  printf("%s", "List:");
  for (const Node *c = head; c; c = c->next)
    printf("%c%d", ' ', c->value);
  puts("");
  fflush(stdout);
}

void list_free(Node *head) {
  for (Node *following; head; head = following) {
    following = head->next;
    free(head);
  }
}
