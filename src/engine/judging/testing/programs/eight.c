// State left over from the last case: the end of a longer path stays in the buffer.
#include <stdio.h>
#include <stdlib.h>

int tiles[9], length;
char path[64];

int search(int blank, int made, int last) {
  int away = 0;
  for (int i = 0; i < 9; i++)
    if (tiles[i]) away += abs(i / 3 - (tiles[i] - 1) / 3) + abs(i % 3 - (tiles[i] - 1) % 3);
  if (!away || made + away > length) return !away;
  for (int way = 0; way < 4; way++) {
    int y = blank / 3 + (way == 1) - (way == 0), x = blank % 3 + (way == 3) - (way == 2);
    if (y < 0 || y > 2 || x < 0 || x > 2 || y * 3 + x == last) continue;
    tiles[blank] = tiles[y * 3 + x], tiles[y * 3 + x] = 0;
    if (search(y * 3 + x, made + 1, blank)) return path[made] = "udlr"[way];
    tiles[y * 3 + x] = tiles[blank], tiles[blank] = 0;
  }
  return 0;
}

int main(void) {
  for (;;) {
    int blank = 0, inversions = 0;
    for (int i = 0; i < 9; i++) {
      char symbol;
      if (scanf(" %c", &symbol) != 1) return 0;
      tiles[i] = symbol == 'x' ? (blank = i, 0) : symbol - '0';
      for (int j = 0; j < i; j++) inversions += tiles[i] && tiles[j] > tiles[i];
    }
    for (length = 0; inversions % 2 == 0 && !search(blank, 0, -1);) length++;
    puts(inversions % 2 ? "unsolvable" : path);
  }
}
