/* Lab 1: splitting a bill */
#include <stdio.h>

double tipFor(double cost, int percentage) {
	return cost * (percentage / 100.0);
}

int main(void) {
	double cost = 0.0;
	int percentage = 0;
	int guests = 0;

	printf("Bill amount: ");
	scanf("%f", &cost);
	printf("Tip percent: ");
	scanf("%d", &percentage);
	printf("People: ");
	scanf("%d", &guests);

	if (guests < 1) {
		puts("Nobody to pay");
	} else {
		double withTip = cost + tipFor(cost, percentage);
		printf("Tip: %.2lf\n", tipFor(cost, percentage));
		printf("Total: %.2lf\n", withTip);
		printf("Each pays: %.2lf\n", withTip / guests);
	}
	return 0;
}
