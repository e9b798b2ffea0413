import { cached } from '../base/lists.ts';
import type { SiteLink } from './layout/model.ts';

/** The rooms one step from each room. */
export function neighbours(links: readonly SiteLink[]): Map<string, string[]> {
  const next = new Map<string, string[]>();
  for (const { from, to } of links) {
    cached(next, from, (): string[] => []).push(to);
    cached(next, to, (): string[] => []).push(from);
  }
  return next;
}

/** Steps from `start` to every room that can be reached, the nearest first. */
export function stepsFrom(start: string, next: ReadonlyMap<string, readonly string[]>): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [room, taken] of steps) {
    for (const other of next.get(room) ?? []) if (!steps.has(other)) steps.set(other, taken + 1);
  }
  return steps;
}
