rules:
  site.digit.denizens: { dice: 2d6-2, rule: S4, about: The Denizens digit }
  site.digit.type:
    dice: clamp(2d6-7+denizens, 0, 10)
    rule: S4
    about: The Type digit
    reason: The scales stop at 0 and A, so a roll past either end is held there.
  site.digit.size:
    dice: clamp(2d6-7+denizens, 0, 10)
    rule: S4
    about: The Size digit
    reason: The scales stop at 0 and A, so a roll past either end is held there.
  site.digit.reputation: { dice: 2d6-2, rule: S4, about: The Reputation digit }
  site.digit.real-reputation: { dice: 'min(2d6-2, 9)', rule: S7, about: The Reputation digit of a site that must exist }
  site.digit.protection:
    dice: clamp(2d6-7+reputation, 0, 10)
    rule: S4
    about: The Protection digit
    reason: The scales stop at 0 and A, so a roll past either end is held there.
  site.digit.strategy:
    dice: clamp(2d6-7+protection, 0, 10)
    rule: S4
    about: The Strategy digit
    reason: The scales stop at 0 and A, so a roll past either end is held there.
  site.digit.threat:
    dice: 2d6-2
    rule: S4
    about: The Threat digit, unless the code sets it
    reason: The game leaves Threat to the GM, so it is rolled like the other free digits.
  site.digit.hoard:
    dice: clamp(1d6+modifiers, 0, 18)
    rule: S12
    about: The hoard rating, where modifiers is the sum that the other digits give
    reason: The hoard table has rows 0 to J and no others.
  site.groups.A: { dice: 1, rule: S3, about: Groups under an epic foe, reason: The foe and its minions act as one. }
  site.groups.B:
    dice: max(threat-4, 1)
    rule: S3
    about: Groups in a unified site
    reason: The figure is read as a count of groups, and there is always one.
  site.groups.C:
    dice: 1d6+1
    rule: S3
    about: Groups in a balkanized site
    reason: The printed 1d6+11 would give more groups than a horde has, so it is taken for a slip.
  site.groups.D: { dice: threat*2, rule: S3, about: Groups in a horde }
  site.groups.E: { dice: 1d6, rule: S3, about: Kinds of undead, reason: The game gives no number. }
  site.groups.X: { dice: 1d6, rule: S3, about: Kinds of beast, reason: The game gives no number. }
  site.groups.share:
    dice: 1d6*1d6
    rule: S3
    about: Each group's share of the head count
    reason: Uneven shares give a site its strong and its weak.
  site.extent.rolls:
    number: 11
    min: 1
    rule: S5
    about: How often the extent is rolled; Size picks among the sorted results
    reason: Type gives the extent dice, so Size is read as how large the site is for its Type.
  site.false-reputation: { dice: 1d6, rule: S7, about: The Reputation by which a false site is heard of }
  site.check.find-hex:
    dice: floor(reputation/2)
    rule: S6
    about: The site's fame, and the bonus to find its hex
    reason: The game says half, and fractions are dropped.
  site.check.locate: { dice: 0-floor(protection/2), rule: S8, about: The modifier to locate a site in its hex }
  site.check.enter: { dice: 0-ceil(protection/2), rule: S8, about: The modifier to sneak in }
  site.check.dice:
    { dice: 2d6, rule: S8, about: The dice of a check, reason: The game names checks but not their dice. }
  site.check.target: { number: 8, rule: S8, about: What a check must reach, reason: The game names no target. }
  site.order:
    dice: 2d6
    rule: S10
    about: A site that could be either is organized if this is at most its Strategy
    reason: The game describes both orders but gives no way to choose.

