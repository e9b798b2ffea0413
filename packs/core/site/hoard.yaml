rules:
  site.amount.gems: { dice: 1d6*(rating+1), rule: S13, about: Gems in a hoard that has any }
  site.amount.jewelry: { dice: 1d6+rating, rule: S13, about: Pieces of jewelry in a hoard that has any }
  site.amount.minorMagic: { dice: 1d3, rule: S13, about: Minor magic in a hoard that has any }
  site.amount.magicItems:
    dice: H-L
    rule: S13
    about: Magic items in a hoard that has any
    reason: H-L is read as the higher of two d6 less the lower, which can be 0.
  site.amount.artifacts: { dice: 1, rule: S13, about: Artifacts in a hoard that has any }
  site.silver-in.copper:
    {
      number: 0.05,
      rule: S13,
      about: A copper coin's worth in silver,
      reason: At this rate each hoard row beats the last.,
    }
  site.silver-in.bronze:
    {
      number: 0.25,
      rule: S13,
      about: A bronze coin's worth in silver,
      reason: At this rate each hoard row beats the last.,
    }
  site.silver-in.gold:
    { number: 20, rule: S13, about: A gold coin's worth in silver, reason: At this rate each hoard row beats the last. }
  site.talent:
    { number: 6000, rule: S13, about: Coins in a talent, reason: At this rate each hoard row beats the last. }
  site.coins-a-pound: { number: 100, rule: S13, about: Coins to the pound, reason: A talent then weighs 60 lb. }

tables:
  site.hoard:
    title: Hoard
    rule: S13
    reason: Each target is rolled on 2d6. Scattered treasure rolls for things one row down, and never for an artifact.
    rows:
      - { roll: 0, text: copper, coins: 2d6*10, gems: 10+, jewelry: 12+, minorMagic: 10+, magicItems: 12+, tags: [poor] }
      - { roll: 1, text: copper, coins: 2d6*100, gems: 10+, jewelry: 12+, minorMagic: 10+, magicItems: 12+, tags: [poor] }
      - { roll: 2, text: bronze, coins: 2d6*100, gems: 9+, jewelry: 11+, minorMagic: 10+, magicItems: 12+, tags: [poor] }
      - { roll: 3, text: silver, coins: 2d6*100, gems: 9+, jewelry: 11+, minorMagic: 10+, magicItems: 12+ }
      - { roll: 4, text: bronze, coins: 2d6*1000, gems: 8+, jewelry: 10+, minorMagic: 9+, magicItems: 11+ }
      - { roll: 5, text: silver, coins: 2d6*1000, gems: 8+, jewelry: 10+, minorMagic: 9+, magicItems: 11+ }
      - { roll: 6, text: gold, coins: 2d6*100, gems: 7+, jewelry: 9+, minorMagic: 9+, magicItems: 11+ }
      - { roll: 7, text: silver, talents: true, coins: 2d6, gems: 7+, jewelry: 9+, minorMagic: 9+, magicItems: 11+ }
      - { roll: 8, text: silver, coins: 2d6*10000, gems: 6+, jewelry: 8+, minorMagic: 8+, magicItems: 10+, tags: [rich] }
      - { roll: 9, text: gold, coins: 2d6*1000, gems: 6+, jewelry: 8+, minorMagic: 8+, magicItems: 10+, tags: [rich] }
      - { roll: 10, text: silver, talents: true, coins: 2d6*10, gems: 5+, jewelry: 7+, minorMagic: 8+, magicItems: 10+, tags: [rich] }
      - { roll: 11, text: gold, talents: true, coins: 2d6, gems: 5+, jewelry: 7+, minorMagic: 8+, magicItems: 10+, tags: [rich] }
      - { roll: 12, text: gold, coins: 2d6*10000, gems: 4+, jewelry: 6+, minorMagic: 7+, magicItems: 9+, tags: [rich] }
      - { roll: 13, text: silver, talents: true, coins: 2d6*100, gems: 4+, jewelry: 6+, minorMagic: 7+, magicItems: 9+, tags: [rich] }
      - { roll: 14, text: gold, talents: true, coins: 2d6*10, gems: 3+, jewelry: 5+, minorMagic: 7+, magicItems: 9+, tags: [rich] }
      - { roll: 15, text: silver, talents: true, coins: 2d6*1000, gems: 3+, jewelry: 5+, minorMagic: 7+, magicItems: 9+, tags: [rich] }
      - { roll: 16, text: gold, talents: true, coins: 2d6*100, gems: 3+, jewelry: 4+, minorMagic: 6+, magicItems: 8+, tags: [rich] }
      - { roll: 17, text: silver, talents: true, coins: 2d6*10000, gems: 3+, jewelry: 4+, minorMagic: 6+, magicItems: 8+, tags: [rich] }
      - { roll: 18, text: gold, talents: true, coins: 2d6*1000, gems: 3+, jewelry: 3+, minorMagic: 6+, magicItems: 8+, tags: [rich] }
