#include<stdio.h>

void main()
{
   char str[80];
   int ch;
   do
   {
      printf("\n1.COUNT WORDS\n2.EXIT\nENTER YOUR CHOICE:");
      if(scanf("%d",&ch)!=1)
         exit(0);
      if(ch==1)
      {
         printf("ENTER THE STRING:");
         scanf(" %79[^\n]",str);
         printf("NO OF WORDS=%d",count_words(str));
      }
   }while(ch!=2);
}
count_words(const char *text)
{
   register int i;
   int c;
   c=0;
   if(text[0]=='\0')
      return(0);
   if(text[0]!=32)
      c=1;
   for(i=1;text[i]!='\0';i++)
      if(text[i-1]==32&&text[i]!=32)
         c=c+1;
   return(c);
}
void reverse(char text[])
{
   int i,j,t;
   for(j=0;text[j]!='\0';j++);
   j=j-1;
   i=0;
   while(i<j)
   {
      t=text[i];
      text[i]=text[j];
      text[j]=t;
      i=i+1;
      j=j-1;
   }
}
void capitalise(char text[])
{
   int i,flag=1;
   for(i=0;text[i]!='\0';i++)
   {
      if(flag==1&&text[i]>=97&&text[i]<=122)
         text[i]=text[i]-32;
      if(text[i]==32)
         flag=1;
      else
         flag=0;
   }
}
double mean(const int a[],int n)
{
   int i;
   double s=0,avg;
   for(i=0;i<=n-1;i++)
      s=s+a[i];
   avg=s/n;
   return(avg);
}
remove_all(int a[],int n,int key)
{
   int i=0,j;
   while(i<n)
   {
      if(a[i]==key)
      {
         for(j=i;j<n-1;j++)
            a[j]=a[j+1];
         n=n-1;
      }
      else
         i=i+1;
   }
   return(n);
}
largest(const int a[],int n)
{
   int big;
   if(n==1)
      return(a[0]);
   big=largest(a,n-1);
   if(a[n-1]>big)
      big=a[n-1];
   return(big);
}
