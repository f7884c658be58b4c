#include <stdio.h>
int main(void){
	int inc, band;
	float tx;
	printf("Income: ");
	scanf("%d", &inc);
	if(inc >= 0){
		if(inc <= 10000){
			tx = 0;
			band = 1;
		}
		if(inc <= 40000){
			tx = (inc-10000)*20/100.0;
			band = 2;
		}
		else if(inc <= 90000){
			tx = (inc-40000)*30/100.0 + 6000;
			band = 3;
		}
		else{
			tx = (inc-90000)*45/100.0 + 21000;
			band = 4;
		}
		printf("Band: %d\n", band);
		printf("Tax: %.2f\n", tx);
		printf("Net: %.2f\n", inc-tx);
	}
	else printf("Invalid income\n");
	return 0;
}
