export const SETTINGS_MENU = [
  ['languageSystem', 'languageEnglish', 'languageChinese'],
  ['themeSystem', 'themeLight', 'themeDark'],
  ['largeTables'],
  ['palette', 'shortcuts'],
];
