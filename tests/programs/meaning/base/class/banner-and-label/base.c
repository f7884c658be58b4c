#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int allDigits(char *word)
{
  if (strlen(word) == 0) return 0;
  for (size_t c = 0; c < strlen(word); c++)
    if (word[c] < 48 || word[c] > 57) return 0;
  return 1;
}

int main(int argc, char *argv[])
{
  char answer[70] = "", old[70];
  printf("~~~ Base Converter ~~~\n");
  if (argc != 3 || !allDigits(argv[1]) || !allDigits(argv[2]) || atoi(argv[2]) < 2 || atoi(argv[2]) > 16)
  {
    printf("Usage: base N BASE\n");
    exit(1);
  }
  int decimal = atoi(argv[1]);
  int target = atoi(argv[2]);
  if (decimal == 0) strcpy(answer, "0");
  while (decimal > 0)
  {
    // stick the new digit on the front
    strcpy(old, answer);
    sprintf(answer, "%X", decimal % target);
    strcat(answer, old);
    decimal = decimal / target;
  }
  printf("Result: %s\n", answer);
  return 0;
}
