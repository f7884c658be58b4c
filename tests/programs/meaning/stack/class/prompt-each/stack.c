#include <stdio.h>
#include <string.h>

int next(char buf[]) {
	printf("> ");
	return scanf("%39s", buf) == 1;
}

int main(void) {
	char buf[40];
	int pile[5];
	int space = 5; // fills from the back

	printf("Commands: push N, pop, top, size\n");
	while (next(buf)) {
		if (strcmp("size", buf) == 0) {
			printf("Size: %d\n", 5 - space);
		} else if (strcmp("push", buf) == 0) {
			int v;
			scanf("%d", &v);
			if (space > 0) {
				space--;
				pile[space] = v;
			} else {
				printf("Error: stack is full\n");
			}
		} else if (strcmp("pop", buf) != 0 && strcmp("top", buf) != 0) {
			printf("Error: unknown command\n");
		} else if (space == 5) {
			printf("Error: stack is empty\n");
		} else if (buf[0] == 't') {
			printf("Top: %d\n", pile[space]);
		} else {
			printf("Popped %d\n", pile[space]);
			space++;
		}
	}
	return 0;
}
