import type { Budget } from '../../search/budget';
import type { Position } from './position';

/**
 * The cards that stay even if a removed card may go on serving as a partner. With that freedom
 * no choice matters, so one greedy pass finds them. They form a knot, of any size.
 */
export function strandedCards(position: Position, budget: Budget): number[] {
  const { links, suitOf } = position;
  const partners = Array.from({ length: position.suitCount }, (_, suit) => position.cardsIn(suit));
  const lifted: number[] = [];
  let left = partners.flat();
  for (let before = -1; lifted.length > before;) {
    before = lifted.length;
    left = left.filter((card) => {
      if (!partners[suitOf[card]].some((other) => other !== card && links.joins(card, other))) {
        return true;
      }
      links.toggle(card);
      lifted.push(card);
      return false;
    });
    budget.spend(left.length);
  }
  for (const card of lifted) links.toggle(card);
  return left;
}
