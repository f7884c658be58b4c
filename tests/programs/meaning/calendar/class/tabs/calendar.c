#include <stdio.h>
int main(){
    int a,b,i;
    printf("How many days? ");
    scanf("%d",&a);
    printf("What day does it start on? ");
    scanf("%d",&b);
    printf("Sun\tMon\tTue\tWed\tThu\tFri\tSat\n");
    for(i=1;i<a+b;i++){
        if(i>=b) printf("%d",i-b+1);
        if(i%7==0) printf("\n");
        else printf("\t");
    }
    printf("\n");
}
