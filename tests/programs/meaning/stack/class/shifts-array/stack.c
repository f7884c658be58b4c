#include<stdio.h>
#include<string.h>
int main(){
  int a[5]={0,0,0,0,0},n=0,x,i;
  char w[50];
  while(1){
    if(scanf("%49s",w)!=1) break;
    if(strcmp(w,"size")==0){ printf("Size: %d\n",n); continue; }
    if(strcmp(w,"top")==0){
      if(n>0) printf("Top: %d\n",a[0]);
      else printf("Error: stack is empty\n");
      continue;
    }
    if(strcmp(w,"pop")==0){
      if(n>0){
        printf("Popped %d\n",a[0]);
        for(i=0;i<4;i++) a[i]=a[i+1];
        n--;
      }
      else printf("Error: stack is empty\n");
      continue;
    }
    if(strcmp(w,"push")==0){
      scanf("%d",&x);
      if(n<5){
        for(i=4;i>0;i--) a[i]=a[i-1];
        a[0]=x;
        n++;
      }
      else printf("Error: stack is full\n");
      continue;
    }
    printf("Error: unknown command\n");
  }
}
