import { describe, expect, it } from 'vitest';
import { notices, problems, read, titles } from './reading.ts';

describe('numbered lists', () => {
  it.each([
    ['stops', '1. Tar\n2. Fur', '1d2: 1 Tar | 2 Fur'],
    ['brackets', '1) Tar\n2)Fur\n(3) Mud', '1d3: 1 Tar | 2 Fur | 3 Mud'],
    ['tabs', '1\tTar\n2-4\tFur', '1d4: 1 Tar | 2-4 Fur'],
    ['bullets and bold', '- **1-3:** Tar\n- **4:** Fur', '1d4: 1-3 Tar | 4 Fur'],
    ['00 for 100', '01–90 sign\n91-00 no sign', '1d100: 1-90 sign | 91-100 no sign'],
    ['a lone 00', '01 - 99  Tar\n00  Fur', '1d100: 1-99 Tar | 100 Fur'],
    ['00 for 0', 'd100\n00-49 Tar\n50-99 Fur', '1d100-1: 0-49 Tar | 50-99 Fur'],
    ['0 for 10', '1-9 Tar\n0 Fur', '1d10: 1-9 Tar | 10 Fur'],
    ['pairs', '1,2 Tar\n3,4 Fur', '1d4: 1-2 Tar | 3-4 Fur'],
    ['open ends', '2d6 Mood\n5 or less Sour\n6 to 8 Wary\n9+ Glad', '2d6: 2-5 Sour | 6-8 Wary | 9-12 Glad'],
    ['two dice', '2-6 Tar\n7 Fur\n8-12 Mud', '2d6: 2-6 Tar | 7 Fur | 8-12 Mud'],
    ['digit dice called 2d6', 'Finds (2d6)\n11-36 Tar\n41-66 Fur', 'd66: 11-36 Tar | 41-66 Fur'],
    ['three digit dice', '111-366 Tar\n411-666 Fur', 'd666: 111-366 Tar | 411-666 Fur'],
    ['66 sides', '1-30 Tar\n31-66 Fur', '1d(66): 1-30 Tar | 31-66 Fur'],
    ['every row numbered 1', '1. Tar\n1. Fur\n1. Mud', '1d3: 1 Tar | 2 Fur | 3 Mud'],
    ['counts after a dash', '1 - 3 rats\n2 - 1 bear\n3 - 5 bats', '1d3: 1 3 rats | 2 1 bear | 3 5 bats'],
    ['counts after a space', '1 3 rats\n2 2d6 bats', '1d2: 1 3 rats | 2 2d6 bats'],
    ['commas in rows', '1. Rats, wet, 3\n2. Bats, dry', '1d2: 1 Rats, wet, 3 | 2 Bats, dry'],
    [
      'wrapped rows',
      '1-2 A cart with\nno horse.\n3-4 A dog\nasleep.',
      '1d4: 1-2 A cart with no horse. | 3-4 A dog asleep.',
    ],
    [
      'a wrap before a number',
      '1-2 A purse of\n20 coins.\n3-4 A band of\n2 thieves.',
      '1d4: 1-2 A purse of 20 coins. | 3-4 A band of 2 thieves.',
    ],
    [
      'a wrap before dice',
      '1. A band of\n2 thieves\n2. Some\n1-4 rats\n3. Fog',
      '1d3: 1 A band of 2 thieves | 2 Some 1-4 rats | 3 Fog',
    ],
    ['a web paste', 'd4\nFind\n1-2\n3 coins\n\n3\n\nA key\n4\n50', '1d4: 1-2 3 coins | 3 A key | 4 50'],
    ['a nested list', '1. A box:\n    1. empty\n    2. full\n2. A key', '1d2: 1 A box: 1. empty 2. full | 2 A key'],
    ['numbers set right', ' 1-9. Tar\n  10. Fur', '1d10: 1-9 Tar | 10 Fur'],
    ['a page footer', '1. Tar\n2. Fur\n\nPage 9 of the guide\n\n3. Mud', '1d3: 1 Tar | 2 Fur | 3 Mud'],
    ['numbered headings', '# Finds\n## 1. Key\nOf brass.\n\n## 2. Map', '1d2: 1 Key Of brass. | 2 Map'],
    [
      'two tables, touching',
      'Smells\n1 Tar\n2 Fur\nSounds\n1 Drip\n2 Bell',
      '1d2: 1 Tar | 2 Fur\n1d2: 1 Drip | 2 Bell',
    ],
    ['rows run together', '1. Tar 2. Fur, 9 of it 3. Mud', '1d3: 1 Tar | 2 Fur, 9 of it | 3 Mud'],
    [
      'a page in columns',
      '1 A  4 D  7 G\n2 B  5 E  8 H\n3 C  6 F  9 I',
      '1d9: 1 A | 2 B | 3 C | 4 D | 5 E | 6 F | 7 G | 8 H | 9 I',
    ],
    ['an empty row', '1. Tar\n2.\n3. Mud', '1d3: 1 Tar | 2  | 3 Mud'],
    ['ranges in per cent', '01-10% Tar\n11-00% Fur', '1d100: 1-10 Tar | 11-100 Fur'],
    ['one row', '1. Roll twice', '1d1: 1 Roll twice'],
  ])('reads %s', (_, text, tables) => {
    expect(read(text)).toBe(tables);
  });

  it('finds tables amid prose, and says what it skipped', () => {
    const text =
      '---\ntags: inn\n---\n# Inn\nA guard:\n\n4 HP, club (d6)\n\n## Ale\n1. Flat\n2. Sour\n\nSome prose.\n- a\n- b\n\nd2 Guests\n1. Monk\n2. Spy';
    expect(titles(text)).toEqual(['Ale', 'Guests']);
    expect(notices(text)).toMatch(/skipped: 4-7, 13-15/);
  });

  it('reads Markdown that has no-break and trailing spaces', () => {
    const text = '--- \nlayout: page\n---  \n\n##\u00a0Smells\n1.\u00a0Tar\n2. Fur';
    expect([titles(text, 'a.md'), read(text, 'a.md'), notices(text, 'a.md')]).toEqual([
      ['Smells'],
      '1d2: 1 Tar | 2 Fur',
      '',
    ]);
  });

  it('names gaps, overlaps and rows beyond the dice', () => {
    expect(problems('1-3 Tar\n3-4 Fur\n6 Mud')).toMatch(/overlap at 3\..*gap at 5:/);
    expect(problems('1 Tar\n2 Fur\n2 Mud\n3 Ash')).toMatch(/overlap at 2\./);
    expect(problems('d8 Smells\n1-3 Tar\n4-6 Fur')).toMatch(/gap at 7-8:/);
    expect(problems('d4 Smells\n1-3 Tar\n4-6 Fur')).toMatch(/5-6, which 1d4 never gives/);
    expect(problems('11-35 Tar\n41-66 Fur')).toMatch(/gap at 36:/);
    expect(notices('1 Tar\n2 Mud\n6-4 Fur')).toMatch(/line 3 \("6-4 Fur"\)/);
  });
});

