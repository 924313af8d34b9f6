// A bound off by one: no frog jumps over two others.
#include <stdio.h>
#include <string.h>

int steps[16 << 15], queue[16 << 15];

int pack(const char *row) {
  int blacks = 0;
  for (int cup = 0; row[cup]; cup++) blacks |= (row[cup] == 'B') << cup;
  return blacks << 4 | (strchr(row, '*') - row);
}

int main(void) {
  char start[16], goal[16];
  scanf("%s%s", start, goal);
  int cups = strlen(start), tail = 0;
  steps[queue[tail++] = pack(start)] = 1;
  for (int head = 0; head < tail; head++) {
    int blacks = queue[head] >> 4, empty = queue[head] & 15;
    for (int from = empty - 2; from <= empty + 2; from++) {
      if (from < 0 || from >= cups) continue;
      int next = ((blacks & ~(1 << from)) | (blacks >> from & 1) << empty) << 4 | from;
      if (!steps[next]) steps[queue[tail++] = next] = steps[queue[head]] + 1;
    }
  }
  printf("%d\n", steps[pack(goal)] - 1);
}
