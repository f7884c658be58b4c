#include <stdio.h>

#define MINIMUM 10
#define TARGET 20

int main(void)
{
	char inName[80];
	char buffer[120];
	char thing[60];
	int level;
	int nRead = 0;
	int nShort = 0;

	printf("Stock file: ");
	scanf("%79s", inName);

	FILE *inFile = fopen(inName, "r");
	if (inName == NULL) {
		puts("Cannot open file");
		return 0;
	}
	FILE *outFile = fopen("order.txt", "w");

	while (fgets(buffer, sizeof buffer, inFile) != NULL) {
		sscanf(buffer, "%59s %d", thing, &level);
		++nRead;
		if (level < MINIMUM) {
			fprintf(outFile, "%s %d\n", thing, TARGET - level);
			++nShort;
		}
	}

	fclose(outFile);
	fclose(inFile);
	printf("Items read: %d\nItems to order: %d\n", nRead, nShort);
	return 0;
}
