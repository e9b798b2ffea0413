import type { Kind } from '../place/kind.ts';

export const siteKind = { name: 'site' } as Kind;
