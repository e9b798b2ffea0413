import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licences } from './scripts/licences.ts';

const root = resolve(import.meta.dirname, 'src/web');
const pages = readdirSync(root).filter((name) => name.endsWith('.html'));

export default defineConfig({
  root,
  // Relative addresses let one build work from any host and sub-path.
  base: './',
  logLevel: 'warn',
  // The Markdown libraries' browser builds need a document, which a worker lacks.
  resolve: { conditions: ['worker', ...defaultClientConditions] },
  worker: { format: 'es', plugins: () => [licences()] },
  build: {
    outDir: resolve(import.meta.dirname, 'dist/web'),
    emptyOutDir: true,
    target: 'es2025',
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: pages.map((name) => resolve(root, name)), checks: { bundlerTimings: false } },
  },
  plugins: [
    // The service worker is built apart from the rest.
    licences('licences.txt', ['workbox-precaching']),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Fellmark',
        short_name: 'Fellmark',
        description: 'Ready-to-run cities, adventure sites, towers and regions for fantasy tabletop games',
        lang: 'en-GB',
        theme_color: '#f8f2e2',
        background_color: '#e9dfc6',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,ttf,woff2,wasm,txt}'],
        maximumFileSizeToCacheInBytes: 8_000_000,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
