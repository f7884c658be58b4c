shell: src/shell.c lib/sorted.c
	$(CC) -I. -o $@ $^
