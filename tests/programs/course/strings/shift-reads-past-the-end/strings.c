#include<ctype.h>
int len(const char *t){
    int c=0;
    while(*t++) c++;
    return c;
}
int count_words(const char *text){
    int cnt=0,sp=1;
    for(int i=len(text)-1;i>=0;i--){
        if(text[i]==' ') sp=1;
        else{ cnt+=sp; sp=0; }
    }
    return cnt;
}
void reverse(char *text){
    int a=0,b=len(text);
    while(a<--b){
        char t=text[a]; text[a]=text[b]; text[b]=t;
        a++;
    }
}
void capitalise(char *text){
    for(int i=len(text)-1;i>=0;i--)
        if(!i||text[i-1]==' ') text[i]=toupper(text[i]);
}
double mean(const int values[], int count){
    double s=0;
    for(int i=count-1;i>=0;i--) s+=values[i];
    return s/count;
}
int remove_all(int values[], int count, int unwanted){
    for(int i=0;i<count;i++){
        if(values[i]==unwanted){
            for(int j=i;j<count;j++) values[j]=values[j+1];
            count--;
            i--; //check this spot again
        }
    }
    return count;
}
int largest(const int values[], int count){
    if(--count==0) return values[0];
    int r=largest(values,count);
    return r<values[count]?values[count]:r;
}
