import { toHtml } from 'hast-util-to-html';
import type { RootContent } from 'mdast';
import { toHast, type Options } from 'mdast-util-to-hast';

export const escaped = (value: string): string => toHtml({ type: 'text', value });

export function blocksHtml(children: RootContent[], handlers?: Options['handlers']): string {
  return toHtml(toHast({ type: 'root', children }, { handlers }));
}
