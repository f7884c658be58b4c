#include <stdio.h>
#include <ctype.h>
#include <stdbool.h>

bool isVowel(char letter)
{
	char list[] = "aeiou";
	tolower(letter);
	for (int i = 0; i < 5; i++)
	{
		if (letter == list[i])
			return true;
	}
	return false;
}

int main(void)
{
	int charCount = 0;
	int wordCount = 0;
	int lineCount = 0;
	int vowelCount = 0;
	bool between = true;

	for (int k = getchar(); k != EOF; k = getchar())
	{
		charCount++;
		if (isVowel(k))
			vowelCount++;
		if (k == '\n')
			lineCount++;
		if (between && !isspace(k))
			wordCount++;
		between = isspace(k);
	}

	printf("Characters: %d\n", charCount);
	printf("Words: %d\n", wordCount);
	printf("Lines: %d\n", lineCount);
	printf("Vowels: %d\n", vowelCount);
	return 0;
}
