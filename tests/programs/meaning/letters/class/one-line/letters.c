#include <stdio.h>
#include <ctype.h>
int t[26];
int main()
{
  int x,j,any=0,w=0;
  for(;;)
  {
    x=getchar();
    if(x<0)break;
    if(!isalpha(x))continue;
    x=tolower(x)-'a';
    t[x]++;
    any=1;
    if(t[x]>t[w]||(t[x]==t[w]&&x<w))w=x;
  }
  if(!any){printf("no letters found");return 0;}
  for(j=0;j<26;j++)if(t[j]>0)printf("%c:%d ",j+'a',t[j]);
  printf("\nmost commen letter:%c",w+'a');
}
