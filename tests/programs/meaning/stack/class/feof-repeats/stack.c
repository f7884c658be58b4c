#include <stdio.h>
#include <string.h>

int main(){
	int arr[5];
	int index=0;
	int number=0;
	char str[20]="";

	while(!feof(stdin)){
		scanf("%s",str);
		if(strcmp(str,"pop")==0){
			if(index<=0){
				printf("Error: stack is empty\n");
			}else{
				index=index-1;
				printf("Popped %d\n",arr[index]);
			}
		}else if(strcmp(str,"push")==0){
			scanf("%d",&number);
			if(index>=5){
				printf("Error: stack is full\n");
			}else{
				arr[index]=number;
				index=index+1;
			}
		}else if(strcmp(str,"size")==0){
			printf("Size: %d\n",index);
		}else if(strcmp(str,"top")==0){
			if(index<=0){
				printf("Error: stack is empty\n");
			}else{
				printf("Top: %d\n",arr[index-1]);
			}
		}else{
			printf("Error: unknown command\n");
		}
	}
	return 0;
}
