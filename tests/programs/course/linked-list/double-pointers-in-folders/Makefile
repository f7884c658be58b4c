CFLAGS = -Wall -Wextra -g

sorted: src/app/cli.c src/lib/sorted.c
	$(CC) $(CFLAGS) -o $@ $^
