#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Grey {
	unsigned char top[8];
	unsigned width;
	unsigned height;
	unsigned char *body;
} Grey;

Grey *grey_load(FILE *fp) {
	Grey *self = malloc(sizeof(Grey));

	size_t count = fread(self->top, 1, 8, fp);
	if (count < 8) return NULL;
	if (memcmp(self->top, "GREY", 4) != 0) return NULL;

	self->width = self->top[4] | (self->top[5] << 8);
	self->height = self->top[6] | (self->top[7] << 8);
	self->body = malloc(self->width * self->height);
	fread(self->body, self->width, self->height, fp);
	return self;
}

// returns the brightest pixel that it wrote
int grey_save_mirrored(Grey *self, FILE *fp) {
	int seen = 0;
	fwrite(self->top, 1, 8, fp);
	for (unsigned y = 0; y < self->height; y++) {
		unsigned char *begin = self->body + y * self->width;
		unsigned char *p = begin + self->width;
		do {
			p--;
			fputc(*p, fp);
			if (*p > seen) seen = *p;
		} while (p != begin);
	}
	return seen;
}

void grey_destroy(Grey *self) {
	free(self->body);
	free(self);
}

int main(int argc, char **argv) {
	if (argc != 3) {
		printf("Usage: mirror IN OUT\n");
		return 1;
	}

	FILE *reader = fopen(argv[1], "rb");
	if (!reader) {
		printf("Cannot open %s\n", argv[1]);
		return 2;
	}
	Grey *grey = grey_load(reader);
	fclose(reader);
	if (!grey) {
		printf("Not a picture\n");
		return 3;
	}

	FILE *writer = fopen(argv[2], "wb");
	int seen = grey_save_mirrored(grey, writer);
	fclose(writer);
	printf("Mirrored %u by %u pixels, brightest %d\n", grey->width, grey->height, seen);
	grey_destroy(grey);
	return 0;
}
