#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main() {
    char in[256] = "", out[256] = "";
    int key;
    printf("Message: ");
    scanf("%255[^\n]", in);
    printf("Shift: ");
    scanf("%d", &key);
    int len = strlen(in);
    for (int i = 0; i < len; i++) {
        out[i] = in[i];
        if (isalpha(in[i])) {
            int base = isupper(in[i]) ? 65 : 97;
            out[i] = (in[i] - base + key) % 26 + 97;
        }
    }
    printf("Encrypted: %s\n", out);
    return 0;
}
