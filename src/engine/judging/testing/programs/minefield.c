// Has no branch for "no way through", and prints 0 there.
#include <stdio.h>

#define SIDE 102
const int step[] = {-SIDE, SIDE, -1, 1};
char field[SIDE * SIDE];
int steps[SIDE * SIDE], queue[SIDE * SIDE];

int main(void) {
  int side, goal = 0, tail = 1;
  scanf("%d", &side);
  for (int i = 0; i < side * side; i++) {
    int cell = (i / side + 1) * SIDE + i % side + 1;
    scanf(" %c", field + cell);
    if (field[cell] == 'A') queue[0] = cell;
    if (field[cell] == 'B') goal = cell;
  }
  for (int head = 0; head < tail; head++)
    for (int way = 0; way < 4; way++) {
      int at = queue[head], next = at + step[way];
      if (!field[next] || field[next] == field[at] || steps[next] || next == queue[0]) continue;
      steps[queue[tail++] = next] = steps[at] + 1;
    }
  printf("%d\n", steps[goal]);
}
