#include <stdio.h>
#include <string.h>

int main(){
    int x;
    int letters=0; // length of the current word
    int cs=0, ws=0, ls=0, vs=0;

    while(1){
        x=getchar();
        if(x==EOF) break;
        cs++;
        if(x==' ' || x=='\t' || x=='\n'){
            if(letters>0) ws++;
            letters=0;
        }
        else letters++;
        if(x=='\n') ls++;
        if(strchr("AEIOUaeiou",x)!=NULL) vs++;
    }
    printf("Characters: %d\n",cs);
    printf("Words: %d\n",ws);
    printf("Lines: %d\n",ls);
    printf("Vowels: %d\n",vs);
    return 0;
}
