import { phrases, Refusal } from '../locales/phrase';
import type { texts } from '../locales/search/methods';
import type { MethodInfo, Setting } from './method';

const say = phrases<typeof texts>('search/methods');

export function defaultSetting({ name, switches = [], heuristics = [] }: MethodInfo): Setting {
  return { method: name, switches, heuristic: heuristics[0] };
}

export function methodNamed<Info extends MethodInfo>(methods: readonly Info[], name: string): Info {
  const method = methods.find((candidate) => candidate.name === name);
  if (method) return method;
  throw new Refusal(say('unknownMethod', { name, known: methods.map((it) => it.name).join(', ') }));
}

/** Reads `name` or `name:switch,no-switch,heuristic`. Where options conflict, the last holds. */
export function readSetting(methods: readonly MethodInfo[], spec: string): Setting {
  const [name, ...rest] = spec.split(':');
  const method = methodNamed(methods, name.trim());
  const { switches = [], heuristics = [] } = method;
  const known = [...switches.flatMap((it) => [it, `no-${it}`]), ...heuristics];
  const options =
    rest.length > 0
      ? rest
          .join(':')
          .split(',')
          .map((it) => it.trim())
      : [];

  const option = options.find((it) => !known.includes(it));
  if (option !== undefined) {
    const values = { option, method: method.name, known: known.join(', ') };
    throw new Refusal(say(known.length > 0 ? 'unknownOption' : 'noOptions', values));
  }
  const named = options.flatMap((it) => heuristics.filter((heuristic) => heuristic === it));
  return {
    method: method.name,
    switches: switches.filter((it) => options.lastIndexOf(it) >= options.lastIndexOf(`no-${it}`)),
    heuristic: named.at(-1) ?? heuristics[0],
  };
}

/** The shortest text that `readSetting` reads as this setting. */
export function writeSetting(methods: readonly MethodInfo[], setting: Setting): string {
  const { name, switches = [], heuristics = [] } = methodNamed(methods, setting.method);
  const options = [
    ...switches.filter((it) => !setting.switches.includes(it)).map((it) => `no-${it}`),
    ...heuristics.slice(1).filter((it) => it === setting.heuristic),
  ];
  return options.length > 0 ? `${name}:${options.join(',')}` : name;
}

/** The default, then each setting that differs from it in one option. */
export function variantsOf(method: MethodInfo): Setting[] {
  const usual = defaultSetting(method);
  return [
    usual,
    ...(method.heuristics ?? []).slice(1).map((heuristic) => ({ ...usual, heuristic })),
    ...usual.switches.map((off) => ({
      ...usual,
      switches: usual.switches.filter((it) => it !== off),
    })),
  ];
}
