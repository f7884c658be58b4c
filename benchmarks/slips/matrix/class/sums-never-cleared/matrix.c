#include <stdio.h>
#include <limits.h>

int main(){
    int R,C;
    scanf("%d %d",&R,&C);
    int mat[R][C];
    int colsum[C];
    int top=INT_MIN,topR=0,topC=0;

    for(int i=0;i<R;i++){
        for(int j=0;j<C;j++){
            scanf("%d",&mat[i][j]);
        }
    }
    printf("Row sums:");
    for(int i=0;i<R;i++){
        int rowsum=0;
        for(int j=0;j<C;j++){
            rowsum+=mat[i][j];
            colsum[j]+=mat[i][j];
            if(mat[i][j]>top){
                top=mat[i][j];
                topR=i;
                topC=j;
            }
        }
        printf(" %d",rowsum);
    }
    printf("\nColumn sums:");
    for(int j=0;j<C;j++){
        printf(" %d",colsum[j]);
    }
    printf("\nLargest: %d at row %d, column %d\n",top,topR+1,topC+1);
    return 0;
}
