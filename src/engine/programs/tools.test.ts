import { expect, it } from 'vitest';
import { splitCommand, usualFolders } from './tools';

it('splits a command at spaces outside quotes, and gives nothing else a meaning', () => {
  expect(splitCommand(' "C:\\Program Files\\g++.exe" -I"a b" $(x) | y')).toEqual([
    'C:\\Program Files\\g++.exe',
    '-Ia b',
    '$(x)',
    '|',
    'y',
  ]);
});

it('knows where Dev-C++ and MinGW install themselves', () => {
  expect(usualFolders('win32')).toEqual(
    expect.arrayContaining(['C:\\Program Files (x86)\\Dev-Cpp\\MinGW64\\bin', 'C:\\MinGW\\bin']),
  );
});
