// A greedy order: the plane whose fuel ends first lands first.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int arrives, waits, takes; } Plane;

int byDeadline(const void *one, const void *other) {
  const Plane *a = one, *b = other;
  return a->arrives + a->waits + a->takes - b->arrives - b->waits - b->takes;
}

int main(void) {
  int cases, count;
  for (scanf("%d", &cases); cases--;) {
    Plane planes[10];
    scanf("%d", &count);
    for (Plane *p = planes; p < planes + count; p++) scanf("%d%d%d", &p->arrives, &p->waits, &p->takes);
    qsort(planes, count, sizeof(Plane), byDeadline);
    int now = 0, allLand = 1;
    for (Plane *p = planes; p < planes + count; p++) {
      allLand &= now <= p->arrives + p->waits;
      now = (now > p->arrives ? now : p->arrives) + p->takes;
    }
    puts(allLand ? "YES" : "NO");
  }
}
