#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int c, char **v){
unsigned char hd[9]={0};
if(c!=3){
printf("Usage: mirror IN OUT\n");
return 1;}
FILE *a=fopen(v[1],"rb");
if(a==NULL){
printf("Cannot open %s\n",v[1]);
return 2;}
fread(hd,1,8,a);
if(memcmp(hd,"GREY",4)!=0){ //also catches empty file
printf("Not a picture\n");
fclose(a);
return 3;}
int x=hd[4]+hd[5]*256;
int y=hd[6]+hd[7]*256;
//printf("x=%d y=%d\n",x,y);
FILE *b=fopen(v[2],"wb");
fwrite(hd,1,8,b);
int m=0;
for(int i=0;i<y;i++){
    int *t=malloc(x*sizeof(int));
    for(int j=0;j<x;j++){
    t[j]=fgetc(a);
    if(t[j]>m)m=t[j];}
    for(int j=0;j<x;j++)fputc(t[x-1-j],b);
}
fclose(a);fclose(b);
printf("Mirrored %d by %d pixels, brightest %d\n",x,y,m);
return 0;
}
