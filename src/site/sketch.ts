// What follows straight from the profile (S5-S8, S10).
import { times } from '../base/lists.ts';
import { packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import { TOP_DIGIT, writeCode, type Profile } from './code.ts';
import type { Site } from './model.ts';
import type { SiteOptions } from './options.ts';
import { challengeRow, rollProfile } from './profile.ts';

export type Sketch = Pick<Site, 'profile' | 'udp' | 'exists' | 'organized' | 'headCount' | 'extent' | 'checks'>;

/** Each field beyond the profile is rolled when first read, since a search reads few of them. */
export class LazySketch implements Sketch {
  readonly profile: Profile;
  readonly #roller: Roller;
  #headCount: number | undefined;

  constructor(roller: Roller, options: Partial<SiteOptions>) {
    this.#roller = roller;
    this.profile = rollProfile(roller, options);
  }

  get udp(): string {
    return writeCode(this.profile);
  }

  get exists(): boolean {
    return this.profile.reputation < TOP_DIGIT;
  }

  get organized(): boolean {
    return rollOrder(this.#roller, this.profile);
  }

  get headCount(): number {
    const { heads } = this.#roller.book.row('site.scale.denizens', this.profile.denizens);
    return (this.#headCount ??= Math.max(1, Math.floor(this.#roller.roll('headCount', packDice(heads)))));
  }

  get extent(): Site['extent'] {
    return rollExtent(this.#roller.at('extent'), this.profile, this.headCount);
  }

  get checks(): Site['checks'] {
    return rollChecks(this.#roller.at('checks'), this.profile, this.exists);
  }
}

export function rollSketch(roller: Roller, options: SiteOptions): Sketch {
  const { udp, profile, exists, organized, headCount, extent, checks } = new LazySketch(roller, options);
  return { udp, profile, exists, organized, headCount, extent, checks };
}

function rollOrder(roller: Roller, { challenge, type, strategy }: Profile): boolean {
  const { book } = roller;
  const orders = [
    challengeRow(book, challenge)?.order,
    book.row('site.scale.type', type).order,
    book.row('site.scale.strategy', strategy).order,
  ];
  if (orders.includes('haphazard')) return false;
  return orders.includes('organized') || roller.roll('order', 'site.order') <= strategy;
}

function rollExtent(roller: Roller, { type, size }: Profile, heads: number): Site['extent'] {
  const { extent, unit, levels } = roller.book.row('site.scale.type', type);
  const tries = roller.at('amounts');
  const amounts = times(Math.max(1, roller.book.number('site.extent.rolls')), (index) =>
    tries.roll(index + 1, packDice(extent), { heads }),
  ).sort((a, b) => a - b);
  return {
    amount: amounts[Math.round((size * (amounts.length - 1)) / TOP_DIGIT)]!,
    unit,
    levels: Math.max(1, Math.floor(roller.roll('levels', packDice(levels)))),
  };
}

function rollChecks(roller: Roller, profile: Profile, exists: boolean): Site['checks'] {
  const { protection } = profile;
  const reputation = exists ? profile.reputation : roller.roll('reputation', 'site.false-reputation');
  return {
    heardOf: reputation,
    findHex: roller.roll('findHex', 'site.check.find-hex', { reputation }),
    locate: roller.roll('locate', 'site.check.locate', { protection }),
    enter: roller.roll('enter', 'site.check.enter', { protection }),
  };
}
