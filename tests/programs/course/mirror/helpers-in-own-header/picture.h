#ifndef PICTURE_H
#define PICTURE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int width;
    int height;
    unsigned char data[];
} Picture;

/** Reads a two byte number. Returns -1 at the end of the file. */
static int readShort(FILE* file) {
    int low = fgetc(file);
    int high = fgetc(file);
    return high == EOF ? -1 : (high << 8) | low;
}

/** Reads a picture. Returns NULL if the file is not one. */
static Picture* readPicture(FILE* file) {
    for (const char* letter = "GREY"; *letter != '\0'; letter++) {
        if (fgetc(file) != *letter) {
            return NULL;
        }
    }
    int width = readShort(file);
    int height = readShort(file);
    if (width < 0 || height < 0) {
        return NULL;
    }
    Picture* picture = (Picture*) malloc(sizeof(Picture) + width * height);
    picture->width = width;
    picture->height = height;
    fread(picture->data, width, height, file);
    return picture;
}

/** Writes a picture. Returns true if it worked. */
static bool writePicture(const Picture* picture, const char* path) {
    FILE* file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    fprintf(file, "GREY%c%c%c%c", picture->width % 256, picture->width / 256,
            picture->height % 256, picture->height / 256);
    fwrite(picture->data, picture->width, picture->height, file);
    return fclose(file) == 0;
}

#endif
