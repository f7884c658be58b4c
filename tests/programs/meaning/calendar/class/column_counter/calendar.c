#include<stdio.h>
int main()
{
	int n,s,col=0,x=1;
	printf("Days in the month: ");
	scanf("%d",&n);
	printf("Starting weekday (1=Sun, 7=Sat): ");
	scanf("%d",&s);
	printf("\n");
	printf(" Su Mo Tu We Th Fr Sa\n");
	while(col<s-1)
	{
		printf("   ");
		col++;
	}
	while(x<=n)
	{
		if(col==7)
		{
			printf("\n");
			col=0;
		}
		if(x<10)
			printf("  %d",x);
		else
			printf(" %d",x);
		x++;
		col++;
	}
	return 0;
}
