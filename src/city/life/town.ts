// The larger things of a place: its character, quarters, gates, landmarks and powers.
import { capitalised } from '../../base/grammar.ts';
import type { Point } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import { rollCulture, rollPerson, rollPlaceName } from '../../stock/people.ts';
import type { Ground } from '../ground/model.ts';
import type { LandmarkSort } from '../ground/terms.ts';
import type { Gate, Landmark, Power, Quarter } from '../model.ts';
import { Dealer } from './dealer.ts';
import { isNarrow } from './face.ts';
import { claimName, uniqueNames } from './names.ts';
import { tagsOf, type Setting } from './setting.ts';

/** Each office, and the landmarks that may be its seat, best first. */
const SEATS = {
  ruler: ['palace', 'guildhall'],
  watch: ['citadel', 'barracks'],
  guild: ['guildhall'],
  priest: ['temple', 'chapel'],
} satisfies Record<string, LandmarkSort[]>;

/** The tags that hold for the whole place. */
export function townTags({ scenery, sewers }: Ground, { size, culture }: Setting): string[] {
  return tagsOf(size, culture, scenery.coast && 'harbor', scenery.river && 'river', sewers.length > 0 && 'sewers');
}

export function rollTownCharacter(part: Roller, tags: string[]): string {
  const aspects = ['origin', 'living', 'custom'] as const;
  return aspects.map((aspect) => part.text(aspect, `city.${aspect}`, { tags })).join(' ');
}

export function rollQuarters(roller: Roller, { quarters }: Ground, { culture, size }: Setting): Quarter[] {
  const dealer = new Dealer();
  const holderOf = ({ id }: { id: string }): Roller => roller.at('quarters', id);
  const names = uniqueNames(quarters, holderOf, (part, { wealth, waterside }, claim) =>
    claimName(part, 'city.quarter.name', tagsOf(culture, size, wealth, waterside && 'waterside'), claim),
  );
  return quarters.map((quarter, index) => {
    const { wealth, authority, purpose, waterside } = quarter;
    const tags = tagsOf(size, wealth, authority, purpose, waterside && 'waterside');
    return dealer.turn(holderOf(quarter), (holder) => {
      const part = holder.at('character');
      return {
        ...quarter,
        name: names[index]!,
        people: dealer.text(part, 'people', 'city.quarter.people', tags),
        work: dealer.text(part, 'work', 'city.quarter.work', purpose ? [purpose] : tags),
        character: dealer.text(part, 'character', 'city.quarter.character', size === 'village' ? [size] : tags),
        minority: rollCulture(holder, 'minority', culture),
      };
    });
  });
}

/** The nearest of the four winds. */
export function bearingOf([x, y]: Point): string {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west';
  return y > 0 ? 'south' : 'north';
}

export function rollGates(roller: Roller, { gates, scenery }: Ground, { culture }: Setting): Gate[] {
  const dealer = new Dealer();
  const tags = tagsOf(culture, scenery.walls.length > 0 && 'walled');
  const holderOf = ({ id }: { id: string }): Roller => roller.at('gates', id);
  const names = uniqueNames(gates, holderOf, (part, { facing }, claim) => {
    const values = { bearing: capitalised(bearingOf(facing)), toward: rollPlaceName(part, 'toward', culture) };
    return claimName(part, 'city.gate.name', tags, claim, values);
  });
  return gates.map((gate, index) => ({
    ...gate,
    name: names[index]!,
    about: dealer.turn(holderOf(gate), (holder) => dealer.text(holder, 'character', 'city.gate.about', tags)),
  }));
}

export function rollLandmarks(roller: Roller, { landmarks }: Ground, { culture }: Setting): Landmark[] {
  const dealer = new Dealer();
  const holderOf = ({ id }: { id: string }): Roller => roller.at('landmarks', id);
  const names = uniqueNames(landmarks, holderOf, (part, { sort }, claim) =>
    claimName(part, 'city.landmark.name', [culture, sort], claim),
  );
  return landmarks.map((landmark, index) => ({
    ...landmark,
    name: names[index]!,
    about: dealer.turn(holderOf(landmark), (holder) =>
      dealer.text(holder, 'character', 'city.landmark.about', [landmark.sort]),
    ),
  }));
}

/** A power's id is its office. */
export function rollPowers(roller: Roller, { landmarks, streets }: Ground, { culture, size }: Setting): Power[] {
  const dealer = new Dealer();
  const addresses = streets.filter((street) => !isNarrow(street));
  return Object.entries(SEATS).map(([office, sorts], index) => {
    const seat = sorts.flatMap((sort) => landmarks.find((landmark) => landmark.sort === sort) ?? [])[0];
    const tags = [office, size, culture];
    const holder = roller.at('powers', office);
    return {
      ...dealer.turn(holder, (own) =>
        rollPerson(own, 'person', { id: office, culture, used: dealer.used('people.name') }),
      ),
      title: holder.text('title', 'city.power.title', { tags }),
      seat: (seat ?? addresses[index % addresses.length]!).id,
      aim: holder.at('person').text('aim', 'city.power.aim', { tags }),
    };
  });
}
