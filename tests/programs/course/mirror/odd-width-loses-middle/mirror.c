#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned char byte;

struct image {
    byte info[8];
    int w, h;
    byte *px;
};

byte *flipped(struct image im) {
    byte *result = calloc(im.w * im.h, 1);
    for (int r = 0; r < im.h; r++) {
        int left = r * im.w;
        int right = left + im.w - 1;
        while (left < right) {
            result[left] = im.px[right];
            result[right] = im.px[left];
            left++;
            right--;
        }
    }
    return result;
}

byte brightest(struct image im) {
    byte b = im.px[0];
    for (int i = 1; i < im.w * im.h; i++)
        if (im.px[i] > b) b = im.px[i];
    return b;
}

int main(int argc, char *argv[]) {
    struct image im;

    if (argc != 3) {
        puts("Usage: mirror IN OUT");
        return 1;
    }
    FILE *file = fopen(argv[1], "rb");
    if (!file) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }
    if (fread(im.info, 1, 8, file) < 8 || strncmp((char *)im.info, "GREY", 4) != 0) {
        puts("Not a picture");
        fclose(file);
        return 3;
    }
    im.w = im.info[5] << 8 | im.info[4];
    im.h = im.info[7] << 8 | im.info[6];
    im.px = malloc(im.w * im.h);
    fread(im.px, 1, im.w * im.h, file);
    fclose(file);

    byte *answer = flipped(im);
    file = fopen(argv[2], "wb");
    fwrite(im.info, 1, 8, file);
    fwrite(answer, 1, im.w * im.h, file);
    fclose(file);

    printf("Mirrored %d by %d pixels, brightest %d\n", im.w, im.h, brightest(im));
    free(answer);
    free(im.px);
    return 0;
}
