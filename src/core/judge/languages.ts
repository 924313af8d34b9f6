export const PROGRAM_LANGUAGES = ['cpp', 'c', 'python', 'java', 'javascript'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = {
  cpp: 'C++',
  c: 'C',
  python: 'Python',
  java: 'Java',
  javascript: 'JavaScript',
};

const FILE_NAMES: Record<ProgramLanguage, RegExp> = {
  cpp: /\.(cpp|cc|cxx|c\+\+)$/i,
  c: /\.c$/i,
  python: /\.py$/i,
  java: /\.java$/i,
  javascript: /\.[cm]?js$/i,
};

export function languageOfFile(name: string): ProgramLanguage | undefined {
  return PROGRAM_LANGUAGES.find((language) => FILE_NAMES[language].test(name));
}
