#include <stdio.h>
#include <stdlib.h>
#include <iostream>
using namespace std;

#define H 3
#define W 4

typedef struct {
	int amount[H][W];
	char shown[H][W];
	int total;
	int moves;
} Game;

void setup(Game *g, int seed)
{
	int i, j;
	srand(seed);
	for (i = 0; i < H; i++)
		for (j = 0; j < W; j++) {
			g->amount[i][j] = rand() % 10;
			g->shown[i][j] = '#';
		}
	g->total = 0;
	g->moves = 0;
}

void do_dig(Game *g, int i, int j)
{
	if (i < 0 || j < 0 || i >= H || j >= W)
		puts("Off the map.");
	else if (g->shown[i][j] != '#')
		puts("Already dug.");
	else {
		g->shown[i][j] = '0' + g->amount[i][j];
		g->total += g->amount[i][j];
		g->moves++;
		printf("You found %d coins.\n", g->amount[i][j]);
	}
}

int main()
{
	Game g;
	int n, i, j;

	cout << "Seed: ";
	cin >> n;
	setup(&g, n);

	while (1) {
		cout << "1) Dig  2) Map  3) Quit\n" << "Choice: ";
		cin >> n;
		switch (n) {
		case 1:
			cout << "Row and column: ";
			cin >> i >> j;
			do_dig(&g, i - 1, j - 1);
			break;
		case 2:
			for (i = 0; i < H; i++)
				printf("%c %c %c %c\n", g.shown[i][0], g.shown[i][1], g.shown[i][2], g.shown[i][3]);
			break;
		case 3:
			printf("Final score: %d coins in %d digs\n", g.total, g.moves);
			return 0;
		default:
			puts("Invalid choice.");
		}
	}
}
