#include <stdio.h>

void swap(int *p, int *q) {
    int keep = *p;
    *p = *q;
    *q = keep;
}

int main() {
    int values[50], total, query, c;

    printf("How many numbers? ");
    scanf("%d", &total);
    printf("Enter them: ");
    for (c = 0; c < total; c++) {
        scanf("%d", &values[c]);
    }
    printf("Search for: ");
    scanf("%d", &query);

    for (c = 1; c < total; c++) {
        if (values[c - 1] > values[c]) {
            swap(&values[c - 1], &values[c]);
        }
    }

    printf("\nSorted list:");
    for (c = 0; c < total; c++) {
        printf(" %d", values[c]);
    }

    for (c = 0; c < total; c++) {
        if (values[c] == query) break;
    }
    if (c < total) {
        printf("\nFound in position %d.\n", c + 1);
    } else {
        printf("\nNot found in the list.\n");
    }
    return 0;
}
