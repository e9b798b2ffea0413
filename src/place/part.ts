import type { Part } from './kind.ts';

export const part = (label: string, path: string, ...needs: string[]): Part => ({
  label,
  path,
  ...(needs.length > 0 && { needs }),
});
