#include <stdio.h>
#include <string.h>

struct club {
  char title[32];
  int wins, draws, losses;
};

int main(void) {
  struct club clubs[25];
  char winner[32] = "";
  char query[32];
  int most = 0;
  int total;

  scanf("%d", &total);
  for (int c = 0; c < total; c++) {
    scanf("%s", clubs[c].title);
    scanf("%d %d %d", &clubs[c].wins, &clubs[c].draws, &clubs[c].losses);
    int score = clubs[c].draws + 3 * clubs[c].wins;
    printf("%s has %d pts\n", clubs[c].title, score);
    if (score > most) {
      strcpy(winner, clubs[c].title);
    }
  }
  printf("Top of the table: %s\n", winner);

  scanf("%s", query);
  int c = 0;
  while (c < total && strcmp(query, clubs[c].title) != 0) c++;
  if (c < total) {
    printf("Games played: %d\n", clubs[c].wins + clubs[c].draws + clubs[c].losses);
  } else {
    printf("There is no such team\n");
  }
  return 0;
}
