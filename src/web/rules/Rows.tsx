import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Pager } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { RowsPage } from '../worker/services/house-rules.ts';

const PAGE = 20;

/** A table's rows, a page at a time. It asks again when `version` changes. */
export function Rows({
  ask,
  version,
}: {
  ask: (from: number, count: number) => Promise<RowsPage>;
  version: unknown;
}): VNode | null {
  const [turned, setTurned] = useState({ from: 0, version });
  const from = turned.version === version ? turned.from : 0;
  const page = useAnswer(() => ask(from, PAGE), [from, version]);
  if (!page) return null;
  return (
    <div class="prose rows">
      <table>
        <thead>
          <tr>
            <th>{page.dice}</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {page.rows.map(([roll, text], index) => (
            <tr key={index}>
              <td>{roll}</td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager from={from} step={PAGE} total={page.total} onTurn={(next) => setTurned({ from: next, version })} />
    </div>
  );
}
