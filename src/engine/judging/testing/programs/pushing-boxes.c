// Finds the fewest moves, where the fewest pushes come first.
#include <stdio.h>
#include <string.h>

#define SIDE 22
#define CELLS (SIDE * SIDE)
const int step[] = {-SIDE, SIDE, -1, 1};
char maze[CELLS], letter[CELLS * CELLS];
int parent[CELLS * CELLS], queue[CELLS * CELLS];

void printPath(int state) {
  if (parent[state] == state) return;
  printPath(parent[state]);
  putchar(letter[state]);
}

int cellOf(char symbol) { return (char *)memchr(maze, symbol, CELLS) - maze; }
int isFloor(int cell) { return maze[cell] && maze[cell] != '#'; }

int main(void) {
  for (int number = 1, rows, columns; scanf("%d%d", &rows, &columns) == 2 && rows; number++) {
    memset(maze, 0, CELLS);
    for (int row = 1; row <= rows; row++) scanf("%s", maze + row * SIDE + 1);
    int head = 0, tail = 1;
    queue[0] = cellOf('B') * CELLS + cellOf('S');
    parent[queue[0]] = queue[0];
    for (; head < tail && maze[queue[head] / CELLS] != 'T'; head++)
      for (int way = 0; way < 4; way++) {
        int player = queue[head] % CELLS + step[way], box = queue[head] / CELLS;
        int pushes = player == box, next = (box += pushes * step[way]) * CELLS + player;
        if (!isFloor(player) || !isFloor(box) || parent[next]) continue;
        parent[queue[tail++] = next] = queue[head];
        letter[next] = (pushes ? "NSWE" : "nswe")[way];
      }
    printf("Maze #%d\n", number);
    if (head < tail) printPath(queue[head]);
    printf(head < tail ? "\n\n" : "Impossible.\n\n");
    while (tail--) parent[queue[tail]] = 0;
  }
}
