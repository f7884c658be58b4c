#include <stdio.h>
#include <string.h>

#define MAX 1000

static unsigned char canvas[MAX][MAX];

int check_header(FILE *input, unsigned char *bytes);
int max_of(int a, int b);

int main(int argc, char *argv[])
{
    unsigned char bytes[8];
    int bright = 0;

    if (argc != 3)
    {
        printf("usage: mirror IN OUT\n");
        return 1;
    }

    FILE *input = fopen(argv[1], "rb");
    if (input == NULL)
    {
        printf("Cannot open '%s'.\n", argv[1]);
        return 2;
    }

    if (!check_header(input, bytes))
    {
        fclose(input);
        printf("Not a picture!\n");
        return 3;
    }

    const int width = bytes[5] * 256 + bytes[4];
    const int height = bytes[7] * 256 + bytes[6];
    for (int i = 0; i < height; i++)
    {
        fread(canvas[i], 1, width, input);
    }
    fclose(input);

    FILE *output = fopen(argv[2], "wb");
    fwrite(bytes, 1, 8, output);
    for (int i = 0; i < height; i++)
    {
        for (int j = width; j > 0; j--)
        {
            bright = max_of(bright, canvas[i][j - 1]);
            fputc(canvas[i][j - 1], output);
        }
    }
    fclose(output);

    printf("Mirrored %d by %d pixels, Brightest: %d.\n", width, height, bright);
    return 0;
}

int check_header(FILE *input, unsigned char *bytes)
{
    return fread(bytes, 1, 8, input) == 8 && memcmp(bytes, "GREY", 4) == 0;
}

int max_of(int a, int b)
{
    return a > b ? a : b;
}
