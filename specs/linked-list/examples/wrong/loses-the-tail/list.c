#include "list.h"

#include <stdio.h>
#include <stdlib.h>

Node *list_insert(Node *head, int value) {
    Node **link = &head;
    while (*link != NULL && (*link)->value < value) {
        link = &(*link)->next;
    }
    Node *node = malloc(sizeof *node);
    node->value = value;
    node->next = NULL;
    *link = node;
    return head;
}

Node *list_remove(Node *head, int value) {
    for (Node **link = &head; *link != NULL; link = &(*link)->next) {
        if ((*link)->value == value) {
            Node *gone = *link;
            *link = gone->next;
            free(gone);
            break;
        }
    }
    return head;
}

Node *list_reverse(Node *head) {
    Node *reversed = NULL;
    while (head != NULL) {
        Node *next = head->next;
        head->next = reversed;
        reversed = head;
        head = next;
    }
    return reversed;
}

int list_length(const Node *head) {
    int length = 0;
    for (; head != NULL; head = head->next) {
        length++;
    }
    return length;
}

void list_print(const Node *head) {
    printf("List:");
    for (; head != NULL; head = head->next) {
        printf(" %d", head->value);
    }
    printf("\n");
}

void list_free(Node *head) {
    while (head != NULL) {
        Node *next = head->next;
        free(head);
        head = next;
    }
}
