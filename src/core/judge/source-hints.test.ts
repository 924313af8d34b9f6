import { expect, it } from 'vitest';
import { translate } from '../locales/translate';
import { sourceHints } from './source-hints';

const hintsOn = (...lines) => sourceHints(lines.join('\n')).map((hint) => translate(hint, 'en'));

it('points out freopen and system("pause") by line', () => {
  expect(hintsOn('/* a', 'b */', 'freopen("in", "r", stdin);', 'system( "PAUSE" );')).toEqual([
    expect.stringMatching(/^Line 3 calls freopen/),
    expect.stringMatching(/^Line 4 calls system/),
  ]);
});

it('passes over what the judge would not compile', () => {
  expect(hintsOn('// freopen(a)', '#ifndef ONLINE_JUDGE', 'freopen(b);', '#endif')).toEqual([]);
});
