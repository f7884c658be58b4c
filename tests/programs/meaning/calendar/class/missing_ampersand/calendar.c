#include <stdio.h>
int main(){
 int month=0;
 int week=0;
 printf("Days in the month: ");
 scanf("%d",&month);
 printf("Starting weekday (1=Sun, 7=Sat): ");
 scanf("%d",week);
 printf("\n Su Mo Tu We Th Fr Sa\n");
 for(int z=2-week;z<=month;z++){
  if(z<=0)printf("   ");
  else printf("%3d",z);
  if((z+week-1)%7==0)printf("\n");
 }
 return 0;
}
