#include <stdio.h>
#include <ctype.h>

int main() {
	int letterCounts[26] = {0};
	int highestCount = 0;
	char highestLetter = ' ';
	int character;

	printf("Enter some text (Ctrl-D to finish):\n");

	do {
		character = tolower(getchar());
		if (islower(character)) {
			letterCounts[character - 'a'] = letterCounts[character - 'a'] + 1;
		}
	} while (character != EOF);

	for (char letter = 'a'; letter <= 'z'; letter++) {
		int thisCount = letterCounts[letter - 'a'];
		if (thisCount == 1) {
			printf("The letter '%c' appears 1 time\n", letter);
		} else if (thisCount > 1) {
			printf("The letter '%c' appears %d times\n", letter, thisCount);
		}
		if (thisCount > highestCount) {
			highestCount = thisCount;
			highestLetter = letter;
		}
	}

	if (highestLetter == ' ') {
		printf("Your text has no letters in it.\n");
	} else {
		printf("The letter that appears most is '%c'\n", highestLetter);
	}
	return 0;
}
