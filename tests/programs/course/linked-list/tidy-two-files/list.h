#ifndef LIST_H
#define LIST_H

typedef struct node {
    int value;
    struct node *next;
} Node;

Node *list_insert(Node *head, int value);
Node *list_remove(Node *head, int value);
Node *list_reverse(Node *head);
int list_length(const Node *head);
void list_print(const Node *head);
void list_free(Node *head);

#endif
