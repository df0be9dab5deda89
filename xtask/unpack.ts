// Undoes `src/pack.rs`. The generated module `#embedded` imports it, so it ships in the package.

const FIRST = 35;
const SINGLES = 90;

/** `byRank` lists the 256 byte values, commonest first. */
export function unpack(text: string, byRank: number[]): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    let rank = text.charCodeAt(at) - FIRST;
    if (rank >= SINGLES) rank = (rank - SINGLES + 1) * SINGLES + text.charCodeAt(++at) - FIRST;
    bytes[length++] = byRank[rank]!;
  }
  return bytes.subarray(0, length);
}
