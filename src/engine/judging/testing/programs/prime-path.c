// Lets the first digit become zero.
#include <stdio.h>
#include <string.h>

int composite[10000] = {1, 1}, steps[10000], queue[10000];

int main(void) {
  for (int i = 2; i < 100; i++) for (int j = i * i; j < 10000; j += i) composite[j] = 1;
  int count, from, to;
  for (scanf("%d", &count); count--;) {
    scanf("%d%d", &from, &to);
    memset(steps, 0, sizeof steps);
    int tail = 0;
    steps[queue[tail++] = from] = 1;
    for (int head = 0; head < tail; head++)
      for (int place = 1; place < 10000; place *= 10)
        for (int digit = 0; digit < 10; digit++) {
          int at = queue[head], next = at + (digit - at / place % 10) * place;
          if (next < 2 || composite[next] || steps[next]) continue;
          steps[queue[tail++] = next] = steps[at] + 1;
        }
    printf("%d\n", steps[to] - 1);
  }
}
