#include <stdio.h>
#include <stdlib.h>
#include "list.h"
#define nx(p) ((p)->next)

Node *list_insert(Node *h, int v) {
    Node *a = 0, *b = h, *c = malloc(sizeof *c);
    while (b && b->value < v) a = b, b = nx(b);
    c->value = v; nx(c) = b;
    return a ? (nx(a) = c, h) : c;
}
Node *list_remove(Node *h, int v) {
    Node *a = 0, *b = h;
    while (b && b->value != v) a = b, b = nx(b);
    if (b) { if (a) nx(a) = nx(b); else h = nx(b); free(b); }
    return h;
}
Node *list_reverse(Node *h) {
    Node *a = 0, *b;
    while (h) b = nx(h), nx(h) = a, a = h, h = b;
    return a;
}
int list_length(const Node *h) { int n = 0; while (h) n++, h = nx(h); return n; }
void list_print(const Node *h) { printf("List:"); while (h) printf(" %d", h->value), h = nx(h); puts(""); }
void list_free(Node *h) { Node *a; while (h) a = nx(h), free(h), h = a; }
