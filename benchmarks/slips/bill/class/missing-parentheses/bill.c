#include<stdio.h>
int main(){
  double meal,gratuity;
  int p,diners;
  printf("How much was the meal? ");
  scanf("%lf",&meal);
  printf("What percent do you want to tip? ");
  scanf("%d",&p);
  printf("How many diners? ");
  scanf("%d",&diners);
  if(diners<=0){
    printf("There is nobody to pay!\n");
    return 0;
  }
  gratuity=meal*p/100;
  printf("The tip is $%.2f\n",gratuity);
  printf("The total is $%.2f\n",meal+gratuity);
  printf("Each person pays $%.2f\n",meal+gratuity/diners);
  return 0;
}
