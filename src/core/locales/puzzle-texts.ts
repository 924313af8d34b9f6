import { defineTexts, type Texts } from './texts';

/** The texts that every puzzle has. */
export type PuzzleTexts = {
  name: string;
  /** One line for the gallery. */
  tagline: string;
  description: string;
  /** Common mistakes in programs, one a line. */
  mistakes: string;
  /** One line above the board in Edit, and one in Play. */
  howToEdit: string;
  howToPlay: string;
};

export function definePuzzleTexts<Dictionary extends PuzzleTexts & Texts['en']>(
  en: Dictionary,
  chinese: NoInfer<Dictionary>,
): Texts<Dictionary> {
  return defineTexts(en, chinese);
}
