#include<stdio.h>
int main(){
    int n=0,look=0;
    scanf("%d",&n);
    int arr[n];
    int i=0;
    while(i<n){
        scanf("%d",&arr[i]);
        i++;
    }
    scanf("%d",look);
    i=1;
    while(i<n){
        if(i>0 && arr[i-1]>arr[i]){
            int z=arr[i];
            arr[i]=arr[i-1];
            arr[i-1]=z;
            i--;
        }
        else i++;
    }
    printf("Sorted:");
    for(i=0;i<n;i++) printf(" %d",arr[i]);
    printf("\n");
    int ans=0;
    for(i=n-1;i>=0;i--){
        if(arr[i]==look) ans=i+1;
    }
    if(ans) printf("Found at position %d\n",ans);
    else printf("Not found\n");
    return 0;
}
