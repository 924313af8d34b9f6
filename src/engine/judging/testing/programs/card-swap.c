// Takes the end of one row to be next to the start of the other.
#include <stdio.h>
#include <string.h>

int steps[216], queue[216];

int main(void) {
  char cards[9];
  fgets(cards, 5, stdin), fgets(cards + 3, 5, stdin);
  int a = strchr(cards, 'A') - cards, b = strchr(cards, 'B') - cards, tail = 1;
  queue[0] = (a * 6 + b) * 6 + (strchr(cards, ' ') - cards);
  steps[queue[0]] = 1;
  for (int head = 0; head < tail; head++) {
    int at = queue[head], atA = at / 36, atB = at / 6 % 6, blank = at % 6;
    if (atA == b && atB == a) return !printf("%d\n", steps[at] - 1);
    for (int to = 0; to < 6; to++) {
      int apart = to > blank ? to - blank : blank - to;
      int next = ((to == atA ? blank : atA) * 6 + (to == atB ? blank : atB)) * 6 + to;
      if ((apart == 3 || apart == 1) && !steps[next]) steps[queue[tail++] = next] = steps[at] + 1;
    }
  }
}
