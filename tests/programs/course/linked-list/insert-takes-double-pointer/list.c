#include <stdio.h>
#include <stdlib.h>
#include "list.h"

void list_insert(Node** head_ref, int new_data)
{
    if (*head_ref != NULL && (*head_ref)->value < new_data) {
        list_insert(&(*head_ref)->next, new_data);
        return;
    }
    struct node* new_node = (struct node*)malloc(sizeof(struct node));
    new_node->value = new_data;
    new_node->next = (*head_ref);
    (*head_ref) = new_node;
}

void list_remove(Node** head_ref, int key)
{
    struct node* entry = *head_ref;
    if (entry == NULL)
        return;
    if (entry->value == key) {
        *head_ref = entry->next;
        free(entry);
    }
    else
        list_remove(&entry->next, key);
}

Node* list_reverse(Node* head)
{
    struct node *prev = NULL, *current = head, *next = NULL;
    while (current != NULL) {
        next = current->next;
        current->next = prev;
        prev = current;
        current = next;
    }
    return prev;
}

int list_length(const Node* head)
{
    if (head == NULL)
        return 0;
    return 1 + list_length(head->next);
}

void list_print(const Node* node)
{
    printf("List:");
    while (node != NULL) {
        printf(" %d", node->value);
        node = node->next;
    }
    printf("\n");
}

void list_free(Node* head)
{
    while (head != NULL)
        list_remove(&head, head->value);
}
