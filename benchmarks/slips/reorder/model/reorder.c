#include <stdio.h>

int main(void)
{
    char path[64], item[32];
    int held, items = 0, low = 0;

    printf("Stock file: ");
    scanf("%63s", path);
    FILE *in = fopen(path, "r");
    if (in == NULL) {
        printf("Cannot open file\n");
        return 0;
    }
    FILE *out = fopen("order.txt", "w");
    if (out == NULL)
        return 1;

    /* Items with fewer than 10 in stock are made up to 20. */
    while (fscanf(in, "%31s %d", item, &held) == 2) {
        items++;
        if (held < 10) {
            fprintf(out, "%s %d\n", item, 20 - held);
            low++;
        }
    }
    fclose(in);
    fclose(out);
    printf("Items read: %d\n", items);
    printf("Items to order: %d\n", low);
    return 0;
}
