//Wei Lab3
#include<stdio.h>
#include<stdlib.h>
int main(int argc,char*argv[])
{
    int bad=0,r[64],c=0;
    long num=0,b=0;
    char*e1,*e2;
    if(argc!=3) bad=1;
    else
    {
        num=strtol(argv[1],&e1,10);
        b=strtol(argv[2],&e2,10);
        if(*e1||*e2) bad=1;
        if(argv[1][0]<'0'||argv[2][0]<'0') bad=1;
        if(num>2147483647||b<2||b>16) bad=1;
    }
    if(bad==1)
    {
        printf("Usage: base N BASE\n");
        return 1;
    }
    while(1)
    {
        r[c]=num%b;
        num=num/b;
        if(num==0) break;
        c++;
    }
    for(;c>=0;c--)
    {
        if(r[c]>9) printf("%c",r[c]+55);
        else printf("%d",r[c]);
    }
    printf("\n");
    return 0;
}
