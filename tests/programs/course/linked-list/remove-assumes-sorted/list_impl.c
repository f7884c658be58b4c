#include "list.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Node *prev;
    Node *curr;
} Position;

// Finds the first node that is >= target. Shared by insert and remove,
// and faster than searching the whole list.
static Position seek(Node *head, int target) {
    Position pos = { NULL, head };
    while (pos.curr && pos.curr->value < target) {
        pos.prev = pos.curr;
        pos.curr = pos.curr->next;
    }
    return pos;
}

// O(n)
Node *list_insert(Node *head, int value) {
    Position pos = seek(head, value);
    Node *n = malloc(sizeof(Node));
    if (!n) return head;
    n->value = value;
    n->next = pos.curr;
    if (!pos.prev) return n;
    pos.prev->next = n;
    return head;
}

// O(n)
Node *list_remove(Node *head, int value) {
    Position pos = seek(head, value);
    if (!pos.curr || pos.curr->value != value) return head;
    if (pos.prev) pos.prev->next = pos.curr->next;
    else head = pos.curr->next;
    free(pos.curr);
    return head;
}

// O(n)
Node *list_reverse(Node *head) {
    Position pos = { NULL, head };
    while (pos.curr) {
        Node *ahead = pos.curr->next;
        pos.curr->next = pos.prev;
        pos = (Position){ pos.curr, ahead };
    }
    return pos.prev;
}

int list_length(const Node *head) {
    int n = 0;
    for (; head; head = head->next) ++n;
    return n;
}

void list_print(const Node *head) {
    printf("List:");
    for (; head; head = head->next) printf(" %d", head->value);
    putchar('\n');
}

void list_free(Node *head) {
    if (!head) return;
    list_free(head->next);
    free(head);
}
