// Each thing that can happen in a street, as a scene: who comes, how many, their figures and what they want.
import { listed, plural } from '../../base/grammar.ts';
import { CITY_HABITATS } from '../../city/life/truth.ts';
import type { Street } from '../../city/model.ts';
import { packChance, packDice } from '../../dice/pack-forms.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollBand, rollRole } from '../../stock/creatures.ts';
import { creaturePhrase } from '../../stock/lines.ts';
import type { Creature } from '../../stock/model.ts';
import { rollSign, witsOf } from '../signs.ts';
import { isTrouble, type Prospect } from './chances.ts';
import { rollEcho } from './informants.ts';
import type { Happening, Stay, StreetEvent } from './model.ts';

/** Where and when a scene is set. Without a real street, what it would have held is made up. */
export interface Stage {
  stay: Stay;
  /** The T at that moment. */
  tension: number;
  village: boolean;
  street?: Street;
  /** Of those who hold the street: their name with its article, their badge and their dues. */
  holders?: { gang: string; badge: string; dues: string };
  /** Their thugs and thief, once met: those who challenge are those who sandbag. */
  enforcers?: Creature[];
  used: Set<Row>;
}

interface Cast {
  creatures?: Creature[];
  tags?: string[];
  values?: Record<string, string>;
}

type Caster = (part: Roller, stage: Stage, prospect: Prospect) => Cast;

const oneOrMore = (creature: Creature): Cast => ({
  creatures: [creature],
  tags: [creature.count === 1 ? 'one' : 'more'],
});
const brawlers = (part: Roller): Creature =>
  rollRole(part, 'thugs', 'thug', {
    count: part.roll('count', 'street.brawlers'),
    level: part.roll('thug-level', 'street.brawlers.level'),
  });
const thief = (part: Roller): Creature =>
  rollRole(part, 'thief', 'thief', { level: part.roll('level', 'street.thief.level') });

const enforcers: Caster = (part, stage) => ({
  creatures: (stage.enforcers ??= [
    rollRole(part, 'thugs', 'thug', {
      count: part.roll('count', 'street.gang.thugs'),
      level: part.roll('thug-level', 'street.gang.thug-level'),
    }),
    rollRole(part, 'thief', 'thief', { level: part.roll('thief-level', 'street.gang.thief-level') }),
  ]),
});

const CASTERS: Record<Exclude<Happening, 'creature'>, Caster> = {
  patrol: (part, { village, tension }) =>
    village
      ? { creatures: [rollRole(part, 'guards', 'watchman')], tags: ['village'] }
      : {
          creatures: [rollRole(part, 'guards', 'guard', { count: part.roll('count', 'street.patrol.size') })],
          tags: [`t${tension}`],
        },
  performer: () => ({}),
  informant: (part, { street }) => {
    const own = street?.face.informant;
    return {
      values: { informant: own ? `${mention(own)}, ${own.guise},` : part.text('guise', 'city.informant.guise') },
    };
  },
  beggars: (part, _, { row }) =>
    oneOrMore(rollRole(part, 'beggars', 'beggar', { count: part.roll('count', packDice(row.begging)) })),
  idlers: (part) => {
    const name = part.text('called', 'street.idler');
    const figures = rollRole(part, 'idlers', 'beggar', { count: part.roll('count', 'street.idlers.size') });
    return {
      creatures: [{ ...figures, name, plural: plural(name) }],
      tags: [part.chance('aggressive', 'street.idlers.aggressive') ? 'aggressive' : 'idle'],
    };
  },
  pickpocket: (part, _, { row }) =>
    oneOrMore(rollRole(part, 'thieves', 'pickpocket', { count: part.roll('count', packDice(row.thieves)) })),
  demand: (part) => ({ creatures: [brawlers(part), thief(part)] }),
  backstab: (part) => ({ creatures: [thief(part)] }),
  violence: (part, _, { row }) => ({
    creatures: [brawlers(part)],
    tags: [part.chance('aimed', packChance(row.aimed)) ? 'aimed' : 'aside'],
  }),
  challenge: enforcers,
  sandbag: enforcers,
  dues: enforcers,
  disease: (part, { street }) => {
    const plague = street?.truth.haunt?.plague;
    const { text, effect } = part.pick('disease', 'street.disease', {
      where: (row) => row.text === (plague ?? row.text),
    });
    return { values: { disease: plague ?? text, effect: part.fill('effect', effect) } };
  },
};

