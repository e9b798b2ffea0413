tables:
  region.name:
    title: Names of regions
    rows:
      - The {region.word.old} {Marches|Reach|Lands|Shires|Holds}
      - The {Marches|Vales|Cantons|Baronies} of {people.place}
      - { when: coast|gulf|strait, text: "The {region.word.ware} {Coast|Shore}", weight: 2 }
      - { when: peninsula, text: "The {Horn|Ness|Reach} of {people.place}", weight: 2 }
      - { when: island, text: "{Great|Old|High} {people.place}", weight: 3 }
      - { when: isles, text: "The {region.word.ware} Isles", weight: 4 }
      - { when: strait, text: "The Narrows of {people.place}" }
      - { when: inland, text: "The {Uplands|Heartland|Weald} of {people.place}", weight: 2 }

  # Each follows "the". Tags: the sort of feature, and the region's form after `in-`.
  region.feature-name:
    title: Names of seas, ranges, woods and rivers
    rows:
      - { when: sea, each: ["{region.word.sea} Sea", "Sea of {region.word.things}", "{region.word.ware} Sea"] }
      - { when: lake, each: ["{people.root} {Mere|Water|Tarn}", "{region.word.sea} {Mere|Water}"] }
      - { when: island, each: ["Isle of {region.word.things}", "{region.word.beast} Isle", "{people.root} {Holm|Isle}"] }
      - { when: mountains, each: ["{region.word.hard} {Teeth|Peaks|Horns|Crags}", "{people.root} {Fells|Range|Heights}", "{region.word.beast}{~back|spine} Range", "{region.word.hard} Mountains"] }
      - { when: hills, each: ["{region.word.beast} {Hills|Downs}", "{people.root} {Wolds|Downs|Tors}", "{region.word.old} Hills"] }
      - { when: forest, each: ["{region.word.tree}{~wood|holt|shaw}", "{region.word.old} {Wood|Forest}", "{people.root} {Weald|Chase|Forest}", "{region.word.beast}{~wood|hurst}"] }
      - { when: marsh, each: ["{region.word.bog} {Fens|Marsh|Mire}", "{people.root} {Levels|Sinks|Moss}"] }
      - { when: desert, each: ["{region.word.hard} {Waste|Sands}", "{people.root} {Barrens|Waste}", "{Thirsting|Blinding|Singing|Bitter} {Sands|Flats}"] }
      - { when: plains, each: ["{people.root} {Vale|Heath|Plain}", "{region.word.beast} {Moor|Heath|Plain}"] }
      - { when: river, text: "River {people.root}", weight: 2 }
      - { when: river, text: "{region.word.flow}{~water|run|rush|flow}" }
      - { when: sea in-gulf, text: "Gulf of {people.place}", weight: 3 }
      - { when: sea in-strait, text: "{Straits|Sound} of {people.place}", weight: 3 }

  region.site-name:
    title: Names of sites in a region
    rows:
      - { when: lair, each: ["{region.word.rogue}'s {Den|Rest|Roost|Hollow|Earth}", "The {region.word.grim} {Nest|Den|Burrow}"] }
      - { when: cave, each: ["{region.word.beast} {Hole|Pot|Swallet}", "The {region.word.sound} {Caves|Deeps|Throat}"] }
      - { when: tower, each: ["{region.word.beast}{~guard|watch|crest|keep}", "The {region.word.grim} {Bastion|Keep|Donjon}"] }
      - { when: temple, each: ["{Fane|Shrine|House} of {region.word.holy}", "The {region.word.sound} {Abbey|Chapel|Cloister}"] }
      - { when: tomb, each: ["The {region.word.dead}'s {Barrow|Howe|Tomb}", "The {region.word.grim} {Sepulchre|Crypts|Ossuary}"] }
      - { when: dungeon, each: ["The {region.word.grim} {Vaults|Pits|Delve}", "The {region.word.ware} {Cellars|Galleries|Stair}"] }
      - { when: ruin, each: ["{Old|Fallen|Broken|Empty|Burnt|Nether} {people.place}", "The {region.word.sound} {Walls|Stones|Courts}"] }
      - { when: city, each: ["{Lost|Hidden|Golden|Far|Veiled} {people.place}", "{people.place} of the {Seven Gates|Bells|Terraces|Lamps}"] }

  region.word.old: { title: "Region names: old and wild", rows: [Hoar, Sundered, Harrowed, Forfeit, Elder, Outer, Tithed, Waning, Debatable, Hallowed, Fallow, Hollow, Lorn, Whispering, Kingless, Tangled, Sleeping] }
  region.word.ware: { title: "Region names: wares", rows: [Amber, Salt, Tin, Pearl, Copper, Herring, Jet, Saffron, Flint, Ivory, Cinnabar, Tallow, Garnet, Pewter] }
  region.word.sea: { title: "Region names: waters", rows: [Grey, Sullen, Glass, Widow's, Pale, Narrow, Starless, Restless, Leaden, Shining, Hungry, Still, Whale, Mirror] }
  region.word.things: { title: "Region names: things at sea", rows: [Gulls, Wrecks, Bells, Mists, Knives, Lamps, Seals, Sorrows, Tides, Exiles, Oars, Ashes, Saints, Squalls] }
  region.word.hard: { title: "Region names: stone", rows: [Iron, Broken, White, Ashen, Red, Storm, Rime, Cloven, Barren, Thunder, Slate, Giant's, Smoking, Anvil, Bone, Scoured] }
  region.word.beast: { title: "Region names: beasts", rows: [Raven, Wolf, Boar, Adder, Hart, Crow, Bear, Badger, Drake, Hawk, Owl, Ram, Lynx, Wyrm, Hare, Elk, Otter, Kite, Stoat, Bull] }
  region.word.tree: { title: "Region names: trees", rows: [Elm, Thorn, Alder, Aspen, Rowan, Briar, Fern, Gloam, Larch, Birch, Tangle, Murk, Hazel, Maple, Bramble, Dim] }
  region.word.bog: { title: "Region names: bogs", rows: [Eel, Heron, Drowned, Leech, Bittern, Sedge, Quaking, Lantern, Midge, Peat, Sunken, Toad] }
  region.word.flow: { title: "Region names: rivers", rows: [Black, Swift, Cold, Loud, White, Long, Rust, Bright, Slack, Reed, Deep, Milk, Tawny, Trout, Grey] }
  region.word.rogue: { title: "Region names: rogues", rows: [Hangman, Drover, Poacher, Tinker, Deserter, Reaver, Widow, Beggar, Cutpurse, Outlaw, Collier, Friar, Pedlar, Rustler] }
  region.word.grim: { title: "Region names: grim", rows: [Sunless, Blind, Flayed, Nameless, Weeping, Gnawed, Shut, Crooked, Starved, Unlit, Cold, Ninth, Sealed, Forsworn, Rusted, Ashen, Black, Hooded] }
  region.word.sound: { title: "Region names: sounds", rows: [Moaning, Dripping, Echoing, Silent, Tolling, Muttering, Sighing, Humming, Howling, Whistling, Rattling, Keening] }
  region.word.holy: { title: "Region names: holy", rows: [the Last Lamp, Nine Sorrows, the Blind Saint, Still Water, the Horned Moon, Ashes, the Open Hand, Moths, Thorns, the Twins, Winter, Embers, the Sleeper, Chains] }
  region.word.dead: { title: "Region names: the dead", rows: [Queen, Marshal, Usurper, Bride, Lawgiver, Abbot, Oathbreaker, Regent, Giant, Heretic, Harper, Child King, Steward, Huntress] }
