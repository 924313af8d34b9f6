// node scripts/check-cases.js FOLDER
// Holds the built command line against FOLDER/<puzzle>/<set>/<name>.in and its .ans.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { attempt, fail, root } from './setup/run.js';

/** These have many right outputs, so the judge decides... */
const JUDGED_PUZZLES = ['pushing-boxes', 'eight'];
/** ...except in the sets whose answers break ties as Searchlight does. */
const EXACT_SETS = ['pushing-boxes/tedukuri'];

const searchlight = (args, input) =>
  attempt(process.execPath, [join(root, 'out', 'main', 'cli.cjs'), ...args], {
    input,
    maxBuffer: 2 ** 28,
  });

/** Stored answers differ in their line ends, and in whether the last line has one. */
const linesOf = (text) => text.replaceAll('\r\n', '\n').trimEnd();

/** What is wrong with the output for one input file, if anything. */
function faultIn(folder, name) {
  const [puzzle, set] = name.split(sep);
  const path = join(folder, name);
  const answer = readFileSync(path.replace(/\.in$/, '.ans'), 'utf8');
  const { status, stdout: output, stderr } = searchlight(['solve', puzzle, path]);
  if (status !== 0) return `solve failed: ${stderr}`;

  if (!JUDGED_PUZZLES.includes(puzzle) || EXACT_SETS.includes(`${puzzle}/${set}`)) {
    return linesOf(output) === linesOf(answer) ? undefined : 'the output is not the answer';
  }
  // The judge takes its optimum from our solver, so it has to accept the stored answer as well.
  for (const [whose, text] of Object.entries({ output, answer })) {
    const verdict = searchlight(['check', puzzle, path, '-'], text);
    if (verdict.status !== 0) return `the ${whose} is rejected: ${verdict.stdout}${verdict.stderr}`;
  }
  return undefined;
}

if (process.argv.length !== 3) fail('Usage: node scripts/check-cases.js FOLDER');
const folder = resolve(process.argv[2]);
const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.in'));
if (names.length === 0) fail(`There is no .in file in ${folder}.`);

let right = 0;
for (const name of names.sort()) {
  const fault = faultIn(folder, name);
  if (fault) console.error(`${name}: ${fault.trimEnd()}`);
  else right++;
}
console.log(`${right} of ${names.length} files are answered rightly.`);
if (right < names.length) process.exitCode = 1;
