/** What stands between braces in a row's text. */
export type Slot = { capital: boolean; fused: boolean } & Source;

type Source =
  /** `{$name}`: something that the generator supplies. */
  | { sort: 'value'; name: string }
  /** `{red|green}` */
  | { sort: 'choice'; options: string[] }
  /** `{names.given}` or `{2d6}`: a table if there is one of that id, else dice. */
  | { sort: 'roll'; source: string };

/**
 * Doubled braces stand for themselves, `{^...}` takes a capital, `{~...}` ends the word before it without doubling a
 * letter, and `{@id}` is left for the sheet to name.
 */
export function parseTemplate(text: string): (string | Slot)[] {
  return text
    .split(/(\{\{|\}\}|\{[^{}@][^{}]*\})/)
    .map((piece, index) =>
      index % 2 === 0 ? piece : piece.length === 2 ? piece.charAt(0) : parseSlot(piece.slice(1, -1)),
    )
    .filter((piece) => piece !== '');
}

function parseSlot(written: string): Slot {
  const [capital, fused] = [written.startsWith('^'), written.startsWith('~')];
  return { ...parseSource(capital || fused ? written.slice(1) : written), capital, fused };
}

function parseSource(body: string): Source {
  if (body.includes('|')) return { sort: 'choice', options: body.split('|') };
  return body.startsWith('$') ? { sort: 'value', name: body.slice(1) } : { sort: 'roll', source: body.trim() };
}
