#include<stdio.h>
#include<stdlib.h>
int main(int argc,char *argv[])
{
    int a[50],i=0,j,n,b;
    if(argc!=3||argv[1][0]<'0'||argv[1][0]>'9')
    {
        printf("Invalid input. Usage: base N BASE\n");
        return 1;
    }
    n=atoi(argv[1]);
    b=atoi(argv[2]);
    if(b<2||b>16)
    {
        printf("Invalid input. Usage: base N BASE\n");
        return 1;
    }
    printf("%d (base 10) = ",n);
    while(n>=b)
    {
        a[i++]=n%b;
        n=n/b;
    }
    a[i]=n;
    for(j=i;j>=0;j--)
        printf("%d",a[j]);
    printf(" (base %d)\n",b);
    return 0;
}
