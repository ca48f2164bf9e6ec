import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'lib/solver/kernel';
const TARGET = 'lib/solver/kernel.generated.ts';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** Compiles the kernel into a module that holds it as text, which Node, a bundler and a browser all load alike. */
export async function buildKernel(): Promise<void> {
  const stamp = `// Compiled from ${SOURCE} (${fingerprint()}). Do not edit.`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(stamp)) return;

  const { main } = await import('assemblyscript/asc');
  const { error } = await main([`${SOURCE}/index.ts`, '--outFile', 'kernel.wasm', ...FLAGS], {
    stderr: process.stderr,
    writeFile: (_name, binary) => {
      const base64 = Buffer.from(binary).toString('base64');
      writeFileSync(TARGET, `${stamp}\nexport const KERNEL_BASE64: string = '${base64}';\n`);
    },
  });
  if (error) throw error;
}

/** Compiling takes seconds, so it is skipped while all that goes into it is unchanged. */
function fingerprint(): string {
  const hash = createHash('sha256').update(FLAGS.join());
  const inputs = readdirSync(SOURCE).map((name) => `${SOURCE}/${name}`);
  for (const path of ['package.json', ...inputs.sort()]) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}
