/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A small fast counter generator (SFC32), whose 128 bits of state are drawn from every character of the seed. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
    next();
    next();
  }
  for (let round = 0; round < 12; round++) next();
  return (bound) => Math.floor((next() / 2 ** 32) * bound);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let end = result.length - 1; end > 0; end--) {
    const pick = random(end + 1);
    const item = result[pick];
    result[pick] = result[end];
    result[end] = item;
  }
  return result;
}

export const MAX_SEED_LENGTH = 200;

export const SEED_RULE: string = `The seed must be a number, or text of 1 to ${MAX_SEED_LENGTH} characters.`;

export function isSeed(seed: unknown): boolean {
  return Number.isFinite(seed) || (typeof seed === 'string' && seed !== '' && seed.length <= MAX_SEED_LENGTH);
}

/** 48 bits, so that two runs practically never share one, and it survives being read as a JSON number. */
export function drawSeed(): number {
  return crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0);
}
