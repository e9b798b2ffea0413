tables:
  treasure.spell-book:
    title: Spell books; a row with no "about" is given spells
    rows:
      - The Lesser Key of {treasure.mage}
      - "{treasure.mage}'s Table Talk"
      - Errors of {treasure.mage}, Corrected
      - The Prison Notebooks of {treasure.mage}
      - What {treasure.mage} Told the Crows
      - Last Lessons of {treasure.mage}
      - On the Manners of {treasure.subject}
      - A Grammar of {treasure.subject}
      - Nine Letters Concerning {treasure.subject}
      - Against {treasure.subject}
      - The {Black|Green|Salt|Copper|Ashen} Almanac
      - A Child's Primer of {treasure.subject}
      - Forty Nights Among {treasure.subject}
      - The {Widow|Ferryman|Beekeeper|Hangman}'s Psalter
      - A True Census of {treasure.subject}
      - The Book of {Seven|Eleven|Borrowed|Unlit} Lamps
      - Household Uses of {treasure.subject}
      - The Unfinished Atlas of {treasure.subject}
      - "{treasure.mage}'s Apology"
      - Marginalia of {treasure.mage}
      - Sermons to {treasure.subject}
      - The {Drowned|Burnt|Stitched|Whispering} Codex
      - The Taming of {treasure.subject}
      - Wagers Won by {treasure.mage}
  treasure.mage:
    title: Authors of spell books
    rows:
      - Ozmandel
      - Ysolde Crake
      - Pell the Younger
      - Mother Vetch
      - Quillon
      - Azhar the Blind
      - Hesper Vane
      - Tobit Marl
      - Ulmira
      - Brother Anselk
      - Zenobry
      - Old Nokes
      - Ilvane
      - Corvax
  treasure.subject:
    title: Subjects of spell books
    rows:
      - Shadows
      - Tides
      - Thresholds
      - Comets
      - Echoes
      - Mirrors
      - the Dead
      - Storms
      - Worms
      - Bells
      - Embers
      - Sleepers
      - Knots
      - Moths
  treasure.spell:
    title: Spells
    rows:
      - { text: Stubborn Door, level: 1, about: holds one shut for an hour }
      - { text: Borrowed Candle, level: 1, about: light for an hour }
      - { text: Leaden Lids, level: 1, about: 2d4 HD fall asleep }
      - { text: Thistledown, level: 1, about: fall gently }
      - { text: Spiteful Dart, level: 1, about: '1d6+1, never misses' }
      - { text: Old Friend, level: 1, about: one person saves or trusts you }
      - { text: Witch Sight, level: 1, about: magic glows }
      - { text: Thrown Voice, level: 1, about: speak from 60 ft away }
      - { text: Mend, level: 1, about: joins one broken thing }
      - { text: Goose Grease, level: 1, about: 10 ft of floor turns slick }
      - { text: Unseen Porter, level: 1, about: carries 200 lb }
      - { text: Scholar's Eye, level: 1, about: read any script }
      - { text: Pot Lid, level: 1, about: +4 armour for one fight }
      - { text: Skeleton Key, level: 2, about: opens one lock }
      - { text: Overlooked, level: 2, about: unseen until you strike }
      - { text: Cobweb, level: 2, about: fills 20 ft with webs }
      - { text: Three of Me, level: 2, about: two decoy images }
      - { text: Rise, level: 2, about: float up or down }
      - { text: Eavesdrop, level: 2, about: hear one mind's thoughts }
      - { text: Pea Soup, level: 2, about: fog for 60 ft }
      - { text: Hush, level: 2, about: silence within 15 ft }
      - { text: Lodestone, level: 2, about: points to a named object }
      - { text: Stolen Face, level: 2, about: look like another for an hour }
      - { text: Fly's Feet, level: 2, about: walk on walls }
      - { text: Furnace Blast, level: 3, about: 5d6 fire within 20 ft }
      - { text: Forked Bolt, level: 3, about: 5d6 lightning in a line }
      - { text: Crow's Wings, level: 3, about: fly for ten minutes }
      - { text: Unravel, level: 3, about: ends one spell }
      - { text: Gills, level: 3, about: breathe water for a day }
      - { text: Ask the Bones, level: 3, about: a corpse answers three questions }
      - { text: Quickstep, level: 3, about: act twice for 3 rounds }
      - { text: Statue Game, level: 3, about: one foe saves or freezes }
      - { text: Far Keyhole, level: 3, about: see a place you know }
      - { text: Sidestep, level: 4, about: vanish and appear within 300 ft }
      - { text: Toad, level: 4, about: one foe saves or becomes one }
      - { text: Burning Hedge, level: 4, about: '60 ft wall of fire, 3d6' }
      - { text: Bedlam, level: 4, about: a crowd saves or brawls }
      - { text: Lift the Hex, level: 4, about: ends one curse }
      - { text: Muster the Dead, level: 5, about: raises 2d6 skeletons }
      - { text: Mouse Hole, level: 5, about: a 10 ft tunnel through stone }
      - { text: Homeward, level: 5, about: six people travel home at once }
      - { text: Long Arm, level: 5, about: move 300 lb by thought }
      - { text: Dust to Dust, level: 6, about: one thing saves or crumbles }
      - { text: Binding Errand, level: 6, about: one person must do a task }
      - { text: Call the Weather, level: 6, about: 'of your choice, for a day' }
