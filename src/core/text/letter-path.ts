import type { PathAnswer } from '../format';

const SLICE = 8192;

/** Reads and writes a path in which move `i` is the letter `letters[i]`. */
export function letterPath(letters: string): Pick<PathAnswer<unknown>, 'read' | 'write'> {
  const codes = Array.from(letters, (letter) => letter.charCodeAt(0));
  return {
    write(_board, moves) {
      let line = '';
      // In slices, since a call takes only so many arguments.
      for (let start = 0; start < moves.length; start += SLICE) {
        const slice = new Array<number>(Math.min(SLICE, moves.length - start));
        for (let index = 0; index < slice.length; index++)
          slice[index] = codes[moves[start + index]];
        line += String.fromCharCode(...slice);
      }
      return line;
    },
    read(_board, line) {
      const moves = new Uint8Array(line.length);
      for (let index = 0; index < line.length; index++) {
        const move = letters.indexOf(line[index]);
        if (move < 0) return index;
        moves[index] = move;
      }
      return moves;
    },
  };
}
