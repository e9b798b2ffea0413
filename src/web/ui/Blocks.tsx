import type { Nodes, Table } from 'mdast';
import { h, type ComponentChild, type VNode } from 'preact';
import type { Block } from '../../sheet/sheet.ts';

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  blockquote: 'blockquote',
  listItem: 'li',
  heading: 'h4',
  break: 'br',
  thematicBreak: 'hr',
};

interface BlocksProps {
  blocks: Block[];
  /** Called with the id of a mention that is followed. Without it, mentions are plain text. */
  onLink?: (id: string) => unknown;
}

/** A sheet's blocks. Text only ever becomes text nodes, and no link leads out of the key. */
export function Blocks({ blocks, onLink }: BlocksProps): VNode {
  function shown(node: Nodes): ComponentChild {
    if ('value' in node) return node.value;
    if (node.type === 'table') return table(node);
    const children = 'children' in node ? node.children.map(shown) : [];
    if (node.type === 'list') return h(node.ordered ? 'ol' : 'ul', null, children);
    if (node.type === 'link' && onLink) return link(node.url.slice(1), children);
    return h(TAGS[node.type] ?? 'span', null, children);
  }

  /** Not a button, which could not break across lines; nor an anchor, since a section has no address. */
  function link(id: string, children: ComponentChild[]): VNode {
    return (
      <span
        class="mention"
        role="link"
        tabIndex={0}
        onClick={() => onLink?.(id)}
        onKeyDown={({ key }) => key === 'Enter' && onLink?.(id)}
      >
        {children}
      </span>
    );
  }

  function table({ children: [head, ...rows] }: Table): VNode {
    const heads = head?.children.map((cell) =>
      cell.children.length > 0 ? <th scope="col">{cell.children.map(shown)}</th> : <td />,
    );
    return (
      <table>
        <thead>
          <tr>{heads}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.children.map((cell) => (
                <td>{cell.children.map(shown)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }

  return <div class="prose">{blocks.map(shown)}</div>;
}
