#include <stdio.h>
#include <string.h>

int copyRows(FILE *in, FILE *out, int width, int height) {
    unsigned char buffer[1000];
    int largest = 0;
    for (int r = 0; r < height; r++) {
        fread(buffer, 1, width, in);
        for (int c = width - 1; c >= 0; c--) {
            fputc(buffer[c], out);
            // added this last, no time to try it
            if (buffer[c] > largest) {
                largest = buffer[c];
        }
    }
    return largest;
}

int main(int argc, char *argv[]) {
    unsigned char start[8];
    if (argc != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    FILE *in = fopen(argv[1], "rb");
    if (in == NULL) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }
    if (fread(start, 1, 8, in) != 8 || memcmp(start, "GREY", 4)) {
        printf("Not a picture\n");
        return 3;
    }
    int width = start[4] + start[5] * 256;
    int height = start[6] + start[7] * 256;
    FILE *out = fopen(argv[2], "wb");
    fwrite(start, 1, 8, out);
    int largest = copyRows(in, out, width, height);
    printf("Mirrored %d by %d pixels, brightest %d\n", width, height, largest);
    fclose(in);
    fclose(out);
    return 0;
}
