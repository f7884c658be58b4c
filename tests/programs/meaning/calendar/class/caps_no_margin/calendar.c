#include <stdio.h>

int main(int argc, char *argv[]) {
	int nDays = 0, nStart = 0;
	printf("Days in the mounth:\n");
	scanf("%d", &nDays);
	printf("Starting weekday (1=sun, 7=sat):\n");
	scanf("%d", &nStart);
	printf("SU MO TU WE TH FR SA\n");
	int rows = (nDays + nStart + 5) / 7;
	for (int r = 0; r < rows; r++) {
		for (int c = 1; c <= 7; c++) {
			int v = r * 7 + c - nStart + 1;
			if (v >= 1 && v <= nDays) {
				printf("%2d ", v);
			} else {
				printf("   ");
			}
		}
		printf("\n");
	}
	return 0;
}
