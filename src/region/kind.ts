import type { Kind } from '../place/kind.ts';

export const regionKind = { name: 'region' } as Kind;
