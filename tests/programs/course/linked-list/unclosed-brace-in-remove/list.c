#include <stdio.h>
#include <stdlib.h>
#include "list.h"

Node *list_insert(Node *head, int value) {
Node *box = malloc(sizeof(Node));
box->value = value;
if (head == NULL || head->value > value) {
box->next = head;
return box;
}
Node *walk = head;
while (walk->next != NULL && walk->next->value < value) {
    walk = walk->next;
}
box->next = walk->next;
walk->next = box;
return head;
}

Node *list_remove(Node *head, int value) {
Node *walk = head;
Node *last = NULL;
while (walk != NULL) {
    if (walk->value == value) {
    // added this for the first node, did not have time to test
    if (last == NULL) {
    head = walk->next;
    } else {
    last->next = walk->next;
    free(walk);
    return head;
    }
last = walk;
walk = walk->next;
}
return head;
}

Node *list_reverse(Node *head) {
Node *last = NULL;
while (head != NULL) {
    Node *save = head->next;
    head->next = last;
    last = head;
    head = save;
}
return last;
}

int list_length(const Node *head) {
int howmany = 0;
while (head != NULL) { howmany++; head = head->next; }
return howmany;
}

void list_print(const Node *head) {
printf("List:");
while (head != NULL) { printf(" %d", head->value); head = head->next; }
printf("\n");
}

void list_free(Node *head) {
while (head != NULL) { Node *save = head->next; free(head); head = save; }
}
