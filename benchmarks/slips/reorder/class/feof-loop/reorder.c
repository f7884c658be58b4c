#include <stdio.h>

int main()
{
    FILE *fin, *fout;
    char filename[50];
    char product[50] = "";
    int qty = 0;
    int lines = 0, orders = 0;

    printf("Stock file: ");
    scanf("%s", filename);

    fin = fopen(filename, "r");
    if (!fin)
    {
        printf("Cannot open file\n");
        return 0;
    }
    fout = fopen("order.txt", "w");

    while (!feof(fin))
    {
        fscanf(fin, "%s %d", product, &qty);
        lines++;
        if (qty <= 9)
        {
            orders++;
            fprintf(fout, "%s %d\n", product, 20 - qty);
        }
    }

    printf("Items read: %d\n", lines);
    printf("Items to order: %d\n", orders);
    fclose(fin);
    fclose(fout);
    return 0;
}