describe('plain lists', () => {
  it.each([
    ['lines', 'Tar\nFur, wet\n\nMud\n', '1d3: 1 Tar | 2 Fur, wet | 3 Mud'],
    ['lines with counts', '3 rats\n12 bats\nA bear\n2 owls', '1d4: 1 3 rats | 2 12 bats | 3 A bear | 4 2 owls'],
    ['lines that start with one', '1 ogre\n4 orcs\nA bear\nAn owl', '1d4: 1 1 ogre | 2 4 orcs | 3 A bear | 4 An owl'],
    ['lines with dice', 'd6 rats\nd4 bats\n2d6 owls', '1d3: 1 d6 rats | 2 d4 bats | 3 2d6 owls'],
    ['a die as title', 'd2 Smells\nTar\nFur', '1d2: 1 Tar | 2 Fur'],
    ['bullets', 'Smells\n• Tar\n• Wet\nfur', '1d2: 1 Tar | 2 Wet fur'],
    ['groups', 'Smells:\nTar\nFur\n\nSounds:\nDrip', '1d2: 1 Tar | 2 Fur\n1d1: 1 Drip'],
    ['a title set apart', 'Smells\n\nTar\nFur', '1d2: 1 Tar | 2 Fur'],
    ['an underlined title', 'Smells\n---\nTar\nFur', '1d2: 1 Tar | 2 Fur'],
    ['percentages', '25% Tar\nFur (75%)', '1d100: 1-25 Tar | 26-100 Fur'],
    ['headings', '# Finds\n## Key\n## Map', '1d2: 1 Key | 2 Map'],
  ])('reads %s', (_, text, tables) => {
    expect(read(text)).toBe(tables);
  });

  it('says when the rows do not fit the die', () => {
    expect(notices('d6 Smells\nTar\nFur')).toMatch(/names 1d6 but has 2 rows/);
  });
});

