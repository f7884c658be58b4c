#include <stdio.h>
int main(int argc, char *argv[]) {
    char day[16] = ""; double t, r, max = -500, min = 500, sum = 0, rain = 0; int count = 0;
    FILE *src = fopen(argv[1], "r");
    if (src == NULL) { printf("Error opening file\n"); return 0; }
    while (fscanf(src, "%15s %lf %lf", day, &t, &r) == 3) {
        max = t > max ? t : max; min = t < min ? t : min;
        sum += t; rain += r; count++;
    }
    if (count == 0) { printf("The file has no readings\n"); return 0; }
    FILE *dst = fopen("report.txt", "w");
    fprintf(dst, "Weather report\nDays logged: %d\n%s was the hottest day (%.1f C)\n%s was the coldest day (%.1f C)\n", count, day, max, day, min);
    fprintf(dst, "Average: %.1f C\nTotal rain: %.1f mm\n", sum / count, rain);
    if (min < 0) fprintf(dst, "Frost was recorded.\n"); else fprintf(dst, "No frost was recorded.\n");
    fclose(dst);
    printf("Report written to report.txt\n");
    return 0;
}
