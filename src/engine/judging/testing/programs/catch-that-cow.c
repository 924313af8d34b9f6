// A bound off by one: the last position of the line is never entered.
#include <stdio.h>

int steps[200002], queue[200002];

int main(void) {
  int farmer, cow, tail = 0;
  scanf("%d%d", &farmer, &cow);
  steps[queue[tail++] = farmer] = 1;
  for (int head = 0; head < tail && !steps[cow]; head++) {
    int at = queue[head], next[] = {at - 1, at + 1, 2 * at};
    for (int i = 0; i < 3; i++) {
      if (next[i] < 0 || next[i] >= 100000 || steps[next[i]]) continue;
      steps[queue[tail++] = next[i]] = steps[at] + 1;
    }
  }
  printf("%d\n", steps[cow] - 1);
}
