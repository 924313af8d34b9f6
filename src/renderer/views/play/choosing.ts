import { computed, shallowRef, watch } from 'vue';
import type { Pointer, Target } from '../../boards/board-view';
import { centreOf, contains, inset } from '../../boards/geometry';
import { faded } from '../../boards/palette';
import type { Pen } from '../../boards/pen';
import type { Interaction } from '../../stage/interaction';
import { useSuite } from '../../stores/suite';
import { words } from '../../words';
import type { Game } from './game';

const DONE = {
  isInstant: true,
  move: () => undefined,
  release: () => undefined,
  cancel: () => undefined,
};

function drawTarget(pen: Pen, target: Target, colour: string, isStrong: boolean): void {
  const side = Math.min(target.width, target.height);
  const area = inset(target, Math.min(2 * pen.pixel, side * 0.08));
  const fill = faded(colour, isStrong ? 0.26 : 0.1);
  pen.rect(area, {
    fill,
    stroke: colour,
    width: (isStrong ? 3.5 : 1.5) * pen.pixel,
    radius: side * 0.16,
  });
  if (target.label) pen.text(target.label, centreOf(target), { size: side * 0.48, mono: true });
}

/** Turns clicks and keys into moves, and marks the legal ones. A move takes one click or two. */
export function useChoosing(game: Game): { interaction: Interaction; drawChoices(pen: Pen): void } {
  const suite = useSuite();
  const firstClick = shallowRef<Pointer>();
  const targetsOf = (move: number): readonly Target[] =>
    suite.view.player.targets(suite.board, game.state, move);
  const choices = computed(() =>
    game.legalMoves.map((move) => ({ move, targets: targetsOf(move) })),
  );
  watch(choices, () => (firstClick.value = undefined));

  /** The targets still to click, each once, with a move that it belongs to. */
  const open = computed(() => {
    const first = firstClick.value;
    const byPlace = new Map<string, { target: Target; move: number; completes: boolean }>();
    for (const { move, targets } of choices.value) {
      const left = first ? targets.filter((target) => !contains(target, first)) : targets;
      if (first && left.length === targets.length) continue;
      for (const target of left)
        byPlace.set(`${target.x},${target.y}`, { target, move, completes: left.length === 1 });
    }
    return [...byPlace.values()];
  });
  const openAt = (pointer: Pointer): (typeof open.value)[number] | undefined =>
    open.value.find(({ target }) => contains(target, pointer));

  function click(pointer: Pointer): void {
    const first = firstClick.value;
    const hit = openAt(pointer);
    firstClick.value = undefined;
    if (hit?.completes) return game.make(hit.move);
    const meant = suite.view.player.attempt(
      suite.board,
      game.state,
      first ? [first, pointer] : [pointer],
    );
    if (meant !== undefined && !hit) game.make(meant);
    else if (!first && (hit || choices.value.some(({ targets }) => targets.length > 1)))
      firstClick.value = pointer;
  }

  const isOnBoard = (pointer: Pointer): boolean =>
    contains(
      suite.view.bounds({ board: suite.board, state: game.state, played: 0, mode: 'play' }),
      pointer,
    );

  const interaction: Interaction = {
    hover(pointer) {
      const hit = openAt(pointer);
      return hit && { area: hit.target, cursor: 'pointer' };
    },
    press(pointer) {
      if (!game.timeline || game.isWon || !(openAt(pointer) || isOnBoard(pointer)))
        return undefined;
      click(pointer);
      return DONE;
    },
    arrow(direction) {
      const { arrow } = suite.view.player;
      const move = game.timeline && arrow?.(suite.board, game.state, direction);
      if (move !== undefined) game.make(move);
      return !!arrow;
    },
    stops: () => open.value.map(({ target }) => centreOf(target)),
    describeAt(point) {
      const hit = openAt({ ...point, pixel: 0 });
      if (hit?.completes) return suite.puzzle.rules.notate(suite.board, game.state, hit.move);
      return words(suite.view.describeAt?.(suite.board, point) ?? '');
    },
  };

  function drawChoices(pen: Pen): void {
    const { accent, route } = pen.palette;
    const first = firstClick.value;
    for (const { target } of open.value) drawTarget(pen, target, accent, false);
    if (first) {
      const cell = { x: Math.floor(first.x), y: Math.floor(first.y), width: 1, height: 1 };
      const picked = choices.value
        .flatMap(({ targets }) => targets)
        .find((target) => contains(target, first));
      drawTarget(pen, picked ?? cell, accent, true);
    }
    if (game.hintedMove === undefined) return;
    for (const target of targetsOf(game.hintedMove)) drawTarget(pen, target, route, true);
  }

  return { interaction, drawChoices };
}
