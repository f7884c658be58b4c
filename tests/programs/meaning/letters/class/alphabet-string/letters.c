#include <stdio.h>
#include <string.h>

int main(void)
{
	char small[] = "abcdefghijklmnopqrstuvwxyz";
	char big[]   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
	char line[256];
	int tally[26] = { 0 };
	int top = -1;

	while (fgets(line, 256, stdin) != NULL) {
		int len = strlen(line);
		for (int p = 0; p < len; p++)
			for (int q = 0; q < 26; q++)
				if (line[p] == small[q] || line[p] == big[q])
					tally[q] += 1;
	}

	for (int q = 0; q < 26; q++) {
		if (tally[q] == 0)
			continue;
		printf("%c: %d \n", small[q], tally[q]);
		if (top == -1 || tally[q] > tally[top])
			top = q;
	}

	if (top >= 0)
		printf("Most common letter: %c\n", small[top]);
	else
		printf("No letters found.\n");
	return 0;
}
