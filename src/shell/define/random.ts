/** Numbers from 0 to 1 that follow the seed, by Mulberry32. Authors' scenes depend on this very sequence. */
export function seededRandom(seed: number): () => number {
  let state = seed ^ Math.trunc(seed / 2 ** 32);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Has `Math.random` follow these numbers for the length of one call, so that a replay repeats it. */
export function withSeededRandom<Result>(seeds: number[], call: () => Result): Result {
  const seed = seeds.reduce(
    (mixed, next) => (seededRandom(next)() * 2 ** 32) ^ (seededRandom(mixed)() * 2 ** 31),
    0,
  );
  const usual = Math.random;
  Math.random = seededRandom(seed);
  try {
    return call();
  } finally {
    Math.random = usual;
  }
}
