#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

Node *list_insert(Node *head, int value){
    Node *toAdd = calloc(1, sizeof(Node));
    toAdd->value = value;
    if(head == NULL){
        return toAdd;
    } else if(head->value > value){
        toAdd->next = head;
        return toAdd;
    }
    Node *left = head;
    Node *right = head->next;
    while(right != NULL && right->value <= value){
        left = right;
        right = right->next;
    }
    left->next = toAdd;
    toAdd->next = right;
    return head;
}

int indexOf(Node *head, int value){
    for(int i = 0; head != NULL; i++){
        if(head->value == value){ return i; }
        head = head->next;
    }
    return -1;
}

Node *get(Node *head, int index){
    for(int i = 0; i < index; i++){ head = head->next; }
    return head;
}

Node *list_remove(Node *head, int value){
    int index = indexOf(head, value);
    if(index == -1){ return head; }
    Node *target = get(head, index);
    if(index == 0){
        head = target->next;
    } else {
        get(head, index - 1)->next = target->next;
    }
    free(target);
    return head;
}

Node *list_reverse(Node *head){
    Node *left = NULL;
    while(head != NULL){
        Node *right = head->next;
        head->next = left;
        left = head;
        head = right;
    }
    return left;
}

int list_length(const Node *head){
    int size = 0;
    while(head != NULL){ size++; head = head->next; }
    return size;
}

void list_print(const Node *head){
    printf("List:");
    while(head != NULL){
        printf(" %d", head->value);
        if(head->next != NULL){ printf(","); } //no comma after the last one
        head = head->next;
    }
    printf("\n");
}

void list_free(Node *head){
    if(head == NULL){ return; }
    Node *right = head->next;
    free(head);
    list_free(right);
}

int equals(char *a, char *b){ return strcmp(a, b) == 0; }

int main(){
    Node *myList = NULL;
    char input[64];
    int nextInt;
    while(scanf("%63s", input) == 1){
        if(equals(input, "add")){
            scanf("%d", &nextInt);
            myList = list_insert(myList, nextInt);
        } else if(equals(input, "remove")){
            scanf("%d", &nextInt);
            myList = list_remove(myList, nextInt);
        } else if(equals(input, "print")){
            list_print(myList);
        } else if(equals(input, "length")){
            printf("Length: %d\n", list_length(myList));
        }
    }
    list_free(myList);
    return 0;
}
