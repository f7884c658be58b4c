#include<stdio.h>
int main()
{
int total=100;
int n=1;
int amt;
char ch;
do
{
printf("Enter d, w, b or q: ");
scanf(" %c",&ch);
if(ch=='d'||ch=='w')
{
printf("Enter amount: ");
scanf("%d",&amt);
if(amt<=0)
{
printf("Bad amount!\n");
continue;
}
}
switch(ch)
{
case 'd': total=total+amt;
          n++;
          break;
case 'w': if(amt<total)
          {
          total=total-amt;
          n++;
          }
          else
          printf("Not enough money!\n");
          break;
case 'b': printf("Current balance = %d\n",total);
          break;
case 'q': break;
default: printf("Unknown choice!\n");
}
}while(ch!='q');
printf("Closing balance = %d\n",total);
printf("Number of transactions = %d\n",n);
return 0;
}
