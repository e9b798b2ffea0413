import type { Row } from './types.ts';

/** A row marked `pattern` is put together from other tables. It reads anew each time, so it is never used up. */
export const isPattern = (row: Row): boolean => 'pattern' in row && row.pattern === true;
