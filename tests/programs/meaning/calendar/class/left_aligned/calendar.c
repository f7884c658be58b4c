#include <stdio.h>
int main(void)
{
int d, w;
printf("days: ");
scanf("%d", &d);
printf("start (1-7): ");
scanf("%d", &w);
printf("S  M  T  W  T  F  S\n");
for (int q = 1; q != w; q++) printf("   ");
for (int q = 1; q <= d; q++)
{
printf("%-3d", q);
w++;
if (w > 7) { w = 1; printf("\n"); }
}
return 0;
}
