#include<stdio.h>
int main()
{
    int D,S,i;
    printf("Enter the days:");
    scanf("%d",&D);
    printf("Enter the first day:");
    scanf("%d",&S);
    printf(" Sun Mon Tue Wed Thu Fri Sat\n");
    for(i=0;i<S-1;i++)
    printf("    ");
    for(i=1;i<=D;i++)
    {
        printf("%4d",i);
        if(i%7==0)
        printf("\n");
    }
    return 0;
}
