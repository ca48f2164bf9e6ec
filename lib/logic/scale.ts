export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'] as const;

export type Level = (typeof LEVELS)[number];

/** The lowest and highest rating of each level, both included. */
export const LEVEL_RANGES: Readonly<Record<Level, { min: number; max: number }>> = {
  easy: { min: 0, max: 1.4 },
  medium: { min: 1.5, max: 2.4 },
  hard: { min: 2.5, max: 4.9 },
  diabolical: { min: 5, max: 11.9 },
};

export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= LEVEL_RANGES[level].max) ?? 'diabolical';
}

const CHAIN_LENGTHS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024];

/** The tenths that a chain of so many nodes adds to its technique's base rating. */
export function lengthTenths(nodes: number): number {
  let tenths = 0;
  while (tenths < CHAIN_LENGTHS.length && nodes - 2 > CHAIN_LENGTHS[tenths]) tenths++;
  return tenths;
}
