#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    int n1, n2, hcf = 1, k;
    if (argc != 3) { fprintf(stderr, "Run it like this: prog 10 25\n"); return 1; }
    n1 = atoi(argv[1]); n2 = atoi(argv[2]);
    if (n1 <= 0 || n2 <= 0) { fprintf(stderr, "Zero and negative numbers are not allowed\n"); return 2; }
    for (k = 2; k <= n1 && k <= n2; k++) if (n1%k == 0 && n2%k == 0) hcf = k;
    printf("Highest common factor: %d\n", hcf);
    printf("Lowest common multiple: %d\n", n1*n2/hcf);
    if (hcf == 1) printf("The numbers are relatively prime\n");
    else printf("The numbers are not relatively prime\n");
    return 0;
}
