# A street's name is a stem and an ending. Stems tagged `crowded` are drawn once the short names have run out.
tables:
  city.street.stem:
    title: First part of a street's name
    rows:
      - { when: '!crowded !plaza', text: '{city.word.thing}', weight: 7 }
      - { when: '!crowded', text: '{city.word.native}', weight: 3 }
      - { when: '!crowded', text: '{people.family}', weight: 2 }
      - { when: '!crowded alley|court', text: "{people.given}'s", weight: 2 }
      - { when: '!crowded alley|court !rich', text: '{city.word.low}', weight: 6 }
      - { when: '!crowded !village plaza|avenue|rich', text: '{city.word.high}', weight: 12 }
      - { when: '!crowded village avenue', each: [High, Mill, Pound, Old, Pond, Green], weight: 4 }
      - { when: '!crowded trade', text: '{$traders}', weight: 5 }
      - { when: '!crowded plaza|avenue', text: '{city.word.rank} {people.given}', weight: 3 }
      - { when: '!crowded plaza', text: '{city.word.purpose}', weight: 30 }
      - { when: 'crowded !plaza !avenue', text: '{city.word.quality} {city.word.thing}', weight: 8 }
      - { when: crowded, text: '{city.word.quality} {city.word.native}', weight: 2 }
      - { when: 'crowded alley|court', text: "{city.word.folk} {people.given}'s", weight: 2 }
      - { when: 'crowded alley|court !rich', text: '{city.word.part} {city.word.low}', weight: 2 }
      - { when: crowded, text: '{city.word.part} {people.family}' }
      - { when: crowded, text: '{people.place}' }
      - { when: crowded plaza|avenue|lane, text: '{city.word.rank} {people.given}', weight: 2 }
      - { when: crowded plaza|avenue|rich, text: '{city.word.part} {city.word.high}', weight: 2 }
      - { when: crowded trade, text: '{city.word.part} {$traders}', weight: 2 }
  city.street.ending:
    title: Last word of a street's name
    rows:
      - { when: plaza, each: [Square, Place] }
      - { when: plaza market|rural-market|dock-market, text: Market, weight: 6 }
      - { when: plaza park, each: [Gardens, Park], weight: 8 }
      - { when: plaza military, each: [Parade, Field], weight: 4 }
      - { when: plaza marcher, text: Cross }
      - { when: plaza skarn, text: Torg, weight: 4 }
      - { when: plaza velish, text: Piazza, weight: 4 }
      - { when: plaza qashar, text: Maidan, weight: 4 }
      - { when: plaza oruma, text: Ground, weight: 4 }
      - { when: plaza drevan, text: Rynek, weight: 4 }
      - { when: avenue, each: [Street, Way, Road] }
      - { when: avenue marcher, each: [Street, Broadway] }
      - { when: avenue skarn, text: Gata, weight: 3 }
      - { when: avenue velish, text: Corso, weight: 3 }
      - { when: avenue qashar, each: [Colonnade, Bazaar] }
      - { when: avenue oruma, each: [Processional, Ride] }
      - { when: avenue drevan, text: Prospect, weight: 3 }
      - { when: quay, each: [Quay, Strand, Wharf] }
      - { when: lane, text: Lane, weight: 3 }
      - { when: lane, text: Row }
      - { when: lane marcher, each: [Street, Row, Side] }
      - { when: lane skarn, each: [Wynd, Brae, Vei] }
      - { when: lane velish, each: [Calle, Arcade, Terrace] }
      - { when: lane qashar, each: [Souk, Darb, Shade] }
      - { when: lane oruma, each: [Walk, Track, Line] }
      - { when: lane drevan, each: [Ulica, Planks, Bank] }
      - { when: alley, text: Alley, weight: 3 }
      - { when: alley, each: [Passage, Cut] }
      - { when: alley marcher, each: [Entry, Ginnel, Twitten] }
      - { when: alley skarn, each: [Smug, Vennel, Slip] }
      - { when: alley velish, each: [Vicolo, Ramo, Turn] }
      - { when: alley qashar, each: [Zuqaq, Needle, Bend] }
      - { when: alley oruma, each: [Path, Gap, Run] }
      - { when: alley drevan, each: [Crook, Chink, Boards] }
      - { when: stairs, each: [Steps, Stairs, Climb, Rise] }
      - { when: bridge, each: [Bridge, Span, Crossing] }
      - { when: tunnel, each: [Arch, Tunnel, Hole, Vault] }
      - { when: court, each: [Court, Yard], weight: 2 }
      - { when: court marcher, each: [Close, Rents, Fold] }
      - { when: court skarn, each: [Garth, Tun, Close] }
      - { when: court velish, each: [Corte, Campiello, Well] }
      - { when: court qashar, each: [Hosh, Khan, Cistern] }
      - { when: court oruma, each: [Compound, Ring, Hearth] }
      - { when: court drevan, each: [Dvor, Pen, Nook] }

  city.word.thing:
    title: Things on signboards
    rows:
      [Acorn, Adder, Anchor, Angel, Anvil, Apple, Arrow, Axe, Badger, Barrel, Basket, Beacon, Bear, Beehive, Bell, Bellows, Boar, Boot, Bottle, Bridle, Broom, Bucket, Buckle, Bull, Candle, Cart, Cat, Chain, Cherry, Chimney, Cockerel, Comb, Crane, Cricket, Crook, Crow, Cup, Dagger, Dial, Dog, Dove, Dragon, Drum, Duck, Eagle, Eel, Falcon, Feather, Ferret, Fiddle, Finch, Flagon, Fleece, Flute, Fox, Frog, Gander, Giant, Glove, Goat, Goose, Griffin, Hammer, Hand, Hare, Harp, Harrow, Hart, Hat, Hawk, Hedgehog, Helm, Hen, Heron, Hog, Hoop, Horn, Horse, Hound, Jackdaw, Jug, Kettle, Key, Kite, Ladder, Ladle, Lamb, Lantern, Lark, Lion, Loaf, Loom, Magpie, Mallet, Mare, Mask, Mermaid, Millstone, Mirror, Mole, Moon, Moth, Mouse, Mule, Nail, Needle, Nun, Oar, Otter, Oven, Owl, Ox, Peacock, Pear, Penny, Pigeon, Pike, Pilgrim, Pipe, Pitcher, Plough, Plum, Pump, Quill, Ram, Raven, Ribbon, Ring, Rook, Rose, Saddle, Serpent, Shears, Shield, Shovel, Sickle, Sieve, Slipper, Snail, Sparrow, Spindle, Spoon, Spur, Stag, Star, Stirrup, Stork, Sun, Swallow, Swan, Sword, Thimble, Thistle, Toad, Torch, Trumpet, Tun, Vine, Wasp, Weasel, Wheel, Whistle, Wolf, Wren, Yoke]
  city.word.native:
    title: Things of each culture, for names
    rows:
      - { when: marcher, each: [Maypole, Hayward, Tithe, Cider, Bramble, Elm, Hazel, Holly, Mutton, Woolpack, Barley, Pudding, Longbow, Abbot, Beadle, Drover, Hawthorn, Yew, Pinfold, Cheese] }
      - { when: skarn, each: [Herring, Keel, Walrus, Rune, Skald, Amber, Elk, Rowan, Troll, Whalebone, Sledge, Mead, Seal, Cairn, Eider, Stockfish, Frost, Antler, Prow, Peat] }
      - { when: velish, each: [Lemon, Olive, Cypress, Carnival, Marble, Fresco, Lute, Almond, Laurel, Dolphin, Rapier, Fig, Anchovy, Mulberry, Sonnet, Ducat, Myrtle, Puppet, Lace, Grape] }
      - { when: qashar, each: [Camel, Saffron, Date, Pomegranate, Myrrh, Jasmine, Astrolabe, Gazelle, Scorpion, Indigo, Caravan, Apricot, Tamarisk, Jackal, Sesame, Carpet, Ibis, Henna, Lamp, Cumin] }
      - { when: oruma, each: [Cowrie, Leopard, Yam, Kola, Calabash, Baobab, Millet, Hornbill, Ivory, Python, Tortoise, Raffia, Bronze, Crocodile, Palm, Coral, Gourd, Spider, Ebony, Rain] }
      - { when: drevan, each: [Birch, Sable, Icon, Rye, Sturgeon, Poppy, Linden, Bison, Beet, Honey, Sleigh, Firebird, Flax, Marten, Dumpling, Mushroom, Stove, Lynx, Resin, Willow] }
  city.word.low:
    title: Words for mean streets
    rows:
      [Ashpit, Bedbug, Blackpot, Bonemeal, Breakneck, Brine, Cabbage, Catgut, Cinder, Cobweb, Coldharbour, Crackskull, Crust, Cutpurse, Dishwater, Dogleg, Dripping, Dunghill, Elbow, Farthing, Fishhead, Fleabite, Gallows, Giblet, Gristle, Gruel, Gutter, Halfpenny, Hangdog, Hardtack, Hobnail, Kettleblack, Lackland, Lastlegs, Lickspittle, Lye, Makeshift, Mildew, Muckrake, Nettle, Neverpay, Nightsoil, Offal, Onion, Patchcoat, Pickle, Pinchgut, Puddle, Ragbag, Ratcatcher, Rushlight, Sawdust, Scrag, Shinbone, Slop, Smoke, Soot, Sourmilk, Squeezebelly, Stale, Stumble, Suet, Tallow, Thinsoup, Threadbare, Tripe, Turnagain, Turnip, Vinegar, Washtub, Wormwood]
  city.word.high:
    title: Words for grand streets
    rows:
      [Assize, Banner, Belvedere, Chancery, Charter, Concord, Conduit, Coronation, Crown, Dowager, Embassy, Exchequer, Fountain, Garland, Herald, Homage, Jubilee, Justice, Lily, Mint, Obelisk, Orchard, Pageant, Pearl, Providence, Regent, Sceptre, Silver, Sovereign, Sundial, Treaty, Tribute, Triumph, Unicorn, Velvet, Victory]
  city.word.purpose:
    title: Words for plazas
    rows:
      - { when: market, each: [Cloth, Butter, Great, Guild, Charter] }
      - { when: rural-market, each: [Corn, Hay, Cattle, Goose, Horse] }
      - { when: dock-market|wharves, each: [Salt, Spice, Timber, Mariners', Tide] }
      - { when: palace, each: [Palace, Throne, Audience, Citadel] }
      - { when: university|academy, each: [Scholars', College, Library, Doctors'] }
      - { when: military, each: [Muster, Marshal's, Arsenal, Lancers'] }
      - { when: park, each: [Nightingale, Lovers', Peacock, Cascade] }
      - { when: arena, each: [Champions', Chariot, Laurel, Lions'] }
      - { when: temple, each: [Pilgrims', Incense, Sanctuary, Vigil] }
  city.word.quality:
    title: Adjectives for names
    rows:
      [Black, Blind, Blue, Brass, Broken, Copper, Crooked, Crowned, Dancing, Drowned, Drunken, Dun, Fat, Gilded, Green, Grey, Half, Hanging, Hollow, Hungry, Iron, Lame, Last, Laughing, Leaden, Leaning, Little, Lone, Lost, Lucky, Merry, Old, Painted, Pale, Patched, Red, Rusty, Silent, Silver, Singing, Sleeping, Spotted, Stolen, Stone, Tin, Twin, Weeping, White, Wooden, Yellow]
  city.word.part:
    title: Words that tell namesakes apart
    rows: [Upper, Lower, Old, New, Great, Little, Long, Nether, Inner, Outer, Far, Middle]
  city.word.folk:
    title: Nicknames
    rows: [Old, Blind, Mad, Lame, Long, Little, Red, Poor, Deaf, Honest, Lucky, Fat, Sweet, Young]
  city.word.rank:
    title: Ranks that streets are named for
    rows:
      - { each: [Regent, Marshal, Chancellor] }
      - { when: marcher, each: [Saint, Sheriff, Warden] }
      - { when: skarn, each: [Jarl, Thane, Skald] }
      - { when: velish, each: [Saint, Consul, Admiral] }
      - { when: qashar, each: [Vizier, Sage, Emir] }
      - { when: oruma, each: [Elder, Chief, Oracle] }
      - { when: drevan, each: [Voivode, Hetman, Saint] }

  city.quarter.name:
    title: Names of quarters
    rows:
      - { text: '{city.word.native} {city.quarter.ending}', weight: 3 }
      - { text: '{people.place}', weight: 2 }
      - '{city.word.thing}{~side|field|gate|bury|mead|cross}'
      - { when: rich, text: '{city.word.high} {Hill|Heights|Gardens|Precinct}', weight: 6 }
      - { when: mercantile, text: "{Mercers'|Drapers'|Factors'|Vintners'|Changers'|Salters'} {city.quarter.ending}", weight: 3 }
      - { when: poor|destitute, text: '{city.word.low} {End|Bottom|Warren|Ditch|Fields}', weight: 5 }
      - { when: waterside, text: '{Eel|Ferry|Net|Reed|Barge|Mud|Tar}{~side|bank|hithe| Reach}', weight: 5 }
      - { when: village, text: '{Town|Well|Mill|Pond} {End|Green|Tofts}', weight: 200 }
      - { when: crowded, text: '{city.word.part} {people.place}', weight: 20 }
  city.quarter.ending:
    title: Words for a quarter
    rows:
      - Quarter
      - { when: marcher, each: [Ward, Parish] }
      - { when: skarn, each: [Holm, Fell] }
      - { when: velish, each: [Borgo, Rione] }
      - { when: qashar, each: [Mahal, Walls] }
      - { when: oruma, each: [Town, Grove] }
      - { when: drevan, each: [End, Posad] }
  city.gate.name:
    title: Names of gates
    rows:
      - { when: walled, each: ['{city.word.native} Gate', '{city.word.high} Gate', '{$bearing} Gate', '{$toward} Gate', "{Traitors'|Pilgrims'|Drovers'|Beggars'|Widows'} Gate"] }
      - { when: '!walled', each: ['{$toward} Turn', '{$bearing} End', '{city.word.native} Bar'] }
  city.river.name:
    title: Names of rivers
    rows: ['River {people.place}', '{Black|Slow|White|Red|Cold|Long}water', '{city.word.native} River']
  city.harbor.name:
    title: Names of harbours
    rows: ['{city.word.native} {Bay|Sound|Harbour|Haven}', "{people.given}'s {Pool|Haven|Bay}"]
  city.god:
    title: Gods
    rows:
      [the Lamplighter, the Two Sisters, the Harvest Mother, the Drowned King, the Smith, the Veiled Judge, the Wayfarer, the Morning Star, the Keeper of Doors, the Grey Shepherd, the Nine Winds, the Midwife, the Last Ferryman, the Unsleeping Eye]
  city.landmark.name:
    title: Names of landmarks
    rows:
      - { when: guildhall, each: ["{Weavers'|Mercers'|Goldsmiths'|Vintners'|Masons'} Hall", '{city.word.native} Exchange', '{people.family} Hall'] }
      - { when: citadel, each: ['{people.family} Keep', '{city.word.quality} Tower'] }
      - { when: palace, each: ['{city.word.native} Palace', '{people.family} Palace'] }
      - { when: law-courts, each: ['Hall of {Pleas|Oaths|Scales}', '{people.family} Assize'] }
      - { when: university, text: '{people.family} {College|University}' }
      - { when: barracks, text: '{city.word.thing} Barracks' }
      - { when: granary, text: '{people.family} {Granary|Corn Hall}' }
      - { when: custom-house, text: '{city.word.native} {Custom House|Weigh House}' }
      - { when: pavilion, text: '{city.word.native} Pavilion' }
      - { when: arena, text: '{people.family} {Ring|Circus|Arena}' }
      - { when: temple, text: '{Temple|High House|Sanctuary} of {city.god}' }
      - { when: shipyard, text: '{people.family} {Slips|Shipyard}' }
      - { when: academy, text: '{people.family} Academy of {Arms|Music|Physic|Stars|Letters}' }
      - { when: temple crowded, text: '{people.place} Temple of {city.god}' }
      - { when: pavilion crowded, text: "{people.given}'s Folly" }
      - { when: custom-house crowded, text: '{people.place} Weigh House' }
      - { when: chapel, text: 'Chapel of {city.god}' }
  city.building.name:
    title: Names of buildings
    rows:
      - { when: inn|tavern, text: 'The {city.word.quality} {city.word.thing}', weight: 4 }
      - { when: inn|tavern, text: 'The {city.word.native} and {city.word.thing}', weight: 2 }
      - { when: inn, each: ['The {$family} Arms', "The {Carter's|Pilgrim's|Drover's|Envoy's|Pedlar's} Rest"] }
      - { when: tavern, each: ["{$given}'s {Tap|Cellar|Kitchen}", 'The {Two|Three|Seven} {Tuns|Keys|Bells|Crowns|Pigeons}'] }
      - { when: shop, each: ["{$family}'s", "{$given} {$family}'s", '{$family} and {Son|Daughter|Nephew|Sisters|Partner}', 'Sign of the {city.word.thing}'] }
      - { when: temple, each: ['{$use} of {city.god}', 'House of {city.god}'] }
      - { when: home, text: '{$family} {House|House|Place}' }
      - { when: store, text: "{$family}'s {$use}" }
      - { when: empty, text: 'The old {$family} place' }
  city.gang.name:
    title: Names of gangs and cults
    rows:
      - { when: gang, text: '{city.word.quality} {Hands|Knives|Caps|Dogs|Hooks|Crows|Gloves|Teeth|Boots|Cousins|Aprons|Eels}', weight: 3 }
      - { when: gang, text: '{city.word.low} {Boys|Lads|Kings|Widows|Runners|Gentry}', weight: 2 }
      - { when: cult, text: '{Children|Brethren|Servants|Mourners|Heirs|Guests} of the {Hollow|Drowned|Pale|Hungry|Sleeping|Blind|Last|Weeping|Crowned|Leaden} {Moon|Bell|Moth|Lamb|Serpent|Star|Well|Door|Worm|Bride}' }
  city.lair.name:
    title: Names of lairs
    rows: ['The {Drowned|Sunken|Red|Whispering|Bricked|Forgotten|Weeping|Black} {Cellars|Vaults|Cistern|Undercroft|Crypts|Baths|Galleries|Kilns}']
  city.vice.name:
    title: Names of houses of vice
    rows:
      - { when: village, text: "{people.given}'s {Loft|Barn|Back Room}" }
      - { when: brothel !village, text: 'The {Velvet|Rosy|Second|Warm|Painted|Gilded} {Glove|Garter|Dovecote|Lantern|Pillow|Slipper}' }
      - { when: drugs !village, text: 'The {Blue|Long|Quiet|Sweet|Slow|Amber} {Smoke|Dream|Pipe|Evening|Cloud|Poppy}' }
      - { when: gambling !village, text: 'The {Last|Lucky|Crooked|Double|Blind|Bottom} {Throw|Knuckle|Penny|Knave|Wheel|Card}' }
