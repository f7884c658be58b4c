#include <stdio.h>
int main(int argc, char *argv[]){
int N=-1;
int B=-1;
char extra;
if(argc==3){
if(sscanf(argv[1],"%d%c",&N,&extra)!=1){N=-1;}
if(sscanf(argv[2],"%d%c",&B,&extra)!=1){B=-1;}
}
if(N<0||B<2||B>16){
printf("USAGE: base N BASE");
return 1;
}
printf("Number: %d\n",N);
printf("Base: %d\n",B);
char hex[16]={'0','1','2','3','4','5','6','7','8','9','A','B','C','D','E','F'};
int places[32];
int i;
for(i=0;i<32;i++){
places[i]=N%B;
N=N/B;
}
i=31;
while(i>0&&places[i]==0){i--;}
printf("Converted: ");
while(i>=0){printf("%c",hex[places[i]]);i--;}
return 0;
}
