/* list.c - a sorted singly linked list of ints */
#include <stdio.h>
#include <stdlib.h>

#include "list.h"

static Node *new_node(int value, Node *next)
{
    Node *node = malloc(sizeof *node);
    if (node == NULL) {
        fprintf(stderr, "out of memory\n");
        exit(EXIT_FAILURE);
    }
    node->value = value;
    node->next = next;
    return node;
}

Node *list_insert(Node *head, int value)
{
    if (head == NULL || value < head->value)
        return new_node(value, head);

    Node *before = head;
    while (before->next != NULL && before->next->value <= value)
        before = before->next;
    before->next = new_node(value, before->next);
    return head;
}

Node *list_remove(Node *head, int value)
{
    Node *before = NULL;
    for (Node *node = head; node != NULL; before = node, node = node->next) {
        if (node->value != value)
            continue;
        if (before == NULL)
            head = node->next;
        else
            before->next = node->next;
        free(node);
        break;
    }
    return head;
}

Node *list_reverse(Node *head)
{
    Node *done = NULL;
    while (head != NULL) {
        Node *rest = head->next;
        head->next = done;
        done = head;
        head = rest;
    }
    return done;
}

int list_length(const Node *head)
{
    int count = 0;
    for (; head != NULL; head = head->next)
        count++;
    return count;
}

void list_print(const Node *head)
{
    printf("List:");
    for (; head != NULL; head = head->next)
        printf(" %d", head->value);
    printf("\n");
}

void list_free(Node *head)
{
    while (head != NULL) {
        Node *rest = head->next;
        free(head);
        head = rest;
    }
}
