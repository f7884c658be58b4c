#include <stdio.h>

int main()
{
int abc[26] = {0};
int max = 0;
int which = -1;
char y;

while (scanf("%c", &y) != EOF) {
if (y > 64 && y < 91) y = y + 32;
if (y > 96 && y < 123) abc[y - 97]++;
}

for (int e = 0; e < 26; e++) {
if (abc[e] != 0) printf("%c occurs %d times\n", e + 97, abc[e]);
if (abc[e] > max) which = e;
}

if (which < 0) printf("No letters found\n");
else printf("Most used letter is %c\n", which + 97);
return 0;
}
