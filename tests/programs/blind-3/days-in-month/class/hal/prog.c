#include <stdio.h>
int main() {
    char *s[] = {"JANUARY","FEBRUARY","MARCH","APRIL","MAY","JUNE","JULY","AUGUST","SEPTEMBER","OCTOBER","NOVEMBER","DECEMBER"};
    int mo, yr;
    printf("### CALENDAR HELPER ###\nEnter month number: "); scanf("%d", &mo);
    printf("Enter year: "); scanf("%d", &yr);
    if (mo < 1 || mo > 12) { printf("ERROR - month must be between 1 and 12\n"); return 0; }
    int lp = yr % 100 == 0 ? yr % 400 == 0 : yr % 4 == 0;
    int d = mo == 2 ? 28 + lp : 30 + (mo + mo / 8) % 2;
    printf("Month: %s\nYear: %d\nDays: %d\nLeap year: %s\n", s[mo-1], yr, d, lp ? "Yes" : "No");
    return 0;
}
