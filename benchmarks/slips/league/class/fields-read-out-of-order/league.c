#include <stdio.h>
#include <string.h>

struct Record {
	char team[24];
	int wins;
	int losses;
	int ties;
};

struct Record readRecord(void)
{
	struct Record r;
	scanf("%23s %d %d %d", r.team, &r.wins, &r.losses, &r.ties);
	return r;
}

int score(const struct Record *r)
{
	return r->wins * 3 + r->ties * 1;
}

int main(void)
{
	struct Record all[20], first;
	char who[24];
	int size, seen = 0;

	scanf("%d", &size);
	for (int k = 0; k < size; ++k)
		all[k] = readRecord();

	first = all[0];
	for (int k = 0; k < size; ++k) {
		printf("%s: %d points\n", all[k].team, score(&all[k]));
		if (score(&all[k]) > score(&first))
			first = all[k];
	}
	printf("Leader: %s\n", first.team);

	scanf("%23s", who);
	for (int k = 0; k < size; ++k) {
		if (!strcmp(who, all[k].team)) {
			printf("Played: %d\n", all[k].wins + all[k].losses + all[k].ties);
			seen = 1;
		}
	}
	if (!seen)
		printf("No such team\n");
	return 0;
}
