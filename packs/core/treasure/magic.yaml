tables:
  treasure.minor-magic:
    title: Minor magic
    rows:
      - { text: candle of honest company, about: gutters when a lie is told; burns for an hour in all, lb: 0.2 }
      - { text: self-knotting rope, about: 50 ft; ties or unties itself at a word, lb: 5 }
      - { text: homesick pebble, about: rolls towards the last place its owner slept, lb: 0.1 }
      - { text: chalk of far writing, about: its marks also appear on a matching slate }
      - { text: poison-shy spoon, about: bends away from anything harmful to eat, lb: 0.1 }
      - { text: ever-dry stockings, about: the wearer leaves no footprints on wet ground, lb: 0.2 }
      - { text: watchdog doornail, about: barks when the door that it is driven into opens, lb: 0.1 }
      - { text: bottled thunderclap, about: 'once: all within 30 ft save or are deafened and drop things' }
      - { text: thimble of plenty, about: pours a pint of water a day, lb: 0.1 }
      - { text: cat's-eye monocle, about: 'see 20 ft in the dark, but dogs hate you', lb: 0.1 }
      - { text: returning penny, about: back in its owner's purse each dawn, lb: 0 }
      - { text: cloak of the dull guest, about: nobody recalls the wearer's face, lb: 2 }
      - { text: mourner's handkerchief, about: grows damp within 60 ft of the undead, lb: 0.1 }
      - { text: whistle for one, about: 'heard up to a mile off, by one chosen person only', lb: 0.1 }
      - { text: pocket ladder, about: 'a 6 inch model that grows to 20 ft, once a day', lb: 0.5 }
      - { text: ember in a walnut, about: 'never goes out, and lights any fuel', lb: 0.1 }
      - { text: quill of dictation, about: writes down all that is said within 10 ft, lb: 0.1 }
      - { text: burglar's felt slippers, about: 'silent on wood and stone, but squeak on carpet', lb: 0.5 }
      - { text: dowsing fishbone, about: points to the nearest open water, lb: 0.1 }
      - { text: paper messenger wren, about: 'once: flies 20 words to anyone you have met', lb: 0 }
      - { text: stubborn tent peg, about: only the one who drove it can draw it out, lb: 0.5 }
      - { text: glove of the cool hand, about: can hold fire or hot iron for a minute, lb: 0.2 }
      - { text: acorn of sudden oak, about: 'once: grows a 40 ft tree in a round', lb: 0.1 }
      - { text: mirror of a minute ago, about: shows what it faced a minute before }
      - { text: snoring pillow, about: "an hour on it counts as a night's rest, heard 100 ft off", lb: 2 }
      - { text: three arrows of apology, about: knock out instead of killing, lb: 0.3 }
      - { text: beggar king's bowl, about: fills with thin porridge at dusk }
      - { text: needle of quick stitching, about: 'closes a wound for 1d4, three times a day', lb: 0 }
      - { text: lantern of private light, about: only its bearer sees the beam, lb: 2 }
      - { text: tin ear of tongues, about: 'understand any speech, but not speak it', lb: 0.2 }
      - { text: bag of angry caltrops, about: 'they scatter themselves, and crawl back when called', lb: 2 }
      - { text: feather of soft landing, about: 'once: cancels a fall', lb: 0 }
      - { text: soap of innocence, about: 'washes off any stain, brand or scent; 6 uses', lb: 0.2 }
      - { text: bell that rings for gold, about: tinkles within 10 ft of hidden gold, lb: 0.3 }
      - { text: mask of the sleeper, about: the wearer seems asleep or dead at will, lb: 0.5 }
      - { text: weightless sack, about: the first 30 lb in it weigh nothing }
      - { text: shoes of the tireless mule, about: a beast shod with them never goes lame or bolts, lb: 4 }
      - { text: wax of second keys, about: 'pressed to a lock, hardens into its key; 3 uses', lb: 0.2 }
      - { text: spectacles of the appraiser, about: show what a thing last sold for, lb: 0.1 }
      - { text: smoke-servant pipe, about: its smoke can carry a key's weight for 30 ft, lb: 0.2 }
      - { text: ring of the held breath, about: 'go ten minutes without air, once a day', lb: 0 }
      - { text: salt of quiet graves, about: a corpse sprinkled with it can never rise; 6 pinches, lb: 0.5 }
      - { text: comb of disguises, about: changes the colour and length of hair, lb: 0.1 }
      - { text: wind in a knotted cord, about: 'three knots: a breeze, a strong wind, a gale', lb: 0.2 }
      - { text: toy sentry, about: squeals if a stranger comes within 30 ft by night, lb: 0.5 }
      - { text: flask of yesterday's sun, about: 'once: true daylight for a minute' }
      - { text: dagger of the rust-eater, about: cuts through an iron bar in ten minutes }
      - { text: twin heartbeat lockets, about: each wearer feels the other's pulse, lb: 0.1 }
      - { text: marble of true level, about: rolls towards the nearest pit or secret stair, lb: 0.1 }
      - { text: scroll of safe conduct, about: 'once: a reader saves or believes it signed by their lord', lb: 0.1 }
      - { text: ratcatcher's fife, about: vermin under 1 HD follow the player while the tune lasts, lb: 0.3 }
      - { text: inkpot of the mapmaker, about: 'spilt on paper, draws all rooms within 60 ft; 3 uses', lb: 0.5 }
      - { text: brooch of one warning, about: shatters to turn aside one deadly blow, lb: 0.1 }
      - { text: hat of fair weather, about: no rain or snow falls on the wearer, lb: 0.5 }
      - { text: skull that counts, about: 'says how many living things are behind a door, once a day', lb: 2 }
      - { text: glue of the last word, about: holds anything until its user says "enough"; 3 uses, lb: 0.3 }
      - { text: goat-hair garters, about: never slip on ledge or scree, lb: 0.1 }
      - { text: echo in a box, about: 'keeps one sound, and plays it when opened', lb: 0.5 }
      - { text: loaded die of fortune, about: reroll one roll a day; the GM may later reroll one too, lb: 0 }
      - { text: teacup of small prophecy, about: the leaves say weal or woe of one plan a day, lb: 0.3 }
      - { text: moth-wing patch, about: 'sewn on a cloak, lets it glide 30 ft once a day', lb: 0 }
      - { text: doorstop of the siege, about: the door that it wedges is as strong as a wall for an hour }
  treasure.magic-item:
    title: Magic items
    rows:
      - { text: sword of the last watch, about: '+1; wakes its owner at danger, and is +3 while others sleep', lb: 4 }
      - { text: widow-maker's needle, about: +2 rapier; ignores armour on a roll of 18 or more, lb: 2 }
      - { text: axe of the winter wolf, about: '+1, and 1d6 cold; freezes water that it strikes into a bridge', lb: 6 }
      - { text: hammer of unmaking, about: '+1; on a 20, shatters a weapon, shield or lock', lb: 5 }
      - text: spear of the homing heron
        about: +2; flies back to the hand, with whatever small thing it pierced
        lb: 5
      - { text: bow of the patient hunter, about: '+1 for each round spent aiming, up to +4', lb: 2 }
      - { text: mace of the dawn office, about: '+1, or +3 against undead; shines like day once a day', lb: 5 }
      - { text: dagger of severed shadows, about: +1; pinning a shadow holds its owner fast }
      - { text: coward's bright falchion, about: '+3, but shouts for help when its wielder is hurt', lb: 4 }
      - { text: flail of the threshing floor, about: +1; one swing strikes every adjacent foe of 1 HD or less, lb: 6 }
      - { text: sling of falling stars, about: '+1; under open sky, one stone a night does 6d6', lb: 0.2 }
      - { text: oathkeeper's greatsword, about: +2; a promise sworn on it costs 4d6 to break, lb: 8 }
      - { text: mail of the salmon king, about: +1; the wearer swims at full speed and breathes water, lb: 25 }
      - { text: shield of the open gate, about: '+1; laid on a wall, it is a door through 5 ft, once a day', lb: 8 }
      - { text: mirror-bright buckler, about: +1; turns a gaze or ray back on a successful save, lb: 4 }
      - { text: hedgehog brigandine, about: +1; whatever bites or grapples the wearer takes 1d8, lb: 25 }
      - text: plate of the absent knight
        about: +2; can walk and fight by itself as 4 HD for ten minutes a day
        lb: 50
      - { text: helm of the dead captain, about: a ghost gives sound advice on battle; never surprised, lb: 4 }
      - { text: moth-grey leathers, about: +1; the wearer is invisible while still and in shadow, lb: 12 }
      - { text: ring of the second chance, about: 'once a week, undo the last round', lb: 0 }
      - { text: ring of borrowed years, about: 'heals all wounds at a word, and ages the wearer a year', lb: 0 }
      - { text: salamander's signet, about: fire does half damage; its seal burns into anything, lb: 0 }
      - { text: ring of the empty chair, about: invisible while holding the breath, lb: 0 }
      - { text: ring of the beast moot, about: speak with animals; one a day must do a favour, lb: 0 }
      - text: ring of traded places
        about: swap places with anyone in sight, once a day; the unwilling save
        lb: 0
      - { text: cloak of a hundred starlings, about: become a flock for ten minutes a day, lb: 2 }
      - { text: mantle of the mountain, about: cannot be moved or knocked down; +2 to saves, lb: 6 }
      - { text: boots of the long mile, about: 'one stride a day covers a mile, to a spot in sight', lb: 3 }
      - { text: ceiling-walker's clogs, about: 'click the heels to fall upward, and again to fall back', lb: 2 }
      - { text: girdle of the ox, about: 'lift 1,000 lb and do +3 damage; eat for four', lb: 2 }
      - { text: gloves of the ghostly reach, about: the hands pass through 1 ft of anything but lead, lb: 0.2 }
      - { text: circlet of open minds, about: hear surface thoughts within 30 ft; sleepers hear yours }
      - { text: amulet of the hidden name, about: 'no spell can find, watch or summon the wearer', lb: 0.1 }
      - { text: torc of the bear-mother, about: become a 6 HD bear for one fight a day }
      - { text: mask of a thousand guests, about: copy the face and voice of anyone you have dined with }
      - { text: wand of hornets, about: 'a swarm does 3d6 and spoils spells; {2d6} charges', lb: 0.5 }
      - { text: wand of rust and rot, about: 'ages a door, chain or weapon a century; {2d6} charges', lb: 0.5 }
      - { text: wand of winter's breath, about: '5d6 cold in a 40 ft cone, save for half; {2d4} charges', lb: 0.5 }
      - text: puppeteer's rod
        about: one creature saves or copies your movements for a minute; {2d4} charges
        lb: 2
      - text: staff of the green road
        about: thickets part for it; planted, it bears fruit that heals 1d8, six a day
        lb: 4
      - text: staff of the storm shepherd
        about: 6d6 lightning, save for half; holds 3 charges, refilled in a storm
        lb: 4
      - { text: ferryman's pole, about: 'whatever its holder stands on floats, and goes where poled', lb: 6 }
      - { text: crook of the plain truth, about: a touch forces any creature into its true shape, lb: 4 }
      - { text: horn of the fallen company, about: calls 2d4 spectral spearmen of 2 HD for one fight a week, lb: 2 }
      - { text: drum of tumbling walls, about: ten minutes' beating brings down 10 ft of masonry, lb: 8 }
      - { text: harp of the long truce, about: 'while it is played, all who hear must save to attack', lb: 7 }
      - { text: lantern of past hours, about: 'shows what happened here at any hour named, a minute a day', lb: 3 }
      - { text: moth-eaten flying rug, about: carries three at 60 ft a round; refuses to go out in rain, lb: 15 }
      - { text: cottage in a snuffbox, about: 'unfolds each night, with six beds and a fire', lb: 0.3 }
      - { text: satchel of the deep cupboard, about: holds 500 lb; each thing takes 1d4 rounds to find, lb: 3 }
      - { text: folding black doorway, about: a cloth that makes a hole 5 ft deep in any surface }
      - { text: brass horse in a bottle, about: a tireless mount for a day; must be coaxed back in, lb: 2 }
      - text: eye of the far tower
        about: a glass ball that shows any place you have been, ten minutes a day
        lb: 5
      - text: chain of the demon-binder
        about: an otherworldly thing bound in it must answer three questions
        lb: 10
      - text: hourglass of the stolen minute
        about: all else stops for 2 rounds; the sand lasts for {1d4+1} turnings
        lb: 2
      - { text: cauldron of second suppers, about: a bone boiled in it yields the live animal by dawn, lb: 30 }
      - text: key to the house of doors
        about: any lock that it turns opens on the same quiet hall, once a day
        lb: 0.2
      - { text: shears of the fate-spinner, about: 'cut one curse, oath or charm; {1d3+1} cuts are left' }
      - { text: banner of the unbroken line, about: 'allies within 30 ft never flee, and have +1 armour', lb: 8 }
      - { text: brush of living paint, about: a painted object up to 10 ft becomes real for an hour a day, lb: 0.1 }
      - { text: compass of the heart's wish, about: 'points to what its holder most wants, admitted or not', lb: 0.5 }
      - { text: jar of the tame whirlwind, about: lifts 500 lb or scatters foes for 3 rounds a day, lb: 3 }
  treasure.artifact:
    title: Artifacts
    rows:
      - text: Crown of the Drowned Kings
        about: commands the sea and all in it within a mile; each use raises the tide at home by 1 ft for good
        lb: 5
      - text: First Smith's Hammer
        about: +4; mends or unmakes any made thing at a blow; the wielder's flesh slowly turns to iron
        lb: 12
      - text: Ledger of All Debts
        about: lists what anyone owes, and a line struck out is forgotten by all; its clerks are hunting for it
        lb: 15
      - text: Lantern of the Last Day
        about: its light destroys undead and illusions; each hour lit shortens the year's daylight by a minute
        lb: 4
      - text: Seed of the World Tree
        about: planted, grows overnight into a stair to other worlds; things also climb down
        lb: 1
      - text: Kingmaker's Plain Sword
        about: +3; whoever is dubbed with it is accepted as ruler; it can never crown its bearer
        lb: 4
      - text: Bell of Unburial
        about: raises one dead person whole; somewhere a stranger of the same age dies, and their kin dream of the ringer
        lb: 9
      - text: Mask of the Absent God
        about: the wearer works one miracle a week, and hears every prayer, day and night
        lb: 3
      - text: Cartographer's Living Map
        about: what is drawn on it becomes true of the land in a month; nothing can be rubbed out
        lb: 2
      - text: Winter's Own Heart
        about: a gem that brings deep winter for 10 miles around; its bearer feels no cold, and in time nothing at all
        lb: 1
      - text: Spindle of Sleep
        about: puts a whole town to sleep, unageing, until a named event; the user sleeps one year
        lb: 1
      - text: Horn of the Wild Host
        about: calls a hundred spectral riders on any quarry; if it escapes until dawn, they hunt the blower
        lb: 3
      - text: Key of the Ninth Gate
        about: opens any lock, seal or prison; each use also opens one somewhere else
        lb: 0.5
      - text: Cup of the Endless Feast
        about: feeds an army and cures all ills; no guest who has drunk can bear to leave
        lb: 3
      - text: Eye of the Blind Oracle
        about: set in an empty socket, sees a day ahead; what it has seen cannot be changed
        lb: 0.1
      - text: Dragon-Mother's Bridle
        about: any dragon must bear and obey its holder; every dragon knows where it is
        lb: 10
      - text: Mantle of Nobody
        about: the wearer cannot be seen, found or recalled; each day worn, one friend forgets them for good
        lb: 2
      - text: Quill of True Names
        about: writes the true name of any being in sight, which must then obey once; its ink is 2d6 of the writer's hit points, for a year
        lb: 0.1
      - text: Walking Citadel's Tiller
        about: summons and steers a castle on legs; its old garrison is still aboard
        lb: 20
      - text: Glass of the Unlived Year
        about: turns the world back one day, remembered only by its holder; something else remembers too, and draws nearer
        lb: 3
      - text: Plough of Plenty and Famine
        about: land that it furrows yields tenfold; the next realm's harvest fails
        lb: 60
      - text: Spear That Ended the Giants
        about: +5, and slays any giant or dragon that fails a save; once drawn, it must kill before sunset
        lb: 8
  treasure.potion:
    title: Potions
    rows:
      - { text: draught of knitting flesh, about: red and warm; heals 2d6 }
      - { text: cordial of the full cure, about: golden; heals 4d6 and ends any sickness }
      - { text: charcoal antidote, about: gritty; ends any poison }
      - { text: philtre of clear glass, about: looks empty; invisible for ten minutes }
      - { text: tincture of thistledown, about: tugs at its cork; fly for ten minutes }
      - { text: ox-blood tonic, about: thick; +3 damage for ten minutes }
      - { text: eel-water elixir, about: briny; breathe water for an hour }
      - { text: hare's-foot spirit, about: fizzing; act twice for 3 rounds }
      - { text: essence of chimney smoke, about: grey; become smoke for ten minutes }
      - { text: syrup of small places, about: one drop; be 6 inches tall for an hour }
      - { text: beanstalk bitters, about: green; double in height for ten minutes }
      - { text: salamander's milk, about: steaming; unhurt by fire for an hour }
      - { text: midwinter brandy, about: frosted; unhurt by cold for a day }
      - { text: honey of persuasion, about: 'sweet; hearers save or agree, for a minute' }
      - { text: vinegar of plain speech, about: sour; the drinker cannot lie for ten minutes }
      - { text: owl-light drops, about: yellow; see in the dark for a day }
      - { text: gecko gum liquor, about: sticky; climb any wall for an hour }
      - { text: granite gruel, about: grey sludge; +4 armour for ten minutes }
      - { text: poppy of false death, about: black; seem dead for a day }
      - { text: dragon-pepper dram, about: 'smoking; breathe fire once, 4d6' }
      - { text: water of forgetting, about: clear; lose the last hour }
      - { text: stolen-face lotion, about: 'pearly; look like the next person touched, for an hour' }
      - { text: beast-tongue broth, about: hairy; talk with animals for an hour }
      - { text: grave-dew cordial, about: 'cold; the undead take you for one of them, for an hour' }
      - { text: oil of the slipping eel, about: slick; no bond or grip holds you for an hour }
      - { text: universal solvent in wax, about: hissing; eats a 2 ft hole in anything else }
      - { text: lion-heart stout, about: 'foaming; fearless, with 10 extra hit points, for one fight' }
      - { text: miser's nose drops, about: glittering; smell gold within 60 ft for an hour }
      - { text: mole's porter, about: muddy; burrow 10 ft a round for ten minutes }
      - { text: wine of the wandering soul, about: 'violet; leave the body, unseen, for ten minutes' }
      - { text: twin-maker's whey, about: in two layers; a double obeys you for a minute }
      - { text: quicksilver of luck, about: shimmering; reroll any three rolls today }
      - { text: softening salve for stone, about: chalky; restores one petrified creature }
      - { text: pond-skater's gin, about: oily; walk on water for an hour }
      - { text: eavesdropper's tea, about: murmuring; hear thoughts within 30 ft for ten minutes }
      - { text: troll-sweat liniment, about: rank; regain 1 hit point a round for ten minutes }
      - { text: spring of ten summers, about: sparkling; be ten years younger }
      - { text: philtre of fond regard, about: 'pink; save or adore the next person seen, for a day' }
      - { text: spoiled healing draught, about: red and cold; save or 2d6 poison }
      - { text: bottled night, about: 'inky; thrown, makes 30 ft of darkness for ten minutes' }
      - { text: mage's black coffee, about: bitter; recall one spell already cast }
      - { text: newt-maker's mistake, about: labelled "strength"; be a newt for ten minutes }
