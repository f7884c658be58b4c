//lab 5 dice
#include<stdio.h>
#include<stdlib.h>
#include<math.h>
#include<time.h>
int rolldie();
int x,y,z,unused;
int rolldie(){
int num=1+rand()%8;
while(1==1){
if(num==1){return 1;}
if(num==2){return 2;}
if(num==3){return 3;}
if(num==4){return 4;}
if(num==5){return 5;}
if(num==6){return 6;}
//printf("DEBUG bad number %d\n",num);
num=1+rand()%8;}
}
int throwdice();
int main(){
int seed;
printf("Enter seed value: ");
scanf("%i",&seed);
srand(seed);
int a=throwdice();
if(a==0){printf("Player rolled %d + %d = %d Player wins!\n",x,y,z);exit(0);}
if(a==-1){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);exit(0);}
while(1){
printf("Player rolled %d + %d = %d roll again\n",x,y,a);
   a=throwdice();
if(a==0){printf("Player rolled %d + %d = %d Player wins!\n",x,y,z);exit(0);}
if(a==-1){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);exit(0);}
}}
int throwdice(){
x=rolldie();y=rolldie();z=x+y;
if(z==2)return -1;
if(z==3)return -1;
if(z==7)return 0;
if(z==11)return 0;
if(z==12)return -1;
return z;}
