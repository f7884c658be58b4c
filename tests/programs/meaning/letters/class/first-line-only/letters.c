#include <stdio.h>
#include <ctype.h>

int main() {
  char sentence[1000] = "";
  int biggest = 0;
  char answer = '?';

  printf("Enter a sentence: ");
  fgets(sentence, 1000, stdin);
  printf("\n");

  for (char want = 'a'; want <= 'z'; want++) {
    int hits = 0;
    for (int i = 0; sentence[i] != '\0'; i++) {
      if (tolower(sentence[i]) == want) hits++;
    }
    if (hits > 0) printf("%c - %d\n", want, hits);
    if (hits > biggest) { biggest = hits; answer = want; }
  }

  if (biggest == 0) printf("There were no letters\n");
  else printf("Most frequent: %c\n", answer);
}
