// Fellmark's own lint rules, loaded by .oxlintrc.json.
import { dirname, relative, resolve, sep } from 'node:path';

/** Folders of src/, from the top down. A folder may import from itself and from lower rows only. */
const LAYERS = [
  ['cli', 'web', 'index.ts'],
  ['library'],
  ['export'],
  ['campaign'],
  ['search'],
  ['play'],
  ['catalog'],
  ['region'],
  ['city', 'site', 'tower'],
  ['plan', 'stock'],
  ['place', 'house-rules'],
  ['tables'],
  ['pack', 'sheet', 'drawing'],
  ['dice', 'geometry'],
  ['base'],
];
const SOURCE = resolve(import.meta.dirname, '../src');
const folderOf = (path) => relative(SOURCE, path).split(sep)[0];
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const layers = {
  create(context) {
    const own = folderOf(context.filename);
    const check = ({ source }) => {
      const target = source?.value;
      if (typeof target !== 'string') return;
      if (target.startsWith('node:') && own !== 'cli') {
        context.report({ node: source, message: 'Only src/cli may use Node: the rest also runs in a browser.' });
      }
      if (!target.startsWith('.')) return;
      const other = folderOf(resolve(dirname(context.filename), target));
      if (other !== own && (rowOf(own) < 0 || rowOf(other) <= rowOf(own))) {
        context.report({
          node: source,
          message: `src/${own} may not import src/${other}: see LAYERS in scripts/lint-rules.mjs.`,
        });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const INEXACT_MATHS = /^(random|a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log(2|10|1p)?|hypot|cbrt)$/;
const LOCALE = /^(localeCompare|toLocale\w+)$/;
const AMBIENT = new Set(['Date', 'performance', 'Intl', 'crypto']);

/** A recipe must give the same place at any time, in any engine and in any locale. */
const portable = {
  create(context) {
    const refuse = (node, what) =>
      context.report({ node, message: `${what} differs between runs, engines or locales.` });
    const power = (node) => {
      if (node.operator.startsWith('**') && !node.left.bigint && !node.right.bigint) refuse(node, '** on numbers');
    };
    const construct = (node) => {
      if (AMBIENT.has(node.callee.name)) refuse(node, node.callee.name);
    };
    return {
      MemberExpression(node) {
        const { object, property } = node;
        if (object.name === 'Math' && INEXACT_MATHS.test(property.name)) refuse(node, `Math.${property.name}`);
        if (AMBIENT.has(object.name)) refuse(node, object.name);
        if (LOCALE.test(property.name)) refuse(node, property.name);
      },
      NewExpression: construct,
      CallExpression: construct,
      BinaryExpression: power,
      AssignmentExpression: power,
    };
  },
};

export default { meta: { name: 'fellmark' }, rules: { layers, portable } };
