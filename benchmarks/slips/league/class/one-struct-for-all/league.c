#include <stdio.h>
#include <string.h>

struct Team {
    char teamName[20];
    int numWon;
    int numDrawn;
    int numLost;
};

int main() {
    struct Team team;
    char bestName[20];
    char searchName[20];
    int bestPoints = -1;
    int numTeams;

    scanf("%d", &numTeams);

    int done = 0;
    while (done < numTeams) {
        scanf("%s %d %d %d", team.teamName, &team.numWon, &team.numDrawn, &team.numLost);
        int p = team.numWon * 3 + team.numDrawn;
        printf("%s: %d points\n", team.teamName, p);
        if (p > bestPoints) {
            bestPoints = p;
            strcpy(bestName, team.teamName);
        }
        done++;
    }
    printf("Leader: %s\n", bestName);

    scanf("%s", searchName);
    if (strcmp(searchName, team.teamName) == 0) {
        printf("Played: %d\n", team.numWon + team.numDrawn + team.numLost);
    } else {
        printf("No such team\n");
    }
    return 0;
}