tables:
  site.challenge:
    title: Challenge
    rule: S2
    dice: 2d6
    rows:
      - { roll: 2-3, text: A, meaning: 'epic foe: one great enemy, perhaps with petty minions', hoard: 4, tags: [foe], sorts: [dragon, giant, otherworldly] }
      - { roll: 4-5, text: B, meaning: 'tribal, unified: groups that pull together', hoard: 2, order: organized, tags: [united, tribal], sorts: [folk] }
      - { roll: 6-7, text: C, meaning: 'tribal, balkanized: groups at odds with each other', hoard: 1, tags: [rival, tribal], sorts: [folk] }
      - { roll: 8, text: D, meaning: 'horde: a churn of bands that barely deal with each other', order: haphazard, tags: [horde, tribal], sorts: [folk, giant] }
      - { roll: 9, text: E, meaning: 'undead: leaderless dead or made things that only react', order: haphazard, tags: [dead], sorts: [undead, construct, abomination] }
      - { roll: 10-12, text: X, meaning: 'beasts: wild animals and dangerous pests', order: haphazard, tags: [beasts], sorts: [beast, vermin] }
  site.scale.denizens:
    title: Denizens
    rule: S5
    reason: The top row is open-ended in the game; here it is 1d10 x 10,000.
    rows:
      - { roll: 0, text: just one, heads: 1, tags: [lone, few] }
      - { roll: 1, text: 2 to 4, heads: 2-4, tags: [few] }
      - { roll: 2, text: 5 to 10, heads: 5-10, tags: [few] }
      - { roll: 3, text: 11 to 20, heads: 11-20 }
      - { roll: 4, text: 21 to 50, heads: 21-50 }
      - { roll: 5, text: 51 to 100, heads: 51-100 }
      - { roll: 6, text: 100 to 250, heads: 100-250 }
      - { roll: 7, text: 251 to 500, heads: 251-500, tags: [many] }
      - { roll: 8, text: '500 to 1,000', heads: 500-1000, hoard: 1, tags: [many] }
      - { roll: 9, text: '1,001 to 10,000', heads: 1001-10000, hoard: 1, tags: [many] }
      - { roll: 10, text: '10,000 or more', heads: 1d10*10000, hoard: 1, tags: [many] }
  site.scale.size:
    title: Size
    rule: S5
    rows:
      - { roll: 0, text: as small as its type comes, hoard: 1 }
      - { roll: 1, text: tiny for its type }
      - { roll: 2, text: very small for its type }
      - { roll: 3, text: small for its type }
      - { roll: 4, text: a little small for its type }
      - { roll: 5, text: middling for its type }
      - { roll: 6, text: a little large for its type }
      - { roll: 7, text: large for its type }
      - { roll: 8, text: very large for its type }
      - { roll: 9, text: huge for its type }
      - { roll: 10, text: as large as its type comes, hoard: 1 }
  site.scale.type:
    title: Type
    rule: S5
    reason: A lair's floor goes by its head count, and the vast lost kingdom is given 2d6 x 100 square miles.
    rows:
      - { roll: 0, text: lair, extent: 1d6*100*heads, unit: sq ft, hoard: -2 }
      - { roll: 1, text: cave, extent: 1d6*1d6, hoard: -1 }
      - { roll: 2, text: active tower or temple, extent: 2d6*2d6, levels: 1d6, order: organized, tags: [living] }
      - { roll: 3, text: buried tower or temple, extent: 1d6*1d6, levels: 2d6, hoard: 1, tags: [buried] }
      - { roll: 4, text: ruined tower or temple, extent: 2d6*2d6, levels: 1d6, tags: [ruined] }
      - { roll: 5, text: 'catacomb, tunnels or dungeon', extent: 2d6*1d6, levels: 1d3*1d6, hoard: 1 }
      - { roll: 6, text: necropolis, extent: 1d6*1d6*2d6, unit: structures, hoard: 1, tags: [vast] }
      - { roll: 7, text: ruined city, extent: (2d6*1d6)^2, tags: [vast, ruined] }
      - { roll: 8, text: buried city, extent: (1d6*1d6)^2, levels: 1d6, hoard: 1, tags: [vast, buried] }
      - { roll: 9, text: inhabited lost city, extent: (1d6*1d6)^2, hoard: 1, order: organized, tags: [vast, living] }
      - { roll: 10, text: lost kingdom, extent: 2d6*100, unit: sq miles, hoard: 2, tags: [vast, kingdom] }
  site.scale.reputation:
    title: Reputation
    rule: S6
    rows:
      - { roll: 0, text: nobody has heard its name, hoard: 1 }
      - { roll: 1, text: known to a handful of cultists, hoard: 1 }
      - { roll: 2, text: 'a dim legend, like a drowned land' }
      - { roll: 3, text: "whispered of, like a dragon's hoard" }
      - { roll: 4, text: 'on record, like a shipwreck' }
      - { roll: 5, text: 'widely sought, like a lost mine' }
      - { roll: 6, text: "common knowledge, like the local wizard's tower" }
      - { roll: 7, text: 'known to all, like the mint', tags: [famous] }
      - { roll: 8, text: "a landmark, like the king's castle", hoard: 1, tags: [famous] }
      - { roll: 9, text: told of in the story of creation, hoard: 1, tags: [famous] }
      - { roll: 10, text: 'a false story: there is no such place', hoard: 6 }
  site.scale.protection:
    title: Protection
    rule: S8
    rows:
      - { roll: 0, text: open to all comers, hoard: -2, tags: [unguarded] }
      - { roll: 1, text: as safe as a purse in a mattress, tags: [slight] }
      - { roll: 2, text: as safe as a pot buried in the yard, tags: [slight] }
      - { roll: 3, text: locked like a counting house, tags: [firm] }
      - { roll: 4, text: guarded like a prison, tags: [firm] }
      - { roll: 5, text: guarded like a fortress prison, tags: [strong] }
      - { roll: 6, text: tight as a prison that none has left, tags: [strong, fortified] }
      - { roll: 7, text: sealed like a war vault, tags: [sealed, fortified] }
      - { roll: 8, text: so secret that the crown denies it, tags: [sealed, fortified] }
      - { roll: 9, text: defended like an arch-villain's stronghold, hoard: 1, tags: [dread, fortified] }
      - { roll: 10, text: barred like the gates of hell, hoard: 1, tags: [dread, fortified] }
  site.scale.strategy:
    title: Strategy
    rule: S9
    rows:
      - { roll: 0, text: none, hoard: -3, order: haphazard, tags: [careless] }
      - { roll: 1, text: passive, hoard: -2 }
      - { roll: 2, text: guerrilla, hoard: -1 }
      - { roll: 3, text: reactive }
      - { roll: 4, text: indomitable }
      - { roll: 5, text: aggressive }
      - { roll: 6, text: berserk }
      - { roll: 7, text: cunning, hoard: 1, tags: [shrewd] }
      - { roll: 8, text: tactical, hoard: 1, tags: [shrewd] }
      - { roll: 9, text: relentless, hoard: 2 }
      - { roll: 10, text: vengeful, hoard: 2 }
  site.scale.threat:
    title: Threat
    rule: S4
    reason: The game gives Threat no scale. Hardness multiplies the party's level to give the level of creatures and traps.
    rows:
      - { roll: 0, text: all but harmless, hardness: 0.3, tags: [harmless] }
      - { roll: 1, text: slight danger, hardness: 0.4, tags: [harmless] }
      - { roll: 2, text: mild danger, hardness: 0.55, tags: [harmless] }
      - { roll: 3, text: modest danger, hardness: 0.7 }
      - { roll: 4, text: a little under the party's measure, hardness: 0.85 }
      - { roll: 5, text: a fair match for the party, hardness: 1 }
      - { roll: 6, text: a little over the party's measure, hardness: 1.2 }
      - { roll: 7, text: dangerous, hardness: 1.4 }
      - { roll: 8, text: very dangerous, hardness: 1.7 }
      - { roll: 9, text: deadly, hardness: 2 }
      - { roll: 10, text: a fair fight here is death, hardness: 2.5 }
  site.theme:
    title: Kind of site
    rule: S11
    reason: Several Types stand for more than one kind of place, so one is drawn from those that the Type allows.
    rows:
      - { text: lair, types: [0] }
      - { text: cave, types: [1] }
      - { text: tower, types: [2, 3, 4] }
      - { text: temple, types: [2, 3, 4] }
      - { text: tomb, types: [5, 6] }
      - { text: dungeon, types: [5] }
      - { text: ruin, types: [4, 7, 8] }
      - { text: city, types: [9, 10] }