/** Undefined where the party notices nothing. */
export function rollScene(part: Roller, stage: Stage, prospect: Prospect, day: number): StreetEvent | undefined {
  const { type } = prospect;
  if (type === 'creature') return rollEncounter(part, stage, prospect, day);
  const cast = CASTERS[type](part, stage, prospect);
  const echo = type === 'informant' ? rollEcho(part, stage.stay.rumours) : undefined;
  const text = sceneText(part, type, cast, stage) + (echo ? ` ${echo}` : '');
  return { type, day, trouble: isTrouble(type), text, creatures: cast.creatures ?? [] };
}

function sceneText(part: Roller, type: Happening, { creatures = [], tags, values }: Cast, stage: Stage): string {
  const { party } = stage.stay;
  const member = party.length > 1 ? part.oneOf('mark', party) : party[0];
  const mark = member?.name ?? 'one of the party';
  return part.text('scene', `street.scene.${type}`, {
    tags,
    used: stage.used,
    values: { who: listed(creatures.map(creaturePhrase)), mark, ...stage.holders, ...values },
  });
}

/** P6: signs come before every random creature, and a quarter of creatures never come at all. */
function rollEncounter(part: Roller, stage: Stage, prospect: Prospect, day: number): StreetEvent | undefined {
  const { party, sewer } = stage.stay;
  const setting = sewer ? 'sewer' : 'street';
  const { creature, who } = rollResident(part, stage) ?? { creature: rollRoamer(part, stage, prospect) };
  const sign = rollSign(part.at('sign'), { creature, setting, party });
  if (!sign.comes) return sign.shown && { type: 'sign', day, trouble: false, text: '', creatures: [], sign };
  const cast = { creatures: [creature], tags: [witsOf(creature), setting], values: who ? { who } : undefined };
  return {
    type: 'creature',
    day,
    trouble: true,
    text: sceneText(part, 'creature', cast, stage),
    creatures: [creature],
    sign,
  };
}

function rollResident(part: Roller, { street }: Stage): { creature: Creature; who?: string } | undefined {
  const { waste, haunt, lair } = street?.truth ?? {};
  if (!(waste ?? haunt ?? lair) || !part.chance('resident', 'street.creature.resident')) return undefined;
  if (lair) {
    if (!part.chance('master', 'street.creature.master')) return { creature: lair.followers };
    return { creature: lair.creature, who: `${mention(lair)}, ${creaturePhrase(lair.creature)}` };
  }
  if (!haunt) return { creature: waste!.vermin };
  const dwellers = [
    {
      creature: haunt.creature,
      who: `${mention(haunt)}, ${creaturePhrase(haunt.creature)} that passes for ${haunt.guise}`,
    },
    { creature: haunt.vermin },
    ...(haunt.lurker ? [{ creature: haunt.lurker }] : []),
  ];
  return part.oneOf('which', dwellers);
}

/** What roams follows the present row, though the chance may come from a milder one. */
function rollRoamer(part: Roller, { stay, tension }: Stage, prospect: Prospect): Creature {
  const present = part.book.row('street.row', tension);
  const { sorts, hd } = present.sorts.length > 0 ? present : prospect.row;
  const totalHd = Math.max(1, part.roll('hd', packDice(hd), { tension }));
  return rollBand(part, 'creature', { totalHd, sort: sorts, habitat: stay.sewer ? 'sewer' : CITY_HABITATS });
}
