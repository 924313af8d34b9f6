const IS_MAC = navigator.userAgent.includes('Mac OS');

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
};
const KEY_SIGNS: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Escape: 'Esc',
};

/** The directions of the grid, by their keys. */
export const ARROW_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

/** A key press as the command table writes it. */
export function shortcutOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): string {
  // A Chinese input method hides which letter was pressed, but not which key.
  const pressed = key === 'Process' ? code.replace(/^(Key|Digit)/, '') : key;
  const name = KEY_NAMES[pressed] ?? (pressed.length === 1 ? pressed.toUpperCase() : pressed);
  const isSign = name.length === 1 && !/[A-Z]/.test(name);
  const held = [
    (IS_MAC ? metaKey : ctrlKey) && 'Mod',
    altKey && 'Alt',
    shiftKey && !isSign && 'Shift',
  ];
  return [...held.filter(Boolean), name].join('+');
}

export const shortcutLabel = (shortcut: string): string =>
  shortcut
    .split('+')
    .map((part) => KEY_SIGNS[part] ?? part)
    .join('+');

/** The element that has the event, also inside a shadow root. */
const targetOf = (event: Event): Element | undefined =>
  event.composedPath().find((node) => node instanceof Element);

export function isTyping(event: Event): boolean {
  const typed =
    'textarea, select, [contenteditable="true"], input:not([type="checkbox"], [type="range"])';
  return !!targetOf(event)?.closest(typed);
}

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent, shortcut: string): boolean {
  if (isTyping(event))
    return !/^(Mod\+|F\d)/.test(shortcut) || /^Mod\+(Shift\+)?[AZY]$/.test(shortcut);
  return (
    ['Space', 'Enter'].includes(shortcut) &&
    !!targetOf(event)?.matches('button, summary, [type="checkbox"]')
  );
}
