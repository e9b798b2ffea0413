rules:
  region.hex-miles: { number: 70, min: 6, max: 500, rule: S6, about: Miles across a hex, reason: "A hex is a week's travel, taken as ten miles a day through rough country." }
  region.cities: { number: 4, min: 0, max: 100, about: Cities to 100 hexes of land; wide regions have fewer }
  region.towns: { number: 9, min: 0, max: 100, about: Towns to 100 hexes of land }
  region.villages: { number: 17, min: 0, max: 100, about: Villages to 100 hexes of land }
  region.sites: { number: 42, min: 0, max: 200, about: Sites and towers to 100 hexes of land }
  region.threads: { number: 16, min: 0, max: 50, about: Threads to 100 hexes of land }
  region.population.start: { dice: (2d6+4)*1000, about: People in the starting city }
  region.population.city: { dice: 3d6*2000, about: People in any other city }
  region.population.town: { dice: (3d6+2)*250, about: People in a town }
  region.population.village: { dice: 3d6*30, about: People in a village }
  region.start-reputation: { number: 3, min: 0, max: 9, rule: S11, about: The least Reputation of the sites near the starting city, reason: The first sites must be heard of to be of use. }
  region.false-site: { chance: 50%, rule: S7, about: Chance that one of a region's sites is made a false one, reason: "By the dice alone, nine small regions in ten would have none." }
  region.tower-reputation: { dice: 1d4+3, rule: S6, about: The Reputation of a tower, reason: "A tower has no code, and the scale puts the local wizard's at 6." }
  region.common-knowledge: { number: 6, min: 0, max: 10, rule: S6, about: The Reputation from which a place starts on the players' map as a rumour, reason: "From 6 the scale speaks of what everyone knows, and a false site can reach 6." }
  region.rumour.rows: { number: 8, min: 1, max: 100, about: Places on the rumour table of a city or town }
  region.rumour.village-rows: { number: 4, min: 1, max: 100, about: Places on the rumour table of a village }
  region.rumour.faces: { number: 20, min: 1, max: 100, about: Sides of the rumour die }
  region.rumour.reach: { number: 2, min: 0.1, max: 100, about: Hexes at which a place is talked of a quarter as much }
  region.encounter.rows: { number: 8, min: 1, max: 100, about: Rows of each terrain's encounter table }
  region.encounter.hd: { dice: ceil(level*(row+1)/3)+1d3-1, about: "The total HD of a wild encounter, by level and row" }
  region.encounter.from-site: { chance: 50%, about: Chance that an encounter in or beside a site's hex is with its denizens }
  region.encounter.strays: { dice: 1d4+1, about: Denizens of a site who are met abroad }

tables:
  region.form:
    title: The lie of the land
    rows:
      - { text: coast, sea: 0.3, weight: 3, about: A long seaboard and the country behind it }
      - { text: gulf, sea: 0.25, weight: 3, about: The lands about a great gulf }
      - { text: peninsula, sea: 0.42, weight: 2, about: A peninsula }
      - { text: island, sea: 0.58, about: A great island }
      - { text: isles, sea: 0.64, about: A cluster of islands }
      - { text: strait, sea: 0.22, weight: 2, about: Two shores and the strait between }
      - { text: inland, sea: 0, about: A country far from any sea }

  region.climate:
    title: Climate
    rows:
      - { text: mild, weight: 4, forest: 0.36, marsh: 0.07, pines: 0.2, about: "Summers are short and green, and winters wet." }
      - { text: cold, weight: 2, forest: 0.42, marsh: 0.09, pines: 0.72, about: "Snow shuts the passes for five months, and the rivers bear a cart by midwinter." }
      - { text: dry, rain: 0.7, forest: 0.14, marsh: 0.03, desert: 0.36, pines: 0.1, about: "Rain comes for three weeks in spring, and wells are worth fighting over." }

  region.terrain:
    title: Going, with the days to cross a hex and each day's chance of an encounter
    rule: S6
    reason: The game gives a week for any hex, and no chance of encounters in the wild.
    rows:
      - { text: plains, encounter: 1 in 10, habitat: plains }
      - { text: road, encounter: 1 in 12, habitat: hills forest }
      - { text: forest, encounter: 1 in 6, habitat: forest }
      - { text: hills, encounter: 1 in 8, habitat: hills }
      - { text: mountains, encounter: 1 in 5, habitat: mountains }
      - { text: marsh, encounter: 1 in 5, habitat: marsh }
      - { text: desert, encounter: 1 in 8, habitat: desert }
      - { text: lake, encounter: 1 in 12, habitat: water }
      - { text: sea, encounter: 1 in 12, habitat: coast }

  region.site-sort:
    title: Sorts of site in a region, and the terrain that each lies in
    rows:
      - { text: tower, weight: 4, lies: [hills, forest, plains, marsh] }
      - { text: stronghold, weight: 2, lies: [hills, mountains] }
      - { text: temple, weight: 2, lies: [forest, mountains, desert, marsh] }
      - { text: tomb, weight: 3, lies: [hills, plains, desert] }
      - { text: ruin, weight: 4, lies: [forest, marsh, plains, desert] }
      - { text: dungeon, weight: 2, lies: [hills, mountains, forest] }
      - { text: cave, weight: 2, lies: [mountains, hills] }
      - { text: lair, weight: 3, lies: [forest, hills, marsh] }
      - { text: lost city, weight: 1.5, lies: [mountains, desert, forest, marsh] }

  region.hoard-repute:
    title: How a hoard is spoken of, by its rating
    rows:
      - { roll: 0-2, text: mean }
      - { roll: 3-6, text: fair }
      - { roll: 7-10, text: rich }
      - { roll: 11-18, text: vast }
