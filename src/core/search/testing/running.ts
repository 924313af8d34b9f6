import { generateCase } from '../../design/generate';
import { Random } from '../../design/random';
import { loadPuzzle } from '../../puzzles/catalog';
import { loadGenerator, loadSolver } from '../../puzzles/parts';
import { Budget, withinBudget } from '../budget';
import { loadMethods } from '../load-methods';
import { runMethod } from '../run-method';
import { Search } from '../search';
import { readSetting } from '../setting';
import { Paths } from '../trace/paths';
import { Recorder } from '../trace/recorder';
import { Trace } from '../trace/trace';

export async function partsOf(id) {
  return {
    puzzle: await loadPuzzle(id),
    solver: await loadSolver(id),
    generator: await loadGenerator(id),
    methods: await loadMethods(id),
  };
}

export function smallBoards({ puzzle, generator }, count, scale) {
  const random = new Random(5);
  const [format] = puzzle.formats;
  const profiles = generator.profiles(format).filter((profile) => profile !== 'hard');
  return Array.from({ length: count }, (_, index) =>
    generateCase(puzzle, generator, profiles[index % profiles.length], {
      random,
      scale: scale * random.fraction(),
      format,
    }),
  );
}

/** Every combination of every method's options. */
export function allSettings({ all }) {
  return all.flatMap(({ name, switches = [], heuristics = [undefined] }) =>
    heuristics.flatMap((heuristic) =>
      Array.from({ length: 2 ** switches.length }, (_, bits) => ({
        method: name,
        switches: switches.filter((_, index) => bits & (1 << index)),
        heuristic,
      })),
    ),
  );
}

export function run({ puzzle: { rules }, methods }, board, setting, options = {}) {
  const { from = rules.start(board), observer, ...limits } = options;
  if (typeof setting === 'string') setting = readSetting(methods.all, setting);
  const search = new Search(
    new Budget(limits),
    observer?.(() => search.counts),
  );
  const outcome = withinBudget(() => runMethod(rules, methods, { board, from, setting, search }));
  return { outcome, counts: search.counts };
}

export function runTraced(parts, board, setting, { mostEvents, ...limits } = {}) {
  const trace = new Trace(setting.method ?? setting.split(':')[0]);
  const send = (batch) => trace.append(batch);
  let recorder;
  const observer = (counts) =>
    (recorder = new Recorder({
      send,
      counts,
      place: parts.methods.place,
      reversed: parts.methods.reversed?.(board),
      mostEvents,
    }));
  const result = run(parts, board, setting, { ...limits, observer });
  recorder.flush();
  return { ...result, trace, paths: new Paths(parts.puzzle.rules, board, trace) };
}
