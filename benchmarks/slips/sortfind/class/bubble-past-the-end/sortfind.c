#include <stdio.h>

int nums[64];

int main(void) {
  int count, key;
  scanf("%d", &count);
  for (int x = 0; x < count; x++) scanf("%d", &nums[x]);
  scanf("%d", &key);

  for (int pass = 0; pass < count; pass++) {
    for (int x = 0; x < count - pass; x++) {
      if (nums[x] > nums[x + 1]) {
        int hold = nums[x + 1];
        nums[x + 1] = nums[x];
        nums[x] = hold;
      }
    }
  }

  printf("In order: ");
  for (int x = 0; x < count; x++) printf("%d ", nums[x]);

  int at = 0;
  while (at < count && nums[at] != key) at++;
  if (at == count) printf("\nThe value was not found\n");
  else printf("\nThe value was found at place %d\n", at + 1);
  return 0;
}
