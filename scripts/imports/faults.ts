import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { LAYERS, type Layer } from './layers.js';

/** The text of each source file, by its path from the project's root. */
export type Sources = ReadonlyMap<string, string>;

/** Imports of types count too: a reader must follow them like any other. */
const IMPORT = /^(?:(?:import|export)\b[^;'`]*?\bfrom|import) '([^']+)'|\bimport\(\s*'([^']+)'/gm;
const NODE_GLOBAL = /\b(?:Buffer|process)\.\w+/;

function layerOf(path: string): Layer | undefined {
  return LAYERS.find(({ folder }) => `${path}/`.startsWith(`${folder}/`));
}

/** Packages by their names, and the project's own files by their paths. */
function importsOf(path: string, sources: Sources): string[] {
  return Array.from(sources.get(path)?.matchAll(IMPORT) ?? [], ([, fixed, onDemand]) => {
    const name = fixed ?? onDemand;
    if (!name.startsWith('.')) return name;
    const file = posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts');
    return sources.has(`${file}x`) ? `${file}x` : file;
  });
}

function whyForbidden(from: Layer, imported: string): string | undefined {
  const to = layerOf(imported);
  if (to && LAYERS.indexOf(to) > LAYERS.indexOf(from)) return 'which is below it';
  if (to && to.folder === from.never) return `which ${from.folder} must not know of`;
  if (to) return from.platform === 'browser' && to.platform !== 'browser' ? 'which needs Node' : undefined;
  if (isBuiltin(imported) && from.platform === 'browser') return 'which a browser lacks';
  return /^@?aws-/.test(imported) && from.platform !== 'aws' ? 'which ties it to AWS' : undefined;
}

export function faultsOfDirection(sources: Sources): string[] {
  return [...sources].flatMap(([path, text]) => {
    const layer = layerOf(path);
    if (!layer) return `${path} is in no folder of the list`;
    const global = layer.platform === 'browser' && NODE_GLOBAL.exec(text);
    const faults = importsOf(path, sources).flatMap((imported) => {
      const why = whyForbidden(layer, imported);
      return why ? `${path} imports ${imported}, ${why}` : [];
    });
    return global ? [...faults, `${path} uses ${global[0]}, which a browser lacks`] : faults;
  });
}

/** At least one circle from each tangle of files. */
export function circles(sources: Sources): string[] {
  const found: string[] = [];
  const done = new Set<string>();
  const visit = (path: string, trail: string[]): void => {
    if (trail.includes(path))
      found.push(`a circle: ${[...trail.slice(trail.indexOf(path)), path].join(' → ')}`);
    else if (!done.has(path)) {
      for (const imported of new Set(importsOf(path, sources))) visit(imported, [...trail, path]);
      done.add(path);
    }
  };
  for (const path of sources.keys()) visit(path, []);
  return found;
}
