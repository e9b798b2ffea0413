import type { Kind } from '../place/kind.ts';

export const cityKind = { name: 'city' } as Kind;
