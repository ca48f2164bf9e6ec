export interface Layer {
  folder: string;
  /** What it may use: only what a browser has, Node too, or also AWS's packages. */
  platform: 'browser' | 'node' | 'aws';
  /** A folder above it that it must not import either. */
  never?: string;
}

/** These take a `Puzzle`, and must not care how it was written. */
const ENGINE = { platform: 'browser', never: 'lib/notation' } as const;

/** A folder imports only from those above it. */
export const LAYERS: Layer[] = [
  { folder: 'lib/puzzle', platform: 'browser' },
  { folder: 'lib/rules', platform: 'browser' },
  { folder: 'lib/notation', platform: 'browser' },
  { folder: 'lib/solver', ...ENGINE },
  { folder: 'lib/logic', ...ENGINE },
  { folder: 'lib/symmetry', ...ENGINE },
  { folder: 'lib/generator', ...ENGINE },
  { folder: 'lib/drawing', ...ENGINE },
  { folder: 'lib/library', platform: 'browser' },
  { folder: 'lib/index.ts', platform: 'browser' },
  { folder: 'lib/chunk', platform: 'node' },
  { folder: 'lib/read', platform: 'node' },
  { folder: 'lib/write', platform: 'node' },
  { folder: 'lib/tasks', platform: 'node' },
  { folder: 'lib/batch', platform: 'node' },
  { folder: 'lib/storage', platform: 'aws' },
  { folder: 'lib/page', platform: 'browser' },
  { folder: 'lib/http', platform: 'node' },
  { folder: 'lib/local', platform: 'node' },
  { folder: 'lib/cli', platform: 'aws' },
  { folder: 'functions', platform: 'aws' },
  { folder: 'infra', platform: 'aws' },
  { folder: 'scripts', platform: 'node' },
];
