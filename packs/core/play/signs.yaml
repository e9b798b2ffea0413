rules:
  sign.only: { chance: 25%, rule: P4, about: Chance of a sign whose creature never comes }
  sign.first: { chance: 90%, rule: P4, about: Chance that a true sign comes before the creature otherwise }
  sign.wrong: { chance: 1 in 2, rule: P4, about: Chance of a wrong sign where there is no true one, reason: A wrong sign is another creature's. }
  sign.wanderer-hd: { dice: level+1d4, rule: P4, about: Total HD of the creatures that the sign command rolls, reason: The game leaves the encounter to the GM. }
  sign.token: { chance: 1 in 2, rule: P5, about: Chance that a thinking creature's sign in a city is a dropped object that only an assassin can read, reason: The game says only that it can be. }

tables:
  # Tags: `street`, `sewer`, `site` or `wild`; and `brute` or `cunning`.
  sign.trace:
    title: Traces of a creature
    rows:
      - { when: brute street, each: [tracks that cross the gutter and keep to the wall, a fresh smear along the foot of a door, a gap under a fence worn smooth] }
      - { when: brute sewer, each: [a furrow in the muck that has not yet closed, wet tracks on a dry ledge, a grating rubbed bright from below] }
      - { when: brute site, each: [a trail through the dust that avoids the middle of the floor, a corner worn smooth by something passing, tracks laid over the party's own] }
      - { when: brute wild, each: [bent grass still rising, tracks filling with water, a trail that circles downwind, a silence among the birds] }
      - { when: cunning street, each: [a fresh scratch on a doorpost at eye height, a lamp put out with care, cut ends of cord below a cellar window] }
      - { when: cunning sewer, each: [a mark scraped in the slime at each turning, offcuts of planking afloat, stepping stones set where there were none] }
      - { when: cunning site, each: [a way-mark scratched low on the wall, chips and shavings from some work on a lair, a hinge newly greased] }
      - { when: cunning wild, each: [blazes cut in the bark, stumps where poles were taken for a shelter, a track brushed out with a bough, three stones stacked at a fork] }
  sign.dropped:
    title: Dropped things that an assassin can read
    rows:
      - a pellet of wax with the print of a key's teeth
      - a bent pin, stained at the tip
      - a cord with two knots, a neck's width apart
      - a scrap of felt, cut to fit a heel
      - half a coin, pushed into a crack
      - a clove, chewed to cover some other breath
      - a button of a pattern forty years out of use
      - a pebble set on a sill, where it can be seen from the roof
