#include<stdio.h>
int main()
{
    int freq[26],i,max=0,pos=0;
    char ch;
    for(i=0;i<26;i++)
        freq[i]=0;
    while(scanf("%c",&ch)==1)
    {
        if(ch>=65&&ch<=90)
            freq[ch-65]++;
        else if(ch>=97&&ch<=122)
            freq[ch-97]++;
    }
    for(i=0;i<26;i++)
    {
        if(freq[i]!=0)
            printf("%c: %d\n",i+97,freq[i]);
    }
    for(i=0;i<26;i++)
    {
        if(freq[i]>max)
        {
            max=freq[i];
            pos=i;
        }
    }
    if(max==0)
        printf("No letters found.");
    else
        printf("Most common letter: %c",pos+97);
    return 0;
}
