#include <stdio.h>
#include <ctype.h>

#define MAX 200
#define ALPHABET 25

char rotate(char c, char first, int by) {
  int pos = c - first;
  pos = (pos + by) % ALPHABET;
  return first + pos;
}

int main(void) {
  char line[MAX];
  int by, n = 0, hits = 0;

  printf("Enter the plain text: ");
  fgets(line, MAX, stdin);
  printf("Enter the key: ");
  scanf("%d", &by);

  while (line[n] != '\n' && line[n] != '\0') {
    if (islower(line[n])) {
      line[n] = rotate(line[n], 'a', by);
      hits++;
    } else if (isupper(line[n])) {
      line[n] = rotate(line[n], 'A', by);
      hits++;
    }
    n++;
  }
  line[n] = '\0';

  printf("Cipher text: %s\n", line);
  printf("Shifted %d of %d characters\n", hits, n);
  return 0;
}
