/*
 * mirror.c -- reverse each row of a picture
 * (style follows the C book from the library)
 */
#include <stdio.h>

#define MAXPIX 1000000L
#define BYTE(c) ((c) & 0377)

static char buf[8 + MAXPIX];

/* word: the number in s[0] and s[1] */
word(s)
char *s;
{
    return BYTE(s[0]) + (BYTE(s[1]) << 8);
}

/* backwards: put n bytes of s on fp, last first; return the largest */
backwards(s, n, fp)
char *s;
FILE *fp;
{
    register c, m;

    for (m = 0; --n >= 0; putc(c, fp))
        if ((c = BYTE(s[n])) > m)
            m = c;
    return m;
}

main(argc, argv)
char *argv[];
{
    FILE *fp;
    int n, w, h, i, m, max;

    if (--argc != 2) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    if ((fp = fopen(*++argv, "rb")) == NULL) {
        printf("Cannot open %s\n", *argv);
        return 2;
    }
    n = fread(buf, 1, sizeof buf, fp);
    fclose(fp);
    if (n < 8 || buf[0] != 'G' || buf[1] != 'R' || buf[2] != 'E' || buf[3] != 'Y') {
        printf("Not a picture\n");
        return 3;
    }
    w = word(buf + 4);
    h = word(buf + 6);
    fp = fopen(*++argv, "wb");
    fwrite(buf, 1, 8, fp);
    for (i = max = 0; i < h; i++)
        if ((m = backwards(buf + 8 + i * w, w, fp)) > max)
            max = m;
    fclose(fp);
    printf("Mirrored %d by %d pixels, brightest %d\n", w, h, max);
    return 0;
}
