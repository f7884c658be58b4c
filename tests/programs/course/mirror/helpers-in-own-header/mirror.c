#include "picture.h"

/** Reverses the bytes from first to last, recursively. */
void reverse(unsigned char* first, unsigned char* last) {
    if (first >= last) {
        return;
    }
    *first ^= *last;
    *last ^= *first;
    *first ^= *last;
    reverse(first + 1, last - 1);
}

/** Finds the largest of count bytes by splitting them in half. */
int largest(const unsigned char* bytes, int count) {
    if (count == 1) {
        return bytes[0];
    }
    int left = largest(bytes, count / 2);
    int right = largest(bytes + count / 2, count - count / 2);
    return left > right ? left : right;
}

int main(int argumentCount, char** arguments) {
    if (argumentCount != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    FILE* input = fopen(arguments[1], "rb");
    if (input == NULL) {
        printf("Cannot open %s\n", arguments[1]);
        return 2;
    }
    Picture* picture = readPicture(input);
    fclose(input);
    if (picture == NULL) {
        printf("Not a picture\n");
        return 3;
    }

    for (int row = 0; row < picture->height; row++) {
        unsigned char* start = picture->data + row * picture->width;
        reverse(start, start + picture->width - 1);
    }
    bool saved = writePicture(picture, arguments[2]);
    if (saved) {
        printf("Mirrored %d by %d pixels, brightest %d\n", picture->width, picture->height,
               largest(picture->data, picture->width * picture->height));
    }
    free(picture);
    return saved ? 0 : 4;
}
