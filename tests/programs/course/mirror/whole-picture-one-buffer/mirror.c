/* Lab 7: mirror a picture */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADER_SIZE 8

int main(int argc, char *argv[])
{
    if (argc != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }

    FILE *in = fopen(argv[1], "rb");
    if (in == NULL) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }

    unsigned char header[HEADER_SIZE];
    if (fread(header, 1, HEADER_SIZE, in) != HEADER_SIZE || memcmp(header, "GREY", 4) != 0) {
        printf("Not a picture\n");
        fclose(in);
        return 3;
    }

    int width = header[4] + 256 * header[5];
    int height = header[6] + 256 * header[7];

    unsigned char *pixels = malloc(width * height);
    fread(pixels, 1, width * height, in);
    fclose(in);

    int brightest = 0;
    for (int i = 0; i < width * height; i++) {
        if (pixels[i] > brightest) {
            brightest = pixels[i];
        }
    }

    // swap the left half of each row with the right half
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width / 2; x++) {
            unsigned char temp = pixels[y * width + x];
            pixels[y * width + x] = pixels[y * width + width - 1 - x];
            pixels[y * width + width - 1 - x] = temp;
        }
    }

    FILE *out = fopen(argv[2], "wb");
    fwrite(header, 1, HEADER_SIZE, out);
    fwrite(pixels, 1, width * height, out);
    fclose(out);
    free(pixels);

    printf("Mirrored %d by %d pixels, brightest %d\n", width, height, brightest);
    return 0;
}
