// What all of Foundry's documents have in common.
import { times } from '../../base/lists.ts';
import { Stream } from '../../dice/stream.ts';
import type { FoundryVersion } from '../job.ts';

const CORE_VERSIONS: Record<FoundryVersion, string> = { 12: '12.331', 13: '13.344', 14: '14.363' };
const ID_LETTERS = Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');
const ID_LENGTH = 16;

export interface Target {
  version: FoundryVersion;
  /** The id of a document. It is the same on every export, so that importing again doubles nothing. */
  idOf(...path: (string | number)[]): string;
}

export interface FoundryDocument {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** `identity` tells this export's documents from any other's. */
export function targetFor(version: FoundryVersion, identity: string): Target {
  return {
    version,
    idOf(...path) {
      const stream = Stream.fromSeed(`${identity}/${path.join('/')}`);
      return times(ID_LENGTH, () => stream.pick(ID_LETTERS)).join('');
    },
  };
}

/** Only the GM can open it. Without its version, Foundry would migrate it as if it were ancient. */
export function documentOf({ version }: Target, _id: string, name: string, fields: object): FoundryDocument {
  return {
    _id,
    name,
    ...fields,
    ownership: { default: 0 },
    flags: {},
    _stats: { coreVersion: CORE_VERSIONS[version] },
  };
}
