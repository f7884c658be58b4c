#include<stdio.h>

void lowest(int *up,int *down){
    int best=1;
    for(int i=2;i<=*down;i++){
        if(*up%i==0 && *down%i==0){
            int best=i;
        }
    }
    *up/=best;
    *down/=best;
}

int main(){
    int f[4];
    for(int i=0;i<4;i++){
        scanf("%d",&f[i]);
    }
    if(f[1]==0 || f[3]==0){
        printf("Zero denominator\n");
    }
    else{
        int up=f[0]*f[3]+f[2]*f[1];
        int down=f[1]*f[3];
        lowest(&up,&down);
        if(down==1){
            printf("Sum: %d\n",up);
        }
        else{
            printf("Sum: %d/%d\n",up,down);
        }
    }
    return 0;
}
