import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'lib/page';

/** esbuild escapes `</script` and `</style`, so its output is safe to put inline. */
async function bundled(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}/${entry}`],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

/** As a content security policy names an inline script or style. */
function hash(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

/** Writes the playground as one page, in a module that the API imports. */
export async function buildPage(): Promise<void> {
  const [html, script, style] = await Promise.all([
    readFile(`${FOLDER}/page.html`, 'utf8'),
    bundled('main.tsx'),
    bundled('style/page.css'),
  ]);
  const page = html.replace('</style>', (end) => style + end).replace('</script>', (end) => script + end);
  const constants = { PAGE: page, SCRIPT_HASH: hash(script), STYLE_HASH: hash(style) };
  const lines = Object.entries(constants).map(
    ([name, value]) => `export const ${name}: string = ${JSON.stringify(value)};\n`,
  );
  await writeFile(`${FOLDER}/page.generated.ts`, lines.join(''));
}
