#include <stdio.h>
struct day { char name[16]; float temp, rain; };
int main(int argc, char *argv[]) {
    struct day x, hot = {"", -999, 0}, cold = {"", 999, 0};
    float total = 0, rain = 0; int days = 0;
    FILE *fp = fopen(argv[1], "r");
    if (!fp) { printf("Error: could not open %s\n", argv[1]); return 0; }
    while (fscanf(fp, "%15s %f %f", x.name, &x.temp, &x.rain) == 3) {
        days++; total += x.temp; rain += x.rain;
        if (x.temp > hot.temp) hot = x;
        if (x.temp < cold.temp) cold = x;
    }
    fclose(fp);
    if (days == 0) { printf("%s is empty\n", argv[1]); return 0; }
    fp = fopen("report.txt", "w");
    fprintf(fp, "The log covers %d days.\n", days);
    fprintf(fp, "The warmest day was %s with %.1f degrees.\n", hot.name, hot.temp);
    fprintf(fp, "The coldest day was %s with %.1f degrees.\n", cold.name, cold.temp);
    fprintf(fp, "On average it was %.1f degrees and %.1f mm of rain fell in total.\n", total / days, rain);
    fprintf(fp, "There was %s.\n", cold.temp < 0 ? "frost" : "no frost");
    fclose(fp);
    printf("Done! See report.txt\n");
    return 0;
}
