#include <stdio.h>
#include <string.h>
#include "list.h"

int main(){
	Node *lista = NULL;
	char linea[80], orden[80];
	int dato = 0;
	while(fgets(linea, 80, stdin) != NULL){
		if(sscanf(linea, "%s %d", orden, &dato) >= 1){
			if(strcmp(orden, "add") == 0){
				lista = list_insert(lista, dato);
			}else if(strcmp(orden, "remove") == 0){
				lista = list_remove(lista, dato);
			}else if(strcmp(orden, "print") == 0){
				list_print(lista);
			}else if(strcmp(orden, "length") == 0){
				printf("Length: %d\n", list_length(lista));
			}
		}
	}
	list_free(lista);
	return 0;
}
