rules:
  tower.floors: { dice: 3d6, min: 1, max: 60, rule: T1, about: Floors above ground }
  tower.basement-chance: { chance: 25%, rule: T1, about: Chance of basements }
  tower.basements: { dice: 3d6, max: 60, rule: T1, about: "Basement levels, if there are any" }
  tower.way-trap: { chance: 25%, rule: T5, about: Chance that a way or the front door is trapped }
  tower.level-trap:
    chance: 25%
    rule: T5
    about: Chance that a level is trapped
    reason: The rule speaks of levels, and basements are counted among them.
  tower.survivor: { chance: 10%, rule: T7, about: Chance that one of a prison's bodies is still alive }
  tower.hd-per-level:
    number: 2
    min: 0.5
    rule: T10
    about: HD of monsters on the first floor, for each level of the party
    reason: Most rows give no number of monsters, and this makes a fair fight.
  tower.hd-rise:
    number: 0.5
    rule: T10
    about: The share by which those HD have grown at the top and the bottom
    reason: Danger should grow with distance from the door.
  tower.hd-above-level:
    number: 3
    rule: T10
    about: How far one such monster's HD may pass the party's level
    reason: A lone monster with all the HD would outmatch even a lair's.
  tower.answer-distance:
    dice: 1d3
    min: 1
    rule: T10
    about: How many levels back a key, word or clue lies, 1 being the level of its lock
    reason: Every lock needs an answer that can be reached before it, and near enough to be worth going back for.
  tower.storey-feet: { number: 10, min: 8, max: 30, rule: T9, about: "A storey's height in feet, before its width is counted" }
  tower.storey-per-width: { number: 0.1, max: 0.5, rule: T9, about: Feet added to a storey for each foot of width }
  tower.fee: { dice: (1d4+1)*50*level, rule: T10, about: "What a patron offers, in gp" }

tables:
  tower.visibility:
    title: Finding the way
    rule: T3
    dice: 1d6
    rows:
      - { roll: 1-2, text: easy, poor: never }
      - { roll: 3-4, text: hard, poor: always }
      - { roll: 5, text: hidden, poor: 25% }
      - { roll: 6, text: secret, poor: 15% }

  tower.lock:
    title: Lock
    rule: T4
    reason: The rules give the front door no lock or trap, so it rolls for them as a way does.
    dice: 1d6
    rows:
      - { roll: 1, text: open }
      - { roll: 2, text: closed }
      - { roll: 3, text: simple }
      - { roll: 4, text: complex }
      - { roll: 5, text: barred }
      - { roll: 6, text: special }

  tower.special-lock:
    title: Special lock
    rule: T4
    dice: 1d2
    rows:
      - { roll: 1, text: magic }
      - { roll: 2, text: mechanism }

  tower.floor:
    title: What a floor is
    rule: T6
    reason: A barracks has 1d6 common items, as no number is given. A further 10 rolls twice again, and a repeated result is stocked anew.
    dice: 1d10
    rows:
      - { roll: 1, text: empty, title: Empty room, bare: true, monsters: 10%, treasure: 20%, treasures: 1, furniture: web*2 rubble*2 crate bones rubble*4@bay crate*5@bay }
      - { roll: 2, text: library, monsters: 25%, treasure: 40%, treasures: 1d2, holds: { spell-book: 2d4 }, furniture: shelves*10 shelves*6@rows desk*1 lectern*1 round-table shelves*8@bay desk*4@bay }
      - { roll: 3, text: kitchen, monsters: 40%, treasure: 5%, treasures: 1, holds: { food: 2d6 }, furniture: hearth table*2 workbench*2 cauldron cask*4 sacks*3 table*2@bay cask*9@bay sacks*6@bay }
      - { roll: 4, text: defense, title: Guardroom, monsters: 35%, treasure: 15%, treasures: 1, holds: { weapon: 2d6, armour: 1d6 }, furniture: weapons*4 ballista*2 brazier@centre armour*3@rows round-table crate*4 armour*9@bay ballista*2@bay weapons*6@bay }
      - { roll: 5, text: barracks, monsters: 40%, treasure: 20%, treasures: 2, holds: { common-item: 1d6 }, furniture: bunk*12 table*1 bunk*2@rows chest*2 brazier bunk*8@bay table*2@bay }
      - { roll: 6, text: treasury, monsters: 30%, treasures: 5, gp: 2d6*1000, furniture: chest*7 statue@centre chest*3@rows coins*4 desk urn*4 sacks*3 chest*6@bay coins*4@bay urn*9@bay }
      - { roll: 7, text: laboratory, monsters: 60%, holds: { spell-book: 1d4, ingredient: 2d6, potion: 2d4 }, furniture: still circle workbench*4 workbench*2@rows cauldron shelves*3 lectern urn*3 workbench*4@bay still*2@bay circle@bay }
      - { roll: 8, text: bedroom, title: Master's bedroom, monsters: 20%, treasure: 70%, treasures: 1d3, holds: { fine-weapon: 1 }, furniture: bed rug wardrobe*3 hearth desk chest round-table bench*2 shelves*2 rug@bay wardrobe*4@bay bench*4@bay round-table@bay }
      - { roll: 9, text: trophies, title: Trophy hall, monsters: 40%, treasures: 2d4, furniture: trophy*7 statue@centre pedestal*5 armour*3 pedestal*6@bay statue@bay armour*6@bay }
      - { roll: 10, text: roll twice, twice: true }

  tower.basement:
    title: What a basement is
    rule: T7
    dice: 1d10
    rows:
      - { roll: 1, text: empty, title: Empty cellar, bare: true, monsters: 60%, treasure: 30%, treasures: 1d3, furniture: rubble*3 web*2 crate rubble*4@bay boulder*3@bay }
      - { roll: 2, text: wine-cellar, monsters: 50%, holds: { wine: 2d6 }, furniture: tun*8 cask*7 tun*4@rows round-table crate*2 tun*6@bay cask*9@bay }
      - { roll: 3, text: torture-chamber, topic: torture, monsters: 70%, furniture: rack chains*5 brazier*2 cage*2 workbench bones cage*4@bay rack*2@bay }
      - { roll: 4, text: prison, monsters: 90%, bodies: 1d6, furniture: cage*8 cage*2@rows chains*3 bones*3 round-table cage*6@bay bones*3@bay }
      - { roll: 5, text: treasury, title: Vault, monsters: 60%, treasures: 2d6, gp: 2d10*1000, furniture: chest*8 statue@centre chest*4@rows coins*5 urn*4 chest*6@bay coins*4@bay }
      - { roll: 6, text: lair, monsters: always, dwellers: [{ hd: level+5 }], treasures: 2, furniture: nest bones*6 rubble*3 bones*6@bay boulder*4@bay }
      - { roll: 7, text: mushroom-cellar, monsters: always, dwellers: [{ sort: fungus, count: 2d8 }], holds: { mushroom: 3d6 }, furniture: mushrooms*16 sacks*2 cask mushrooms*9@bay }
      - roll: 8
        text: crypt
        monsters: always
        dwellers: [{ role: skeleton, count: 2d4 }, { sort: spirit, chance: 75% }]
        treasure: 70%
        treasures: 2
        gp: 3d6*100
        furniture: coffin*8@wall sarcophagus altar coffin*6 urn*4 coffin*8@bay sarcophagus@bay
      - { roll: 9, text: portal, monsters: 50%, dwellers: [{ sort: otherworldly, count: 1d4 }], holds: { portal: 1 }, furniture: portal crystals*3 lectern statue*2 crystals*4@bay statue@bay }
      - { roll: 10, text: passage, monsters: 60%, treasure: 15%, treasures: 1d3, leads: true, furniture: rubble*4 crate*3 stalagmites*2 stalagmites*4@bay crate*6@bay }

  tower.shape:
    title: Shape
    rule: T8
    dice: 1d6
    rows:
      - { roll: 1-2, text: round }
      - { roll: 3, text: square }
      - { roll: 4, text: octagon }
      - { roll: 5, text: triangle }
      - { roll: 6, text: weird }

  tower.width:
    title: Width in feet
    rule: T9
    reason: One roll serves every level, and a further 6 adds again. It is the diameter, the side of a square or triangle, or the distance across.
    dice: 1d6
    rows:
      - { roll: 1, text: 30 }
      - { roll: 2, text: 50 }
      - { roll: 3, text: 70 }
      - { roll: 4, text: 90 }
      - { roll: 5, text: 110 }
      - { roll: 6, text: 110+ }

  tower.passage-code:
    title: The site that a passage leads to
    rule: T10
    reason: Deeper dungeons are caves or catacombs, and a passage cannot lead to a false site.
    rows: ["???1", "???5"]

  tower.outline:
    title: Weird shapes
    rows:
      - { text: star, about: star-shaped }
      - { text: cross, about: cross-shaped }
      - { text: trefoil, about: three-lobed }
      - { text: crescent, about: crescent-shaped }
      - { text: keyhole, about: keyhole-shaped }
      - { text: shell, about: shell-shaped }
      - { text: teardrop, about: tear-shaped }
      - { text: cog, about: cog-shaped }

  tower.stair:
    title: Forms of way
    rows:
      - { text: spiral, weight: 5 }
      - { text: straight, weight: 5 }
      - { text: ladder, weight: 2 }
      - { text: shaft }
