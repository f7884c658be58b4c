#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {

    if (argc != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }

    FILE *original = fopen(argv[1], "rb");

    if (original == NULL) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }

    // step 1: the word at the start
    char *word = malloc(4);
    int n = fread(word, 1, 4, original);
    word[n] = '\0';   // strings need this on the end
    int different = strcmp(word, "GREY");
    free(word);

    // step 2: the sizes
    unsigned short sizes[2];
    n = fread(sizes, 2, 2, original);

    if (different || n != 2) {
        printf("Not a picture\n");
        fclose(original);
        return 3;
    }

    // step 3: put every pixel straight into its new place
    int total = sizes[0] * sizes[1];
    unsigned char *mirrored = malloc(total);
    int lightest = 0;

    for (int start = 0; start < total; start += sizes[0]) {
        for (int place = start + sizes[0] - 1; place >= start; place--) {
            int value = fgetc(original);
            mirrored[place] = value;
            if (value >= lightest) lightest = value;
        }
    }
    fclose(original);

    // step 4: save
    FILE *copy = fopen(argv[2], "wb");
    fputs("GREY", copy);
    fwrite(sizes, 2, 2, copy);
    fwrite(mirrored, 1, total, copy);
    fclose(copy);
    free(mirrored);

    printf("Mirrored %d by %d pixels, brightest %d\n", sizes[0], sizes[1], lightest);

    return 0;
}
