/** What the page can ask of the worker: every exported function of these modules, each loaded on first use. */
export const SERVICES = {
  campaigns: () => import('./services/campaigns.ts'),
  places: () => import('./services/places.ts'),
  rolling: () => import('./services/rolling.ts'),
  steering: () => import('./services/steering.ts'),
  finding: () => import('./services/finding.ts'),
  houseRules: () => import('./services/house-rules.ts'),
  odds: () => import('./services/odds.ts'),
  maps: () => import('./services/maps.ts'),
  stage: () => import('./services/stage.ts'),
  key: () => import('./services/key.ts'),
  edits: () => import('./services/edits.ts'),
  dice: () => import('./services/dice.ts'),
  streets: () => import('./services/streets.ts'),
  region: () => import('../region/service.ts'),
  files: () => import('./services/files.ts'),
  print: () => import('./services/print.ts'),
  exportSource: () => import('../export/source.ts'),
  exporting: () => import('../export/service.ts'),
  siteCode: () => import('./services/site-code.ts'),
  play: () => import('./services/play.ts'),
  playCity: () => import('./services/play-city.ts'),
  playDelve: () => import('./services/play-delve.ts'),
  screen: () => import('./services/screen.ts'),
} satisfies Record<string, () => Promise<object>>;

export type ServiceName = keyof typeof SERVICES;
