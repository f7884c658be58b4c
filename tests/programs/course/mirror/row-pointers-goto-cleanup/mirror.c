#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum status { OK, USAGE, NO_INPUT, BAD_INPUT, OTHER };

struct header {
	char magic[4];
	uint16_t width;		/* the lab machines are little endian */
	uint16_t height;
} __attribute__((packed));

int main(int argc, const char **argv)
{
	enum status rc = OTHER;
	struct header hdr;
	FILE *src = NULL, *dst = NULL;
	uint8_t **rows = NULL;
	unsigned peak = 0;

	if (argc != 3) {
		fputs("Usage: mirror IN OUT\n", stdout);
		rc = USAGE;
		goto out;
	}
	if (!(src = fopen(argv[1], "rb"))) {
		fprintf(stdout, "Cannot open %s\n", argv[1]);
		rc = NO_INPUT;
		goto out;
	}
	if (fread(&hdr, sizeof hdr, 1, src) != 1 || strncmp(hdr.magic, "GREY", 4)) {
		fputs("Not a picture\n", stdout);
		rc = BAD_INPUT;
		goto out;
	}

	/* one extra entry, so the list ends with NULL */
	if (!(rows = calloc(hdr.height + 1, sizeof *rows)))
		goto out;
	for (int r = 0; r < hdr.height; ++r) {
		if (!(rows[r] = malloc(hdr.width)))
			goto out;
		for (int c = hdr.width; c-- > 0;) {
			if (fread(&rows[r][c], 1, 1, src) != 1)
				goto out;
			peak = rows[r][c] > peak ? rows[r][c] : peak;
		}
	}

	if (!(dst = fopen(argv[2], "wb"))) {
		perror(argv[2]);
		goto out;
	}
	fwrite(&hdr, sizeof hdr, 1, dst);
	for (uint8_t **p = rows; *p; ++p)
		fwrite(*p, hdr.width, 1, dst);
	printf("Mirrored %hu by %hu pixels, brightest %u\n", hdr.width, hdr.height, peak);
	rc = OK;
out:
	for (uint8_t **p = rows; p && *p; ++p)
		free(*p);
	free(rows);
	if (dst)
		fclose(dst);
	if (src)
		fclose(src);
	return rc;
}
