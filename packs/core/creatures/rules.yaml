rules:
  creature.ac-sum: { number: 19, about: What ascending and descending armour class add up to }
  creature.band-size: { number: 8, min: 1, rule: T10, about: 'The most creatures in a band, unless only weak ones will do' }
  creature.lone-share:
    { number: 0.7, rule: T10, about: "The share of a band's HD that a solitary creature must have to stand for it" }
  creature.follower-share: { number: 0.34, rule: P1, about: "A follower's HD at most, as a share of its master's" }
  creature.hd-per-damage: { number: 3, min: 1, about: HD that a creature must gain for each +1 damage }
  creature.leeway: { number: 0.25, about: The share of its HD that a creature may gain or lose without being called elder or lesser }
  creature.variety: { number: 6, min: 1, about: 'Creatures that a habitat must offer, or a wider one is drawn on too' }

tables:
  creature.figures:
    title: Figures by HD, for a creature that has only a name
    rows:
      - { roll: 0, text: attack 1d4, ac: 11, morale: 6 }
      - { roll: 1-2, text: attack 1d6, ac: 12, morale: 7 }
      - { roll: 3-4, text: attack 1d10, ac: 14, morale: 8 }
      - { roll: 5-7, text: 2 attacks 1d8, ac: 15, morale: 9 }
      - { roll: 8-11, text: 2 attacks 2d6, ac: 16, morale: 9 }
      - { roll: 12-16, text: 3 attacks 2d6, ac: 18, morale: 10 }
      - { roll: 17-25, text: 3 attacks 3d6, ac: 20, morale: 11 }

  creature.sort:
    title: Sorts of creature, and who follows each
    rows:
      - { text: folk, followers: [folk] }
      - { text: townsfolk, followers: [townsfolk] }
      - { text: giant, mind: dim, followers: [folk] }
      - { text: beast, mind: animal, followers: [beast, vermin] }
      - { text: vermin, mind: animal, followers: [vermin] }
      - { text: undead, mind: dim, followers: [undead] }
      - { text: spirit, followers: [spirit, undead] }
      - { text: construct, mind: mindless, followers: [construct] }
      - { text: abomination, mind: dim, followers: [abomination, vermin] }
      - { text: fungus, mind: mindless, followers: [fungus] }
      - { text: lurker, mind: animal, followers: [vermin] }
      - { text: impostor, mind: clever, followers: [folk, impostor] }
      - { text: otherworldly, followers: [otherworldly] }
      - { text: dragon, mind: clever, followers: [folk] }

  creature.habitat:
    title: Habitats, and the wider ones that each draws on
    rows:
      - { each: [street, water] }
      - { within: [cave, ruin, crypt], text: dungeon }
      - { within: [forest, hills, plains], text: wild }
      - { within: [dungeon, cave, treasury], text: lair }
      - { within: [dungeon], each: [tower, crypt, prison, cellar, cave, ruin, temple, treasury, passage, portal] }
      - { within: [tower], each: [library, kitchen, laboratory, barracks, bedroom, trophies, empty] }
      - { within: [barracks], text: defense }
      - { within: [prison], text: torture-chamber }
      - { within: [cellar], each: [sewer, wine-cellar, mushroom-cellar] }
      - { within: [wild], each: [forest, hills, mountains, marsh, plains, desert, coast] }

  creature.greater:
    title: The word for a creature with more HD than usual
    rows: [elder]
  creature.lesser:
    title: The word for a creature with fewer HD than usual
    rows: [lesser]

  creature.plain-behaviour:
    title: Behaviour for a creature that has none
    rows:
      - { when: mindless, each: [Attacks whatever comes nearest., Stays still until touched.] }
      - when: animal
        each: [Stops for thrown food., Warns once before it charges., Follows at a distance and takes stragglers.]
      - when: dim|average|clever
        each:
          [Demands a toll before it fights., Watches from hiding and strikes at the weakest., Bargains once it is hurt.]

  creature.plain-sign:
    title: Signs for a creature that has none
    rows:
      - { when: mindless, each: [a straight track that turns aside for nothing, scrapes along one side of the way] }
      - { when: animal, each: [fresh tracks, droppings that are still warm, the remains of a meal] }
      - {
          when: dim|average|clever,
          each: [a waymark newly cut, offcuts from building a shelter, a track brushed out with care],
        }

  creature.name:
    title: Names for a mighty creature
    rows:
      - '{creature.name-start}{~creature.name-end} {creature.byname}'
  creature.name-start:
    title: First halves of a creature's name
    rows:
      [
        Ghor,
        Azh,
        Vor,
        Skal,
        Mor,
        Ul,
        Thrax,
        Ish,
        Karn,
        Bel,
        Ner,
        Ogg,
        Ssal,
        Yrr,
        Drum,
        Hax,
        Zeb,
        Orm,
        Grim,
        Nax,
        Ulm,
        Xer,
        Brag,
        Vash,
      ]
  creature.name-end:
    title: Second halves of a creature's name
    rows: [ak, uth, ith, ax, oth, ira, ug, ash, ul, eth, ander, ix, umar, esh, orra, agar]
  creature.byname:
    title: Bynames for a creature
    rows:
      - 'the {Unfed|Patient|Twice-Slain|Pale|Toll-Taker|Sleepless|Elder|Widow-Maker|Lame|Gilded|Whisperer|Unforgiving}'
      - 'the {Hoarder|Scarred|Oath-Breaker|Last|Red|Smiling|Gaunt|Drowned|Uninvited|Bell-Hater|Cold|Long-Armed}'
      - 'the {Unwashed|Grey|Lean|Hoarse|Thrice-Hanged|Flayer|Limper|Unburied|Sour|Tall|Borrower|Late|Branded|Mild}'
      - text: '{Ash|Iron|Black|Half|Split|Brass|Crook|Flint|Rust|Grey}-{Tongue|Tooth|Gullet|Face|Hand|Jaw|Shank|Ear|Hide}'
        weight: 3
      - '{King|Crow|Horse|Salt|Candle|Bone|Wolf|Oath}-{Eater|Biter|Thief|Cracker}'
