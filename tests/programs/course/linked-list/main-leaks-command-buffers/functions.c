#include <stdio.h>
#include <stdlib.h>

#include "list.h"

Node *list_insert(Node *head, int value)
{
    if (head == NULL || head->value >= value)
    {
        Node *n = malloc(sizeof(Node));
        if (n == NULL)
        {
            return head;
        }
        n->value = value;
        n->next = head;
        return n;
    }
    else
    {
        head->next = list_insert(head->next, value);
        return head;
    }
}

Node *list_remove(Node *head, int value)
{
    Node *trail = NULL;
    for (Node *ptr = head; ptr != NULL; ptr = ptr->next)
    {
        // Found it at the front
        if (ptr->value == value && trail == NULL)
        {
            Node *new_head = ptr->next;
            free(ptr);
            return new_head;
        }
        // Found it later on
        if (ptr->value == value)
        {
            trail->next = ptr->next;
            free(ptr);
            return head;
        }
        trail = ptr;
    }
    return head;
}

Node *list_reverse(Node *head)
{
    Node *reversed = NULL;
    int n = list_length(head);
    for (int i = 0; i < n; i++)
    {
        Node *ptr = head;
        head = ptr->next;
        ptr->next = reversed;
        reversed = ptr;
    }
    return reversed;
}

int list_length(const Node *head)
{
    int nodes = 0;
    for (const Node *ptr = head; ptr != NULL; ptr = ptr->next)
    {
        nodes++;
    }
    return nodes;
}

void list_print(const Node *head)
{
    printf("List:");
    for (const Node *ptr = head; ptr != NULL; ptr = ptr->next)
    {
        printf(" %i", ptr->value);
    }
    printf("\n");
}

void list_free(Node *head)
{
    Node *ptr = head;
    while (ptr != NULL)
    {
        Node *next = ptr->next;
        free(ptr);
        ptr = next;
    }
}
