#include<stdio.h>
int main(){
    char fn[40];
    char names[100][30];
    int stock[100];
    int n=0,k=0;
    printf("Stock file: ");
    scanf("%s",fn);
    FILE *fp=fopen(fn,"r");
    if(fp!=NULL){
        while(n<100 && fscanf(fp,"%s %d",names[n],&stock[n])>0){
            n++;
        }
        fclose(fp);
        fp=fopen("order.txt","w");
        for(int i=0;i<n;i++){
            if(stock[i]<10){
                int need=stock[i]-20;
                fprintf(fp,"%s %d\n",names[i],need);
                k++;
            }
        }
        fclose(fp);
        printf("Items read: %d\n",n);
        printf("Items to order: %d\n",k);
    }
    else{
        printf("Cannot open file\n");
    }
    return 0;
}
