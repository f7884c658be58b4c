#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int findMax(char *arr, int size)
{
    int max = 0;
    for (int i = 0; i < size; i++)
    {
        if (arr[i] > max)
            max = arr[i];
    }
    return max;
}

int main(int argc, char *argv[])
{
    char type[5] = "";
    short w, h;

    if (argc != 3)
    {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    FILE *fp1 = fopen(argv[1], "rb");
    if (fp1 == NULL)
    {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }
    int got = fread(type, 4, 1, fp1);
    got += fread(&w, 2, 1, fp1);
    got += fread(&h, 2, 1, fp1);
    if (got != 3 || strcmp(type, "GREY") != 0)
    {
        printf("Not a picture\n");
        fclose(fp1);
        return 3;
    }

    // a char is one byte
    char *image = malloc(w * h * sizeof(char));
    fread(image, sizeof(char), w * h, fp1);
    fclose(fp1);

    FILE *fp2 = fopen(argv[2], "wb");
    fwrite(type, 4, 1, fp2);
    fwrite(&w, 2, 1, fp2);
    fwrite(&h, 2, 1, fp2);
    for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++)
            fwrite(&image[i * w - j], 1, 1, fp2);
    fclose(fp2);

    printf("Mirrored %d by %d pixels, brightest %d\n", w, h, findMax(image, w * h));
    free(image);
    return 0;
}
