import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export const BROWSER_ADVICE = 'The playground tests need Chromium on PATH, as from `apt install chromium`.';

/** Browser tests are skipped without one, except in CI. */
export const skipBrowser = !executablePath && !process.env.CI;

export function launchBrowser() {
  if (!executablePath) throw new Error(BROWSER_ADVICE);
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  return chromium.launch({ executablePath, args });
}