describe('Markdown tables', () => {
  const table = (...rows: string[]) => rows.toSpliced(1, 0, '|:-:|---|').join('\n');

  it.each([
    ['a blank row', table('| d4 | Smell |', '| 1-3 | Tar |', '| 4 | Fur |', '| | |'), '1d4: 1-3 Tar | 4 Fur'],
    ['no outer pipes', 'd2 | Smell\n--- | ---\n1 | Tar\n2 | Fur', '1d2: 1 Tar | 2 Fur'],
    ['no header', table('| 1 | Tar |', '| 2 | Fur |'), '1d2: 1 Tar | 2 Fur'],
    ['an empty header', table('| | |', '| 1 | Tar |', '| 2 | Fur |'), '1d2: 1 Tar | 2 Fur'],
    ['a callout', '> [!note] Smells\n> |d2|Smell|\n> |-|-|\n> |1|Tar|\n> |2|Fur|', '1d2: 1 Tar | 2 Fur'],
    [
      'markup',
      table('|**d2**|Find|', '|1|**Old** [map](a.md)<br>a\\|b &amp; [[Inn\\|the inn]]|', '|2|2d6*10 or 1d4*5 <gold>|'),
      '1d2: 1 Old map a|b & the inn | 2 2d6*10 or 1d4*5 <gold>',
    ],
    ['halves', table('|d4|Find|d4|Find|', '|1|Key|3|Map|', '|2|Cup|4|Axe|'), '1d4: 1 Key | 2 Cup | 3 Map | 4 Axe'],
    ['digit dice', table('|dice: 1d66%|Find|', '|11-36|Key|', '|41-66|Cup|'), 'd66: 11-36 Key | 41-66 Cup'],
    [
      'only the table with rolls',
      `${table('|Item|Cost|', '|Rope|1|', '|Lamp|2|')}\n\n${table('|d2|Find|', '|1|Key|', '|2|Cup|')}`,
      '1d2: 1 Key | 2 Cup',
    ],
    ['a table with no rolls, if alone', '|Smell|\n|---|\n|Tar|\n|Fur|', '1d2: 1 Tar | 2 Fur'],
  ])('reads %s', (_, text, tables) => {
    expect(read(text, 'notes.md')).toBe(tables);
    expect(read(text)).toBe(tables);
  });

  it("turns Obsidian's rolls and calls into a pack's", () => {
    const rooms = table('|dice: 1d2|Room|', '|1|`dice: 1d4` rats|', '|2|It smells of `dice: [[Tables#^odours]]`|');
    const smells = table('|dice: 1d1|Cellar smell|', '|1|tar|');
    expect(read(`${rooms}\n\n${smells}\n\n^odours`)).toBe(
      '1d2: 1 {1d4} rats | 2 It smells of {cellar-smell}\n1d1: 1 tar',
    );
  });
});
