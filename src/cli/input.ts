import { BadInput, quoted } from '../base/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'a file stands where a folder is needed',
  EACCES: 'permission is denied',
  ENAMETOOLONG: 'its name is too long',
};

/** Turns a file error that the user can mend into bad input. */
export function refusePath(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = CAUSES[error.code ?? ''];
    throw cause ? new BadInput(`Cannot ${verb} ${quoted(path, 200)}: ${cause}. Check the path.`) : error;
  };
}

export async function readInput(path: string, mostMegabytes: number): Promise<string> {
  const [{ readFile, stat }, { decodeText }] = await Promise.all([
    import('node:fs/promises'),
    import('../tables/decode.ts'),
  ]);
  const { size } = await stat(path).catch(refusePath('read', path));
  if (size > mostMegabytes * 1e6)
    throw new BadInput(`${quoted(path, 200)} is over ${mostMegabytes} MB, which is the limit for such a file.`);
  return decodeText(await readFile(path).catch(refusePath('read', path)));
}
