const isTree = (value) => typeof value === 'object' && value !== null;

/** The paths at which two places differ, with list items named by id where they have one. The recipe is passed over. */
export function changedPaths(before, after, path = '') {
  if (!isTree(before) || !isTree(after)) return before === after ? [] : [path];
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const [old, fresh] = [before, after].map((tree) =>
    Array.isArray(tree) ? Object.fromEntries(tree.map((item, i) => [item?.id || i, item])) : tree,
  );
  return Object.keys({ ...old, ...fresh })
    .filter((key) => key !== 'recipe')
    .flatMap((key) => changedPaths(old[key], fresh[key], path ? `${path}.${key}` : key));
}
