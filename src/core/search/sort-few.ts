/**
 * A stable insertion sort into a new array, for a few items or for items that are nearly in order.
 * There it is done before the built-in sort has started.
 */
export function sortFew<Item>(items: Iterable<Item>, keyOf: (item: Item) => number): Item[] {
  const ordered = [...items];
  for (let next = 1; next < ordered.length; next++) {
    const item = ordered[next];
    const key = keyOf(item);
    let at = next;
    for (; at > 0 && keyOf(ordered[at - 1]) > key; at--) ordered[at] = ordered[at - 1];
    ordered[at] = item;
  }
  return ordered;
}
