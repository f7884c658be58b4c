#include <stdio.h>

int main(void) {
	int funds = 100;
	int moves = 0;
	int value;
	char key;

	printf("Welcome to the bank\n");
	for (;;) {
		printf("[d]eposit [w]ithdraw [b]alance [q]uit > ");
		scanf(" %c", &key);
		if (key == 'q')
			break;

		switch (key) {
		case 'b':
			printf("Your balance is %d\n", funds);
			break;
		case 'd':
			printf("How much to deposit? ");
			scanf("%d", &value);
			if (value < 1) {
				printf("That is a bad amount\n");
				break;
			}
			funds =+ value;
			++moves;
			break;
		case 'w':
			printf("How much to withdraw? ");
			scanf("%d", &value);
			if (value < 1) {
				printf("That is a bad amount\n");
				break;
			}
			if (value > funds) {
				printf("You do not have enough money\n");
				break;
			}
			funds = funds - value;
			++moves;
			break;
		default:
			printf("Unknown option\n");
		}
	}
	printf("Your final balance is %d\n", funds);
	printf("You made %d transactions\n", moves);
	return 0;
}
