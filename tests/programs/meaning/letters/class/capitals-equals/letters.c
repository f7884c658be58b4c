#include <stdio.h>
int main(){
    int L[91]={0};
    int k, m='A';
    while((k=getchar())!=EOF){
        if(k>='a' && k<='z') k-=32;
        if(k>='A' && k<='Z') L[k]++;
    }
    k='A';
    while(k<='Z'){
        if(L[k]) printf("%c = %d\n",k,L[k]);
        if(L[k]>L[m]) m=k;
        k++;
    }
    if(L[m]) printf("Most Common Letter = %c\n",m);
    else printf("No Letters Found\n");
    return 0;
}
