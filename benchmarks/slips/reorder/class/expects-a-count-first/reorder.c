#include <stdio.h>

int main() {
    char typed[100];
    printf("Enter the name of the stock file: ");
    scanf("%s", typed);

    FILE *data = fopen(typed, "r");
    if (data == NULL) {
        printf("Error: cannot open the file\n");
        return 0;
    }
    FILE *report = fopen("order.txt", "w");

    int records = 0;
    fscanf(data, "%d", &records);

    int toBuy = 0;
    for (int r = 0; r < records; r++) {
        char goods[50];
        int left;
        fscanf(data, "%s", goods);
        fscanf(data, "%d", &left);
        if (left < 10) {
            fprintf(report, "%s %d\n", goods, 20 - left);
            toBuy++;
        }
    }

    fclose(report);
    fclose(data);
    printf("Total items = %d\n", records);
    printf("Items on order = %d\n", toBuy);
    return 0;
}
