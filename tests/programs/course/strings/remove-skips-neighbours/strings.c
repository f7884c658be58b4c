#include <stdio.h>
#include <stdlib.h>

int count_words(const char* text) {
	int i, letters = 0, joined = 0;
	/* every letter that doesnt follow another letter is a new word */
	for (i = 0; text[i] != 0; i++) {
		if (text[i] != ' ') letters++;
		if (text[i] != ' ' && text[i+1] != ' ' && text[i+1] != 0) joined++;
	}
	return letters - joined;
}

void reverse(char* text) {
	int i, j, n = 0;
	char temp;
	while (text[n] != 0) n++;
	/* bubble each one to the back */
	for (i = n - 1; i > 0; i--) {
		for (j = 0; j < i; j++) {
			temp = text[j];
			text[j] = text[j+1];
			text[j+1] = temp;
		}
	}
}

void capitalise(char* text) {
	int i;
	if (text[0] >= 'a' && text[0] <= 'z') text[0] = text[0] - 32;
	for (i = 0; text[i] != 0; i++) {
		if (text[i] == ' ' && text[i+1] >= 'a' && text[i+1] <= 'z') {
			text[i+1] = text[i+1] - 32;
		}
	}
}

double mean(const int values[], int count) {
	int i, tot = 0;
	double result;
	for (i = 0; i < count; i++) tot = tot + values[i];
	result = tot;
	result = result / count;
	return result;
}

int remove_all(int values[], int count, int unwanted) {
	int i, j;
	for (i = 0; i < count; i++) {
		if (values[i] == unwanted) {
			/* shuffle everything down one */
			for (j = i + 1; j < count; j++) {
				values[j-1] = values[j];
			}
			count--;
		}
	}
	return count;
}

int largest(const int values[], int count) {
	int temp;
	if (count > 1) {
		temp = largest(values, count - 1);
		if (temp > values[count-1]) return temp;
	}
	return values[count-1];
}

int main() {
	int test[6] = {1, 2, 3, 2, 5, 2};
	int i, n = remove_all(test, 6, 2);
	for (i = 0; i < n; i++) printf("%d ", test[i]);
	return EXIT_SUCCESS;
}
