#include <stdio.h>

int askAmount() {
  int a;
  printf("Amount: ");
  scanf("%d", &a);
  return a;
}

int main() {
  int bal = 100, trans = 0, running = 1, a;
  char c;
  while (running) {
    printf("Choice (d, w, b, q): ");
    scanf("%c", &c);
    switch (c) {
      case 'q': running = 0; break;
      case 'b': printf("Balance: %d\n", bal); break;
      case 'd':
        a = askAmount();
        if (a <= 0) printf("Bad amount\n");
        else { bal += a; trans++; }
        break;
      case 'w':
        a = askAmount();
        if (a <= 0) printf("Bad amount\n");
        else if (bal - a < 0) printf("Not enough money\n");
        else { bal -= a; trans++; }
        break;
      default: printf("Unknown choice\n");
    }
  }
  printf("Final balance: %d\nTransactions: %d\n", bal, trans);
  return 0;
}
