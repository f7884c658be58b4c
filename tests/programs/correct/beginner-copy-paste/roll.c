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
int main(){
int seed;
printf("Enter seed value: ");
scanf("%i",&seed);
//srand(time(0));
srand(seed);
x=rolldie();y=rolldie();z=x+y;
printf("Player rolled %d + %d = %d\n",x,y,z);
x=rolldie();y=rolldie();z=x+y;
printf("Player rolled %d + %d = %d\n",x,y,z);
  x=rolldie();y=rolldie();z=x+y;
  printf("Player rolled %d + %d = %d\n",x,y,z);
x=rolldie();y=rolldie();z=x+y;
printf("Player rolled %d + %d = %d\n",x,y,z);
x=rolldie();y=rolldie();z=x+y;
printf("Player rolled %d + %d = %d\n",x,y,z);
return 0;}
