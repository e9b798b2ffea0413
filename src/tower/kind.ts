import type { Kind } from '../place/kind.ts';

export const towerKind = { name: 'tower' } as Kind;
