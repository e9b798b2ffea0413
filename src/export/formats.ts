import type { Writer } from './job.ts';

interface Format {
  /** The file endings that mean this format. */
  endings: string[];
  binary?: boolean;
  /** Writers load on first use, since some are large. */
  load(): Promise<{ write: Writer }>;
}

export const FORMATS = {
  text: { endings: ['txt'], load: () => import('./text.ts') },
  json: { endings: ['json'], load: () => import('./json.ts') },
  yaml: { endings: ['yaml', 'yml'], load: () => import('./yaml.ts') },
  md: { endings: ['md'], load: () => import('./markdown.ts') },
  html: { endings: ['html', 'htm'], load: () => import('./html.ts') },
  svg: { endings: ['svg'], load: () => import('./pictures.ts') },
  png: { endings: ['png'], binary: true, load: () => import('./png.ts') },
} satisfies Record<string, Format> as Record<'text' | 'json' | 'yaml' | 'md' | 'html' | 'svg' | 'png', Format>;

export type FormatName = keyof typeof FORMATS;
