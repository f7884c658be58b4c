#include <stdio.h>

int characters, words, lines, vowels;

int main(void)
{
   int next;
   int started = 0;

   do
   {
      next = getchar();
      characters++;

      if (next == '/n')
         lines++;

      if (next > ' ')
      {
         if (started == 0)
            words++;
         started = 1;
      }
      else
         started = 0;

      if (next >= 'A' && next <= 'Z')
         next = next + 32;
      if (next == 'a' || next == 'e' || next == 'i' ||
          next == 'o' || next == 'u')
         vowels++;
   } while (next != EOF);

   printf("Characters: %d\n", characters);
   printf("Words: %d\n", words);
   printf("Lines: %d\n", lines);
   printf("Vowels: %d\n", vowels);
   return 0;
}
