// Undoes `src/pack.rs`: a decoder for headerless LZMA with lc = 3 and lp = pb = 0. It ships in the package,
// where a general decoder would weigh several times as much. Its only input is the build's own.

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_OLDER_THAN_1 = 36;
const IS_OLDER_THAN_2 = 48;
const IS_LONG = 60;
const ALIGN = 72;
const SLOT = 88;
const NEAR = 344;
const MATCH_LENGTH = 472;
const REPEAT_LENGTH = 746;
const LITERAL = 1020;

// The range coder's registers. In a typed array they stay 32-bit integers, which is several times faster.
const RANGE = 0;
const CODE = 1;
const READ = 2;

export function unpack(base64: string, size: number): Uint8Array {
  const input = atob(base64);
  const output = new Uint8Array(size);
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  const coder = new Int32Array([-1, 0, 5]);
  for (let i = 1; i < 5; i++) coder[CODE] = (coder[CODE]! << 8) | input.charCodeAt(i);

  /** One bit by the odds at `index`, which it then adapts; at even odds if `index` is negative. */
  function bit(index: number): number {
    let range = coder[RANGE]!;
    let code = coder[CODE]!;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | input.charCodeAt(coder[READ]!++);
    }
    const chance = index < 0 ? 0 : odds[index]!;
    const bound = index < 0 ? range >>> 1 : Math.imul(range >>> 11, chance);
    // Flipping the sign bits makes this an unsigned comparison.
    const one = (code ^ (1 << 31)) >= (bound ^ (1 << 31));
    coder[RANGE] = one && index >= 0 ? range - bound : bound;
    coder[CODE] = one ? code - bound : code;
    if (index >= 0) odds[index] = one ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return one ? 1 : 0;
  }

  function highBitFirst(start: number, count: number): number {
    let node = 1;
    for (let i = 0; i < count; i++) node = node * 2 + bit(start + node);
    return node - (1 << count);
  }

  function lowBitFirst(start: number, count: number): number {
    let value = 0;
    for (let i = 0, node = 1; i < count; i++) {
      node = node * 2 + bit(start + node);
      value |= (node & 1) << i;
    }
    return value;
  }

  function length(start: number): number {
    if (!bit(start)) return 2 + highBitFirst(start + 2, 3);
    return bit(start + 1) ? 18 + highBitFirst(start + 18, 8) : 10 + highBitFirst(start + 10, 3);
  }

  function distance(length: number): number {
    const slot = highBitFirst(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + lowBitFirst(NEAR + base - slot, bits);
    let middle = 0;
    for (let i = 4; i < bits; i++) middle = middle * 2 + bit(-1);
    return base + middle * 16 + lowBitFirst(ALIGN, 4);
  }

  /** Just after a match, the byte that would have continued it guides the odds until they differ. */
  function literal(previous: number, guide: number): number {
    const start = LITERAL + 0x300 * (previous >> 5);
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const expected = (guide >> i) & 1;
      const got = bit(start + node + (guide < 0 ? 0 : 0x100 << expected));
      if (got !== expected) guide = -1;
      node = node * 2 + got;
    }
    return node;
  }

  // The last four distances, less one, newest first.
  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < size;) {
    if (!bit(IS_MATCH + state)) {
      output[at] = literal(at && output[at - 1]!, state < 7 ? -1 : output[at - recent[0]! - 1]!);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count: number;
    let back: number;
    let age = 3;
    if (bit(IS_REPEAT + state)) {
      age = !bit(IS_OLDER + state) ? 0 : !bit(IS_OLDER_THAN_1 + state) ? 1 : 2 + bit(IS_OLDER_THAN_2 + state);
      count = age || bit(IS_LONG + state) ? length(REPEAT_LENGTH) : 1;
      back = recent[age]!;
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(MATCH_LENGTH);
      back = distance(count);
      state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1]!;
    recent[0] = back;
    for (const end = at + count; at < end; at++) output[at] = output[at - back - 1]!;
  }
  return output;
}
