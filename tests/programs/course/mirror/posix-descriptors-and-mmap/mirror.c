// gets its memory from mmap (man 2 mmap). no malloc so nothing to free :)
#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static int not_picture(int fd) {
  close(fd);
  dprintf(STDOUT_FILENO, "Not a picture\n");
  return 3;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    dprintf(STDOUT_FILENO, "Usage: mirror IN OUT\n");
    return 1;
  }
  int fd = open(argv[1], O_RDONLY);
  if (fd < 0) {
    dprintf(STDOUT_FILENO, "Cannot open %s\n", argv[1]);
    return 2;
  }
  struct stat st;
  if (fstat(fd, &st) < 0 || st.st_size < 8) return not_picture(fd);

  uint8_t *m = mmap(NULL, st.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (m == MAP_FAILED) return not_picture(fd);
  if (read(fd, m, st.st_size) != st.st_size || memcmp(m, "GREY", 4)) {
    munmap(m, st.st_size);
    return not_picture(fd);
  }
  close(fd);

  size_t w = m[4] | m[5] << 8, h = m[6] | m[7] << 8;
  uint8_t top = 0;
  for (size_t y = 0; y < h; y++) {
    for (uint8_t *l = m + 8 + y * w, *r = l + w - 1; l <= r; l++, r--) {
      uint8_t a = *l, b = *r;
      if (a > top) top = a;
      if (b > top) top = b;
      *l = b;
      *r = a;
    }
  }

  int o = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0644);
  size_t done = 0, total = 8 + w * h;
  while (done < total) {
    ssize_t n = write(o, m + done, total - done);
    if (n < 0) break;
    done += n;
  }
  close(o);
  munmap(m, st.st_size);
  dprintf(STDOUT_FILENO, "Mirrored %zu by %zu pixels, brightest %d\n", w, h, top);
  return 0;
}
