/** What stands between braces in a row's text. */
export type Slot =
  /** `{$name}`: something that the generator supplies. */
  | { sort: 'value'; name: string; capital: boolean }
  /** `{red|green}` */
  | { sort: 'choice'; options: string[]; capital: boolean }
  /** `{names.given}` or `{2d6}`: a table if there is one of that id, else dice. */
  | { sort: 'roll'; source: string; capital: boolean };

/** Doubled braces stand for themselves, `{^...}` takes a capital, and `{@id}` is left for the sheet to name. */
export function parseTemplate(text: string): (string | Slot)[] {
  return text
    .split(/(\{\{|\}\}|\{[^{}@][^{}]*\})/)
    .map((piece, index) =>
      index % 2 === 0 ? piece : piece.length === 2 ? piece.charAt(0) : parseSlot(piece.slice(1, -1)),
    )
    .filter((piece) => piece !== '');
}

function parseSlot(written: string): Slot {
  const capital = written.startsWith('^');
  const body = capital ? written.slice(1) : written;
  if (body.includes('|')) return { sort: 'choice', options: body.split('|'), capital };
  return body.startsWith('$')
    ? { sort: 'value', name: body.slice(1), capital }
    : { sort: 'roll', source: body.trim(), capital };
}
