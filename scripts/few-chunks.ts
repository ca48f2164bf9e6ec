// esbuild makes a chunk for each set of lazy imports that share some code, and Node takes most of a millisecond to
// load each. So every lazy import is made to take the same groups whole, which leaves a group about one chunk.

import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** The files that a group begins with, and the lazy imports that need most of it anyway. */
export interface Group {
  roots: string[];
  takers: RegExp;
}

export function fewChunks(groups: Group[]): Plugin {
  return {
    name: 'few-chunks',
    setup(build): void {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === 'dynamic-import' ? { path: resolve(resolveDir, path), namespace: 'lazy' } : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => {
        const roots = groups.flatMap(({ roots, takers }) =>
          takers.test(path.replaceAll('\\', '/')) ? roots : [],
        );
        const imports = roots.map((root) => `import './${root}';`).join('');
        return { contents: `${imports} export * from ${JSON.stringify(path)};`, resolveDir: '.' };
      });
    },
  };
}
