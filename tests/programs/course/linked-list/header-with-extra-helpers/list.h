#pragma once

// I moved my includes here and added the things at the bottom
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

#define FOR_EACH(it, list) for (const Node *it = (list); it != NULL; it = it->next)

typedef enum { CMD_ADD, CMD_REMOVE, CMD_PRINT, CMD_LENGTH, CMD_OTHER, CMD_END } Command;

Command readCommand(int *argument);
bool list_contains(const Node *head, int value);

static inline bool isEmpty(const Node *head) { return head == NULL; }
