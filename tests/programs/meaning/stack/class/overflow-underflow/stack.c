#include <stdio.h>
#include <string.h>
#define MAX 5
int main()
{
    int stk[MAX],tos=-1,ele;
    char ch[20];
    while(scanf("%19s",ch)==1)
    {
        if(strcmp(ch,"push")==0)
        {
            scanf("%d",&ele);
            if(tos==MAX-1)
            printf("Stack Overflow\n");
            else
            stk[++tos]=ele;
        }
        else if(strcmp(ch,"pop")==0)
        {
            if(tos==-1)
            printf("Stack Underflow\n");
            else
            printf("Popped element is %d\n",stk[tos--]);
        }
        else if(strcmp(ch,"top")==0)
        {
            if(tos==-1)
            printf("Stack Underflow\n");
            else
            printf("Top element is %d\n",stk[tos]);
        }
        else if(strcmp(ch,"size")==0)
        printf("Size of stack is %d\n",tos+1);
        else
        printf("Invalid choice\n");
    }
    return 0;
}
