#include "list.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef Node *Link;

Link makeNode(int v, Link n)
{
  Link x = (Link) malloc(sizeof(Link));
  x->value = v;
  x->next = n;
  return x;
}

Link list_insert(Link head, int v)
{
  Link t;
  if (head == NULL) return makeNode(v, NULL);
  if (v < head->value) return makeNode(v, head);
  for (t = head; t->next != NULL; t = t->next)
    if (v < t->next->value) break;
  t->next = makeNode(v, t->next);
  return head;
}

Link list_remove(Link head, int v)
{
  Link t, p;
  for (t = head, p = NULL; t != NULL; p = t, t = t->next)
    if (t->value == v)
      {
        if (t == head) head = t->next;
        else p->next = t->next;
        free(t);
        return head;
      }
  return head;
}

Link list_reverse(Link head)
{
  Link t, y = head, r = NULL;
  while (y != NULL)
    { t = y->next; y->next = r; r = y; y = t; }
  return r;
}

int list_length(const Node *head)
{
  int k;
  for (k = 0; head != NULL; head = head->next) k++;
  return k;
}

void list_print(const Node *head)
{
  printf("List:");
  for ( ; head != NULL; head = head->next) printf(" %d", head->value);
  printf("\n");
}

void list_free(Link head)
{
  Link t;
  while (head != NULL)
    { t = head->next; free(head); head = t; }
}

int main(int argc, char *argv[])
{
  Link head = NULL;
  char c[10];
  int v;
  while (scanf("%9s", c) == 1)
    switch (c[0])
      {
      case 'a': scanf("%d", &v); head = list_insert(head, v); break;
      case 'r': scanf("%d", &v); head = list_remove(head, v); break;
      case 'p': list_print(head); break;
      case 'l': printf("Length: %d\n", list_length(head)); break;
      }
  list_free(head);
  return 0;
}
