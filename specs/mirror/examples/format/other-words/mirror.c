#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = 8 };

int main(int argc, char *argv[]) {
    if (argc != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    FILE *in = fopen(argv[1], "rb");
    if (in == NULL) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }
    unsigned char header[HEADER_BYTES];
    if (fread(header, 1, HEADER_BYTES, in) != HEADER_BYTES || memcmp(header, "GREY", 4) != 0) {
        printf("Not a picture\n");
        fclose(in);
        return 3;
    }
    int width = header[4] + 256 * header[5];
    int height = header[6] + 256 * header[7];

    FILE *out = fopen(argv[2], "wb");
    fwrite(header, 1, HEADER_BYTES, out);
    unsigned char *row = malloc(width);
    int brightest = 0;
    for (int y = 0; y < height; y++) {
        fread(row, 1, width, in);
        for (int x = width - 1; x >= 0; x--) {
            fputc(row[x], out);
            if (row[x] > brightest) {
                brightest = row[x];
            }
        }
    }
    printf("Done: %d x %d, brightest pixel %d\n", width, height, brightest);
    free(row);
    fclose(out);
    fclose(in);
    return 0;
}
