import { defineConfig } from '@playwright/test';
import { browserPath } from './scripts/browser.ts';

const port = Number(process.env.FELLMARK_TEST_PORT ?? 4719);
// Every test runs under a sub-path, as the app would on a shared host.
const base = '/some/sub-path/';
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'test/web',
  testMatch: '*.spec.ts',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // Storing the whole app for each test is slow, so only the tests of offline use allow it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: browserPath() },
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`, url: baseURL },
});
