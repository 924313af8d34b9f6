// Greedy: removes the first pair that it finds, and never tries another partner.
#include <stdio.h>

int rows, columns;
char board[10][11];

int removesPartner(int y, int x, int way, int segments, char card) {
  for (;;) {
    y += (way == 1) - (way == 0), x += (way == 3) - (way == 2);
    if (y < 0 || y >= rows || x < 0 || x >= columns) return 0;
    if (board[y][x] == card) return board[y][x] = '*';
    if (board[y][x] != '*') return 0;
    for (int turn = 0; turn < 4 && segments < 3; turn++)
      if (turn / 2 != way / 2 && removesPartner(y, x, turn, segments + 1, card)) return 1;
  }
}

int main(void) {
  while (scanf("%d%d", &rows, &columns) == 2 && rows) {
    for (int y = 0; y < rows; y++) scanf("%s", board[y]);
    int left = 1;
    for (int removed = 1; removed && left;) {
      removed = left = 0;
      for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) {
          char card = board[y][x];
          if (card == '*') continue;
          int way = 0;
          board[y][x] = '*';
          while (way < 4 && !removesPartner(y, x, way, 1, card)) way++;
          if (way < 4) removed = 1;
          else board[y][x] = card, left = 1;
        }
    }
    puts(left ? "no" : "yes");
  }
}
