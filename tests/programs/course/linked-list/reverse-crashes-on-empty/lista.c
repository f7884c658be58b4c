#include <stdio.h>
#include <stdlib.h>
#include "list.h"

Node *list_insert(Node *head, int value){
	Node *nuevo = malloc(sizeof(Node));
	Node *ant = NULL, *aux = head;
	nuevo->value = value;
	while(aux != NULL && aux->value < value){
		ant = aux;
		aux = aux->next;
	}
	nuevo->next = aux;
	if(ant == NULL){
		head = nuevo;
	}else{
		ant->next = nuevo;
	}
	return head;
}

Node *list_remove(Node *head, int value){
	Node *ant = NULL, *aux = head;
	int encontrado = 0;
	while(aux != NULL && !encontrado){
		if(aux->value == value){
			encontrado = 1;
		}else{
			ant = aux;
			aux = aux->next;
		}
	}
	if(encontrado){
		if(ant == NULL){
			head = aux->next;
		}else{
			ant->next = aux->next;
		}
		free(aux);
	}
	return head;
}

Node *list_reverse(Node *head){
	Node *aux = head->next;
	head->next = NULL; // the first one becomes the last
	while(aux != NULL){
		Node *sig = aux->next;
		aux->next = head;
		head = aux;
		aux = sig;
	}
	return head;
}

int list_length(const Node *head){
	int cont = 0;
	while(head != NULL){
		cont++;
		head = head->next;
	}
	return cont;
}

void list_print(const Node *head){
	printf("List:");
	while(head != NULL){
		printf(" %d", head->value);
		head = head->next;
	}
	printf("\n");
}

void list_free(Node *head){
	Node *aux;
	while(head != NULL){
		aux = head;
		head = head->next;
		free(aux);
	}
}
