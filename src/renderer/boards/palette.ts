/** The colours of the boards. Colour never carries meaning alone: a shape or a sign goes with it. */
const LIGHT = {
  isDark: false,
  /** Behind the board. */
  backdrop: '#f4f5f7',
  /** The board itself, its second tone, and its lines. */
  surface: '#ffffff',
  surfaceAlt: '#eceff4',
  line: '#dde1e8',
  solid: '#566176',
  solidEdge: '#434c5e',
  ink: '#1d2330',
  inkSoft: '#5d6678',
  /** Ink on any of the strong colours. */
  onColour: '#ffffff',
  shadow: 'rgba(24, 32, 52, 0.18)',
  /** Selection, focus and legal moves. */
  accent: '#3b63e0',
  /** The route, and whatever the searchlight falls on. */
  route: '#e8930c',
  blue: '#3b6fe0',
  teal: '#0e9595',
  green: '#2b9a57',
  amber: '#dd8b1c',
  red: '#dc4b4b',
  violet: '#8257d8',
  pink: '#d4529b',
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  isDark: true,
  backdrop: '#14171d',
  surface: '#222731',
  surfaceAlt: '#2c3340',
  line: '#343c4b',
  solid: '#667288',
  solidEdge: '#4b5568',
  ink: '#e9ecf2',
  inkSoft: '#9aa4b6',
  onColour: '#11141a',
  shadow: 'rgba(0, 0, 0, 0.42)',
  accent: '#7d9dff',
  route: '#ffbb47',
  blue: '#6f9cff',
  teal: '#3cc4c0',
  green: '#56c785',
  amber: '#f0ab45',
  red: '#f47676',
  violet: '#ab8cf5',
  pink: '#f084bf',
};

export const paletteFor = (isDark: boolean): Palette => (isDark ? DARK : LIGHT);

/** One of the palette's `#rrggbb` colours, with an opacity from 0 to 1. */
export const faded = (colour: string, opacity: number): string =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
