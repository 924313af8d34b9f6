import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import { LANGUAGE_NAMES } from '@core/judge/languages';
import type { CaseReport, Transcript } from '@core/judge/reports';
import type { Phrase } from '@core/locales/phrase';
import type { Built, ChosenProgram } from '@core/protocol/judging';
import type { OpenCase } from '@core/suite/journal';
import { useSuite } from '../../stores/suite';
import { say } from './phrases';

export interface Result {
  /** The board that was judged; the result holds only while the case still has it. */
  readonly board: unknown;
  /** A pasted output has no time. */
  readonly report: Omit<CaseReport, 'milliseconds'> & { readonly milliseconds?: number };
  readonly transcript: Transcript;
}

/** Something that is judged: a program, or a pasted output. */
export interface Entrant {
  readonly name: Phrase | string;
  readonly program?: ChosenProgram;
  /** By the id of the case. */
  readonly results: Map<number, Result>;
  built?: Built;
}

export function resultOf(
  entrant: Entrant | undefined,
  item: OpenCase | undefined,
): Result | undefined {
  const result = item && entrant?.results.get(item.id);
  return result?.board === item?.board ? result : undefined;
}

export function forgetResults(entrant: Entrant): void {
  entrant.results.clear();
  entrant.built = undefined;
}

function nameOf(program?: ChosenProgram): Phrase | string {
  if (!program) return say('pastedOutput');
  const { name, language } = program;
  return name || say('pasted', { language: language ? LANGUAGE_NAMES[language] : '' });
}

/** The programs being judged, with their verdicts. */
export const useEntrants = defineStore('entrants', () => {
  const suite = useSuite();
  const all = shallowRef<readonly Entrant[]>([]);
  const chosen = shallowRef<Entrant>();
  const programs = computed(() => all.value.filter(({ program }) => program));

  /** Adds a program, or without one the pasted output, unless it is there already. */
  function enter(program?: ChosenProgram): Entrant {
    const known = all.value.find((other) => other.program?.ticket === program?.ticket);
    const results = shallowReactive(new Map<number, Result>());
    const entrant = known ?? shallowReactive({ name: nameOf(program), program, results });
    if (!known) all.value = [...all.value, entrant];
    return (chosen.value = entrant);
  }

  function remove(gone: Entrant): void {
    all.value = all.value.filter((entrant) => entrant !== gone);
    if (chosen.value === gone) chosen.value = all.value.at(-1);
  }

  // A program stays for the next suite of its puzzle; its verdicts do not.
  watch([() => suite.opening, () => suite.format], () => all.value.forEach(forgetResults));
  watch(
    () => suite.puzzle,
    () => all.value.forEach(remove),
  );

  return { all, chosen, programs, enter, remove };
});
