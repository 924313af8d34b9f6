// Tries the knight's jumps in the wrong order, so its tour is not always the first.
#include <stdio.h>

const int across[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int down[] = {1, -1, 2, -2, 2, -2, 1, -1};
int numbers, letters, seen[26][26], path[26][2];

int tour(int x, int y, int made) {
  if (x < 0 || x >= letters || y < 0 || y >= numbers || seen[x][y]) return 0;
  path[made][0] = x, path[made][1] = y;
  int found = made + 1 == numbers * letters;
  seen[x][y] = 1;
  for (int i = 0; i < 8 && !found; i++) found = tour(x + across[i], y + down[i], made + 1);
  seen[x][y] = 0;
  return found;
}

int main(void) {
  int count;
  scanf("%d", &count);
  for (int scenario = 1; scenario <= count; scenario++) {
    scanf("%d%d", &numbers, &letters);
    printf("Scenario #%d:\n", scenario);
    if (!tour(0, 0, 0)) printf("impossible");
    else for (int i = 0; i < numbers * letters; i++) printf("%c%d", 'A' + path[i][0], path[i][1] + 1);
    printf("\n\n");
  }
}
