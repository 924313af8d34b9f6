// npm run bench -- [SUITE...] [--peers DIR] [--korf FILE] [--large]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: 'string' }, korf: { type: 'string' }, large: { type: 'boolean' } },
});
const fromCaller = (path) => path && resolve(process.env.INIT_CWD ?? '.', path);
const options = {
  peers: fromCaller(values.peers),
  korf: fromCaller(values.korf),
  large: values.large,
};

/** Prints one figure. Its target is `most` or `least`, where it has one. */
function report(name, value, unit, { most, least } = {}) {
  const figure = `${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })} ${unit}`;
  const bound = most ?? least;
  const isMet = most === undefined ? value >= least : value <= most;
  const target =
    bound === undefined
      ? ''
      : `${isMet ? 'meets ' : 'MISSES'} ${most === undefined ? '≥' : '≤'} ${bound.toLocaleString('en')}`;
  console.log(`  ${name.padEnd(72)}${figure.padStart(18)}  ${target}`.trimEnd());
}

const all = readdirSync(join(import.meta.dirname, 'suites')).map((file) => basename(file, '.js'));
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are: ${all.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : all) {
  console.log(`\n${name}`);
  const { run } = await import(`./suites/${name}.js`);
  await run({ report, ...options });
}
