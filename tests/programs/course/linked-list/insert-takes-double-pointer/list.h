#ifndef LIST_H
#define LIST_H

typedef struct node {
    int value;
    struct node *next;
} Node;

// changed these two so I can't forget to write head = ...
void list_insert(Node **head_ref, int value);
void list_remove(Node **head_ref, int value);
Node *list_reverse(Node *head);
int list_length(const Node *head);
void list_print(const Node *head);
void list_free(Node *head);

#endif
