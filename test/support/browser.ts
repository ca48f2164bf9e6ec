import { chromium } from 'playwright-core';
import { onPath } from './on-path.js';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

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
