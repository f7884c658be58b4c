#include<stdio.h>
int main(){
	int rows,r,sp,st;
	printf("Size (1-9): ");
	scanf("%d",&rows);
	while(!(rows>=1&&rows<=9)){
		printf("Size (1-9): ");
		scanf("%d",&rows);
	}
	for(r=1;r<=rows;r++){
		for(sp=1;sp<=rows-r;sp++)
		{
			printf(" ");
		}
		for(st=1;st<r*2;st++)
		{
			printf("*");
		}
		printf("\n");
	}
	for(r=1;r<rows;r++){
		for(sp=1;sp<=r;sp++);
		{
			printf(" ");
		}
		for(st=1;st<(rows-r)*2;st++)
		{
			printf("*");
		}
		printf("\n");
	}
	return 0;
}
