#include <stdio.h>
int main() {
    int n, b[100], k, f = 0, i = 0;
    scanf("%d", &n);
    for (int j = 0; j < n; j++) scanf("%d", &b[j]);
    scanf("%d", &k);
    while (!f && i < n) f = b[i++] == k;
    if (f) printf("Number %d was found at index #%d (%d comparisions)", k, i-1, i);
    else printf("Number %d wasn't found (%d comparisions)", k, i);
    return 0;
}
