#include "list.h"

bool list_contains(const Node *head, int value) {
    FOR_EACH(item, head) {
        if (item->value == value) {
            return true;
        }
    }
    return false;
}

Node *list_insert(Node *head, int value) {
    Node dummy = {0, head};
    Node *cursor = &dummy;
    while (!isEmpty(cursor->next) && cursor->next->value < value) {
        cursor = cursor->next;
    }
    Node *newNode = (Node *) malloc(sizeof(Node));
    newNode->value = value;
    newNode->next = cursor->next;
    cursor->next = newNode;
    return dummy.next;
}

Node *list_remove(Node *head, int value) {
    if (!list_contains(head, value)) {
        return head;
    }
    Node dummy = {0, head};
    Node *cursor = &dummy;
    while (cursor->next->value != value) {
        cursor = cursor->next;
    }
    Node *toDelete = cursor->next;
    cursor->next = toDelete->next;
    free(toDelete);
    return dummy.next;
}

Node *list_reverse(Node *head) {
    if (isEmpty(head)) {
        return head;
    }
    // keep moving the node after the old head to the front
    Node *front = head;
    while (!isEmpty(head->next)) {
        Node *moved = head->next;
        head->next = moved->next;
        moved->next = front;
        front = moved;
    }
    return front;
}

int list_length(const Node *head) {
    int size = 0;
    FOR_EACH(item, head) {
        size += 1;
    }
    return size;
}

void list_print(const Node *head) {
    printf("List:");
    FOR_EACH(item, head) {
        printf(" %d", item->value);
    }
    printf("\n");
}

void list_free(Node *head) {
    while (!isEmpty(head)) {
        head = list_remove(head, head->value);
    }
}
