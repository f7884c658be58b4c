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
int seed;char yn='y';
printf("Enter seed value: ");
scanf("%i",&seed);
srand(seed);
while(yn=='y'){
x=rolldie();y=rolldie();z=x+y;
if(z==7){printf("Player rolled %d + %d = %d Player wins!\n",x,y,z);}
else if(z==11){printf("Player rolled %d + %d = %d Player wins!\n",x,y,z);}
else if(z==2){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);}
else if(z==3){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);}
else if(z==12){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);}
else{printf("Player rolled %d + %d = %d roll again\n",x,y,z);
int setpoint=z;int done=0;
    while(done==0){
x=rolldie();y=rolldie();z=x+y;
if(z==setpoint){printf("Player rolled %d + %d = %d Player wins!\n",x,y,z);done=1;}
else if(z==7){printf("Player rolled %d + %d = %d House wins!\n",x,y,z);done=1;}
else{printf("Player rolled %d + %d = %d roll again\n",x,y,z);}
}}
printf("Play again? ");
yn='n';
scanf("%*c%c",&yn); //skips the enter key
}
return 0;}
