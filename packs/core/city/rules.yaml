rules:
  city.poorer:
    chance: 1 in 3
    rule: C1
    about: Chance that an alley or court is a step poorer than others of its quarter
    reason: The game does not say how wealth is spread. Even a good quarter has mean back ways.
  city.walls.from:
    number: 2000
    rule: C1
    about: People from which a town has a wall, unless the GM says otherwise
    reason: The game does not speak of walls. A village cannot man one.

  city.people-per-plaza: { number: 5000, min: 2000, rule: C2, about: People for each plaza }
  city.first-plaza-above: { number: 1000, rule: C2, about: A place of more people than this has at least one plaza }
  city.plaza.base: { number: 1, rule: C2, about: Base T of a plaza }
  city.plaza.avenues: { dice: 3-5, min: 2, max: 6, rule: C2, about: Avenues that leave a plaza }

  city.people-per-avenue:
    number: 2000
    rule: C4
    about: People for each 1-2 avenues
    reason: An avenue counts once for each plaza that it leaves, so that C2 and C4 can both hold. In a small town C2 wins, and a place with no plaza has just the road through it.
  city.avenue.width: { dice: 25-40, min: 10, max: 60, rule: C4, about: Width of an avenue in feet }
  city.avenue.tense: { chance: 1 in 6, rule: C4, about: Chance that an avenue's base T is 1 higher }
  city.avenue.base: { number: 1, rule: C4, about: Base T of an ordinary avenue }

  city.people-per-lane.1:
    number: 500
    min: 250
    rule: C5
    about: People for each class 1 lane
    reason: The game gives this as a ceiling. It is used in full, and every place has one lane, so that the other classes have something to branch from.
  city.people-per-lane.2: { number: 1000, min: 500, rule: C5, about: People for each class 2 lane }
  city.people-per-lane.3: { number: 2000, min: 500, rule: C5, about: People for each class 3 lane }
  city.people-per-lane.4: { number: 4000, min: 500, rule: C5, about: People for each class 4 lane }
  city.lane.width: { dice: 12-20, min: 4, max: 30, rule: C5, about: Width of a lane in feet }
  city.lane.rise: { number: 1, rule: C5, about: What a class 1 lane adds to its avenue's base T }
  city.lane.tense: { chance: 2 in 6, rule: C5, about: Chance that a lane of class 2-4 adds 1 to its parent's base T }

  city.lane.alleys: { dice: 2-5, min: 1, max: 10, rule: C7, about: Alleys off each lane }
  city.alley.width: { dice: 5-8, min: 2, max: 15, rule: C7, about: Width of an alley in feet }
  city.alley.rise: { number: 1, rule: C7, about: What an alley adds to its lane's base T }

  city.people-per-court:
    number: 200
    min: 100
    rule: C8
    about: People for each court
    reason: The quota is exact. Spare ways share a court, and spare courts open off the side of an alley.
  city.court.area: { dice: 100-300, min: 25, max: 900, rule: C8, about: Area of a court in square feet }
  city.court.housing: { chance: 5 in 6, rule: C8, about: 'Chance that a court is ringed by housing, not warehouses' }
  city.court.least: { number: 3, rule: C8, about: Base T of a court before its d10 }

  city.modifier.rich: { number: -1, rule: C9, about: Change to T in a rich street }
  city.modifier.guardhouse: { number: -1, rule: C9, about: Change to T by a guardhouse }
  city.modifier.unoccupied: { number: 1, rule: C9, about: Change to T by an unoccupied estate or mansion }
  city.modifier.burned: { number: 2, rule: C9, about: Change to T by a burned house or quarter }
  city.modifier.night: { number: 1, rule: C9, about: Change to T at night }
  city.modifier.sewer: { number: 2, rule: C9, about: Change to T in the sewer below a street }
  city.least-tension: { number: 1, rule: C9, about: The lowest T, reason: No street is safer than a patrolled plaza. }
  city.guardhouse:
    chance: 1 in 12
    rule: C9
    about: Chance of a guardhouse where two lanes meet
    reason: The game does not say where guardhouses stand. At a junction one watches two lanes.
  city.unoccupied:
    chance: 1 in 12
    rule: C9
    about: Chance of an empty mansion in an avenue or a rich lane
    reason: The game gives no chance. Only these streets have mansions.
  city.burned:
    chance: 1 in 50
    rule: C9
    about: Chance of a burned house in a lane, alley or court
    reason: The game gives no chance. Ruins on plazas and avenues are soon cleared.
  city.great-fire.from:
    {
      number: 10000,
      rule: C9,
      about: People that a city needs to have a burned run of streets,
      reason: In a smaller town such a fire would take most of it.,
    }
  city.great-fire:
    {
      chance: 1 in 6,
      rule: C9,
      about: Chance of a burned run of adjoining streets,
      reason: The game speaks of burned quarters but gives no chance.,
    }
  city.great-fire.streets:
    {
      dice: 2d6+4,
      rule: C9,
      about: Streets in a burned run,
      reason: Enough for a few lanes with their alleys and courts.,
    }

  city.sewers.from:
    {
      number: 10000,
      rule: C11,
      about: People that a city needs to have a chance of sewers,
      reason: The game says only that some large cities have them.,
    }
  city.sewers:
    {
      chance: 1 in 2,
      rule: C11,
      about: Chance of sewers in such a city,
      reason: The game says only that some large cities have them.,
    }
  city.sewers.always-from:
    {
      number: 50000,
      rule: C11,
      about: People from which a city always has sewers,
      reason: So large a city could not do without.,
    }

  city.front.from:
    { number: 5, rule: C12, about: The lowest day T that can have a front, reason: Milder streets have little to hide. }
  city.front:
    {
      chance: 2 in 6,
      rule: C12,
      about: Chance that such a street has a front,
      reason: The game gives no chance. Most danger should show.,
    }
  city.front.shows:
    { number: 3, rule: C12, about: The T that a front passes for, reason: It is the T of the game's own example. }
  city.front.sight:
    {
      number: 2,
      rule: C12,
      about: An assassin sees through a front up to their level plus this,
      reason: The game's example has T-9 seen at 7th level.,
    }
  city.subtle-tension:
    {
      number: 5,
      rule: C12,
      about: The T that looks 1 lower to all but assassins and thieves,
      reason: Only a trained eye sees the marks of a gang's hold.,
    }

tables:
  city.lane.end:
    title: Where a lane ends
    rule: C6
    reason: One d12 gives both of the game's chances.
    dice: 1d12
    rows: [{ roll: 1, text: dead-end }, { roll: 2-3, text: court }, { roll: 4-12, text: street }]
  city.alley.end:
    title: Where an alley ends
    rule: C7
    reason: The game says only that a court is likelier than a lane.
    dice: 1d6
    rows: [{ roll: 1, text: dead-end }, { roll: 2-3, text: street }, { roll: 4-6, text: court }]
  city.alley.form:
    title: What an alley is
    rule: C7
    reason: The game says that alleys are often stairs, bridges or tunnels, but not how often.
    dice: 1d12
    rows:
      [{ roll: 1-8, text: plain }, { roll: 9-10, text: stairs }, { roll: 11, text: bridge }, { roll: 12, text: tunnel }]
  city.court.rise:
    title: What a court adds to its base T
    rule: C8
    dice: 1d10
    rows:
      - { roll: 1-4, text: nothing, adds: 0 }
      - { roll: 5-7, text: one, adds: 1 }
      - { roll: 8-9, text: two, adds: 2 }
      - { roll: 10, text: two and roll again, adds: 2, again: true }
  city.plaza.first:
    title: What the first plazas are for
    rule: C3
    reason: A plaza takes the first row that applies and is not yet used. The dock market is a port's fifth plaza.
    rows:
      - market
      - palace
      - { text: university, when: university }
      - military
      - { text: rural-market, when: '!university' }
      - { text: dock-market, when: harbor }
  city.plaza.later:
    title: What later plazas are for
    rule: C3
    rows: [park, arena, temple, academy, { text: wharves, when: harbor }]
  city.plaza.repeat:
    title: What plazas are for once every purpose is met
    rule: C3
    reason: There is never a second palace, and a great city needs more markets and temples than arenas.
    rows:
      - { text: market, weight: 5 }
      - { text: temple, weight: 4 }
      - { text: park, weight: 3 }
      - { text: rural-market, weight: 2 }
      - military
      - academy
      - { text: arena, weight: 0.5 }
      - { text: university, when: university, weight: 0.5 }
      - { text: wharves, when: harbor, weight: 4 }
      - { text: dock-market, when: harbor, weight: 2 }
  city.quarter.wealth:
    title: A quarter's wealth
    rule: C1
    reason: The game does not say how wealth is spread. It gathers by the palace and the markets, and where the streets are calmest.
    rows:
      - { text: rich, when: palace }
      - { text: rich, when: calm, weight: 5 }
      - { text: rich, when: park|university|academy !rough, weight: 3 }
      - { text: mercantile, when: market|dock-market|rural-market, weight: 8 }
      - { text: mercantile, when: calm|middling|village !palace, weight: 2 }
      - { text: poor, when: middling|rough|village !palace, weight: 2 }
      - { text: poor, when: military|arena|wharves, weight: 2 }
      - { text: destitute, when: rough !palace, weight: 3 }
  city.quarter.authority:
    title: Who has the say in a quarter
    rule: C1
    reason: The game does not say how authority is spread. It follows a quarter's purpose and wealth.
    rows:
      - { text: public, weight: 2 }
      - { text: public, when: palace|military|arena|temple|poor|destitute, weight: 3 }
      - { text: business, when: mercantile|market|rural-market|dock-market|wharves, weight: 6 }
      - { text: private, when: rich|university|academy, weight: 5 }
      - { text: private, when: destitute }
