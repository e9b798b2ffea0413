/** Remembers the last few results, each under a list of keys that are compared by identity. */
export function recent<T>(most: number): (keys: unknown[], make: () => T) => T {
  let known: [unknown[], T][] = [];
  return (keys, make) => {
    const matches = ([other]: [unknown[], T]): boolean =>
      other.length === keys.length && other.every((key, index) => key === keys[index]);
    const found = known.find(matches) ?? [keys, make()];
    known = [found, ...known.filter((other) => other !== found)].slice(0, most);
    return found[1];
  };
}
