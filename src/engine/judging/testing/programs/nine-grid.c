// Has no branch for boards that cannot be solved, and searches on for ever.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char tiles[10], goal[10];

int search(int blank, int left, int last) {
  int away = 0;
  for (int i = 0; i < 9; i++) {
    int home = strchr(goal, tiles[i]) - goal;
    if (i != blank) away += abs(i / 3 - home / 3) + abs(i % 3 - home % 3);
  }
  if (!away || away > left) return !away;
  for (int to = 0; to < 9; to++) {
    if (abs(to / 3 - blank / 3) + abs(to % 3 - blank % 3) != 1 || to == last) continue;
    tiles[blank] = tiles[to], tiles[to] = '.';
    if (search(to, left - 1, blank)) return 1;
    tiles[to] = tiles[blank], tiles[blank] = '.';
  }
  return 0;
}

int main(void) {
  scanf("%s%s", tiles, goal);
  int length = 0;
  while (!search(strchr(tiles, '.') - tiles, length, -1)) length++;
  printf("%d\n", length);
}
