tables:
  # Which plan a site is built on, and the creatures that suit it.
  site.form:
    title: Plans of sites
    rows:
      - when: lair haphazard
        each:
          - text: den
            habitat: cave
      - when: lair organized
        each:
          - text: hideout
            habitat: cellar
      - when: cave
        each:
          - text: cave
            habitat: cave
      - when: tower|ruin !vast
        each:
          - text: tower
            habitat: tower
      - when: temple|ruin !vast
        each:
          - text: temple
            habitat: temple
      - when: tomb !vast
        each:
          - text: crypt
            habitat: crypt
      - when: dungeon
        each:
          - text: dungeon
            habitat: dungeon
      - when: tomb vast
        each:
          - text: tombs
            habitat: crypt
      - when: ruin|city vast
        each:
          - text: district
            habitat: ruin

  # What its makers cared about. The text is also a tag for tales, names, rooms, dressing and curios.
  site.motif:
    title: Founders' obsessions
    rows:
      - text: bells
        emblem: a tongueless bell
        air: "{Every footfall leaves a faint hum in the walls.|Loose metal buzzes faintly, all on one note.}"
      - text: salt
        emblem: a heaped salt dish
        air: "{The air cracks the lips; iron rusts within a day.|A white crust creaks underfoot, and every cut stings.}"
      - text: stars
        emblem: a seven-pointed star
        air: "{Flecks of mica in the ceilings copy the winter sky.|Compass needles point upward, and dropped things fall a little slowly.}"
      - text: bees
        emblem: a crowned bee
        air: "{It is blood-warm and smells of wax.|A drone comes from inside the walls, and rises when anyone runs.}"
      - text: mirrors
        emblem: a hand mirror
        air: "{Any light is thrown back from far off, a moment late.|All writing here runs backwards, and left feels like right.}"
      - text: flood
        emblem: an ark on a hilltop
        air: "{Everything drips, and tide lines band the walls.|The floors seem to tilt like a deck, and it smells of tar.}"
      - text: forge
        emblem: a split anvil
        air: "{Soot comes off on whatever touches a wall.|The stone is warm, and a hammer seems to fall just out of hearing.}"
      - text: serpents
        emblem: a knotted snake
        air: "{The floors are polished in long curves, and smell of musk.|Something dry slides along behind the walls, keeping pace.}"
      - text: frost
        emblem: a six-spoked snowflake
        air: "{Breath smokes, and water skins over in an hour.|Rime furs the ceilings, and bare skin sticks to metal.}"
      - text: law
        emblem: a pair of scales
        air: "{Every doorway is numbered, and every wall bears a by-law.|Voices ring as in a courtroom, and everyone feels accused.}"
      - text: masks
        emblem: a weeping mask
        air: "{Whispers carry, and shouts fall dead.|It smells of greasepaint, and there is a sense of a full house, waiting.}"
      - text: roots
        emblem: an uprooted tree
        air: "{It smells of turned earth, and pale roots hang from every crack.|The walls creak with slow growth, and yesterday's marks have healed.}"
      - text: clocks
        emblem: an hourglass on its side
        air: "{A slow tick comes up through the floor.|Echoes come just before the sounds that make them.}"
      - text: ravens
        emblem: a raven with a key
        air: "{Black down drifts along the floor against the draught.|Wings shuffle overhead, and the last word spoken is softly repeated.}"
      - text: horses
        emblem: a horse's skull
        air: "{Doorways are high enough for a rider; it smells of old leather.|Hoofbeats pass in the next room, whichever room that is.}"
      - text: dreams
        emblem: a closed eye
        air: "{Yawns are catching here, and flames burn low and blue.|Distances seem to change, and nobody recalls coming through the last door.}"
      - text: looms
        emblem: a pair of shears
        air: "{Stray threads catch on the face like cobweb.|Shuttles clack far off, and clothes slowly come unhemmed.}"
      - text: feasts
        emblem: a boar on a platter
        air: "{The walls are slick with old grease, and everyone feels hungry.|It always smells as if dinner were nearly ready.}"
      - text: coins
        emblem: a bitten coin
        air: "{The air tastes of copper, and purses feel heavier.|A thin chink of counting goes on behind the walls.}"
      - text: lamps
        emblem: a hooded lantern
        air: "{The walls are whitewashed, and the corners rounded to cast no shade.|It reeks of lamp oil, and shadows lean towards the way out.}"
      - text: maps
        emblem: a pair of dividers
        air: "{Lines are ruled across every floor, and distances are chalked on the walls.|Every passage seems shorter going back.}"
      - text: glass
        emblem: a blowpipe and bubble
        air: "{Powdered glass glitters on everything, and crunches underfoot.|Any shout sets off a thin ringing on all sides.}"
      - text: ink
        emblem: a broken quill
        air: "{Small handwriting covers every wall to the height of an arm.|It smells of gall, and fingertips come away black.}"
      - text: keys
        emblem: two crossed keys
        air: "{Keyholes pierce the walls, floors and ceilings, and each has its draught.|Somewhere a lock turns over every few minutes.}"
      - text: moon
        emblem: a crescent in a bucket
        air: "{All colours fade to grey and silver here.|Water in any vessel creeps up one side, and sinks again six hours later.}"
      - text: bones
        emblem: a jawbone
        air: "{Bone is let into every wall, and each piece is numbered.|Old breaks ache here, and there is a dry clicking in the distance.}"
      - text: wind
        emblem: a knotted cord
        air: "{A draught blows inward for a minute, then outward, like breath.|Every crack whistles, and unshielded flames go out 1 time in 6 each turn.}"
      - text: dolls
        emblem: a jointed doll
        air: "{Strings hang from every ceiling, and brush the wrists.|Everything is made a little too small, and painted in nursery colours.}"
      - text: vinegar
        emblem: a beaked mask
        air: "{It reeks of vinegar and burnt herbs.|Each threshold has a trough of dry lime, and a chalked cross.}"
      - text: games
        emblem: a pair of dice
        air: "{The floors are chequered, and each square has a number.|A rattle of dice comes from somewhere whenever a choice is made.}"
      - text: silence
        emblem: a finger on lips
        air: "{Felt covers every surface, and voices die at 10 ft.|It is so quiet that each hears the others' hearts.}"
      - text: spiders
        emblem: a wheel of web
        air: "{Fine lines run along every wall, and twitch at each step.|Everything is slightly sticky, and dust hangs in ropes.}"
      - text: paint
        emblem: a palette and knife
        air: "{Doors and windows are painted on the walls, very well.|It smells of linseed, and the walls are never quite dry.}"
      - text: echoes
        emblem: an ear
        air: "{Echoes come back in other people's voices.|Talk from years ago mutters in the corners, too low to follow.}"
      - text: hounds
        emblem: a spiked collar
        air: "{Claws click on the floor behind, and stop when anyone turns.|It smells of kennels, and every corner is scratched to waist height.}"
      - text: weights
        emblem: a plumb bob
        air: "{Everything feels a tenth heavier here.|Each floor sinks a finger's width underfoot, and a number clicks up somewhere.}"
      - text: wine
        emblem: a cup upside down
        air: "{Fumes make the head swim; the floors are stained purple.|There is always laughter two rooms away.}"
      - text: names
        emblem: a blank name plate
        air: "{Everything bears a label, and most of the labels are wrong.|It takes a moment here to recall what anyone is called.}"
      - text: smoke
        emblem: a phoenix on an urn
        air: "{A haze hangs at head height, and cuts sight to 30 ft.|Warm ash sifts down all the time, and fills tracks within the hour.}"
      - text: statues
        emblem: a mallet and chisel
        air: "{Half-carved faces stare from every wall.|Joints stiffen here, and stone dust greys the skin.}"

  site.name:
    title: Site names
    rows:
      - The {site.name-word} {site.name-noun}
      - The {site.name-noun} of {site.name-of}

  site.name-noun:
    title: Site names, nouns
    rows:
      - when: den
        each:
          - Den
          - Hole
          - Burrow
          - Hollow
          - Lair
      - when: hideout
        each:
          - Bolthole
          - Cellars
          - Refuge
          - Hold
          - Retreat
      - when: cave
        each:
          - Caves
          - Caverns
          - Grotto
          - Deeps
          - Gullet
          - Hollows
      - when: tower
        each:
          - Tower
          - Spire
          - Keep
          - Turret
          - Needle
      - when: temple
        each:
          - Temple
          - Shrine
          - Abbey
          - Sanctuary
          - Minster
      - when: crypt
        each:
          - Tomb
          - Crypt
          - Catacombs
          - Barrow
          - Sepulchre
      - when: dungeon
        each:
          - Vaults
          - Halls
          - Delve
          - Pits
          - Undercroft
          - Maze
      - when: tombs
        each:
          - Necropolis
          - Grave-City
          - Tomb-Fields
          - Acres
      - when: district
        each:
          - City
          - Citadel
          - Courts
          - Terraces
          - Walls
      - when: kingdom
        each:
          - Kingdom
          - Realm
          - Vale
          - March
          - Dominion

  site.name-word:
    title: Site names, first words
    rows:
      - when: bells
        each:
          - "{Tolling|Tongueless|Humming|Brazen|Muffled}"
      - when: salt
        each:
          - "{Bitter|White|Brined|Thirsty|Crusted}"
      - when: stars
        each:
          - "{Starstruck|Midnight|Wheeling|Sky-Scarred|Comet}"
      - when: bees
        each:
          - "{Honeyed|Droning|Waxen|Amber|Swarming}"
      - when: mirrors
        each:
          - "{Silvered|Backward|Twinned|Glass|Left-Handed}"
      - when: flood
        each:
          - "{Dripping|Caulked|Tidemarked|Waiting|Rainless}"
      - when: forge
        each:
          - "{Cinder|Quenched|Iron|Smouldering|Whetted}"
      - when: serpents
        each:
          - "{Coiled|Sloughed|Hissing|Scaled|Adder}"
      - when: frost
        each:
          - "{Rimed|Shivering|Hoar|Unthawed|Winter}"
      - when: law
        each:
          - "{Guilty|Sworn|Gallows|Unpardoned|Assize}"
      - when: masks
        each:
          - "{Painted|Grinning|Faceless|Mummers'|Gilded}"
      - when: roots
        each:
          - "{Rooted|Green|Grafted|Strangled|Briar}"
      - when: clocks
        each:
          - "{Ticking|Belated|Unwound|Eleventh|Stopped}"
      - when: ravens
        each:
          - "{Listening|Feathered|Croaking|Tattling|Rook}"
      - when: horses
        each:
          - "{Bridled|Trampled|Riderless|Galloping|Piebald}"
      - when: dreams
        each:
          - "{Drowsing|Poppy|Unwaking|Yawning|Lidded}"
      - when: looms
        each:
          - "{Unravelled|Knotted|Threadbare|Spindle|Woven}"
      - when: feasts
        each:
          - "{Hungry|Gorged|Basted|Marrow|Tallow}"
      - when: coins
        each:
          - "{Clipped|Bankrupt|Counterfeit|Forfeit|Penny}"
      - when: lamps
        each:
          - "{Shadowless|Guttering|Snuffed|Blazing|Lantern}"
      - when: maps
        each:
          - "{Uncharted|Folded|Measured|Misplaced|Boundless}"
      - when: glass
        each:
          - "{Brittle|Crazed|Stoppered|Glazed|Splintered}"
      - when: ink
        each:
          - "{Blotted|Unwritten|Lettered|Inkhorn|Erased}"
      - when: keys
        each:
          - "{Bolted|Warded|Keyless|Latched|Unopened}"
      - when: moon
        each:
          - "{Waning|Gibbous|Moonstruck|Horned|Pallid}"
      - when: bones
        each:
          - "{Knuckled|Ivory|Jointed|Rattling|Ribbed}"
      - when: wind
        each:
          - "{Howling|Breathless|Gusty|Becalmed|Whistling}"
      - when: dolls
        each:
          - "{Dangling|Wooden|Nursery|Tangled|Smiling}"
      - when: vinegar
        each:
          - "{Scoured|Spotted|Fevered|Limed|Shunned}"
      - when: games
        each:
          - "{Loaded|Chequered|Wagered|Luckless|Shuffled}"
      - when: silence
        each:
          - "{Hushed|Wordless|Felted|Gagged|Unspoken}"
      - when: spiders
        each:
          - "{Webbed|Silken|Eightfold|Patient|Gossamer}"
      - when: paint
        each:
          - "{Varnished|Vermilion|Unfinished|Daubed|Framed}"
      - when: echoes
        each:
          - "{Answering|Muttering|Twice-Told|Hollow|Calling}"
      - when: hounds
        each:
          - "{Baying|Leashed|Hunted|Antlered|Blooded}"
      - when: weights
        each:
          - "{Leaden|Weighed|Tilting|Ponderous|Wanting}"
      - when: wine
        each:
          - "{Reeling|Purple|Corked|Drained|Merry}"
      - when: names
        each:
          - "{Nameless|Miscalled|Labelled|Forgotten|Unsigned}"
      - when: smoke
        each:
          - "{Ashen|Kindled|Charred|Smoking|Ember}"
      - when: statues
        each:
          - "{Graven|Chiselled|Marble|Unblinking|Quarried}"

  site.name-of:
    title: Site names, endings
    rows:
      - when: bells
        each:
          - "{Nine Bells|the Last Peal|the Cracked Bell|the Long Knell}"
      - when: salt
        each:
          - "{Dry Tears|the Salt Bride|Bitter Water|the White Harvest}"
      - when: stars
        each:
          - "{the Caught Star|Seven Lights|the Long Fall|the Empty Zenith}"
      - when: bees
        each:
          - "{Two Queens|the One Mind|Black Honey|the Wax Saints}"
      - when: mirrors
        each:
          - "{the Other Face|Seven Years' Sorrow|Quicksilver|the Second Self}"
      - when: flood
        each:
          - "{the Second Flood|Forty Rains|the Dry Ark|High Water}"
      - when: forge
        each:
          - "{the Last Edge|Cut Oaths|Cold Anvils|the Thousandth Fold}"
      - when: serpents
        each:
          - "{Empty Skins|the Ninth Coil|the Slow Venom|Forked Tongues}"
      - when: frost
        each:
          - "{the Long Wait|Blue Sleepers|the Kept Winter|Still Breath}"
      - when: law
        each:
          - "{No Appeal|the Last Verdict|Twelve Nooses|the Open Case}"
      - when: masks
        each:
          - "{Borrowed Faces|the Last Act|the Mummer God|No Applause}"
      - when: roots
        each:
          - "{the First Tree|Red Sap|the Deep Graft|Bad Seed}"
      - when: clocks
        each:
          - "{Lost Hours|the Thirteenth Chime|Borrowed Time|Ninety Years}"
      - when: ravens
        each:
          - "{Told Secrets|Black Wings|the Thousand Ears|the Rook King}"
      - when: horses
        each:
          - "{the White Mare|Empty Saddles|the Last Ride|Iron Hooves}"
      - when: dreams
        each:
          - "{the Closed Eye|the Night Toll|Heavy Lids|the Far Pillow}"
      - when: looms
        each:
          - "{the Cut Thread|Loose Ends|the Grey Spinner|Four Hundred Knots}"
      - when: feasts
        each:
          - "{the Last Course|Long Spoons|the Uneaten Guest|Empty Plates}"
      - when: coins
        each:
          - "{the Bad Penny|Death's Ransom|Short Weight|the Final Reckoning}"
      - when: lamps
        each:
          - "{Ten Thousand Wicks|Starved Shadows|the Last Lamp|Endless Noon}"
      - when: maps
        each:
          - "{the Blank Quarter|False North|the Last Mile|Four Winds}"
      - when: glass
        each:
          - "{Last Breaths|the Clear Heart|a Thousand Bottles|the Flaw}"
      - when: ink
        each:
          - "{the Last Word|Struck Names|the Fair Copy|Black Fingers}"
      - when: keys
        each:
          - "{the Ninth Lock|Lost Keys|the Shut Door|Many Wards}"
      - when: moon
        each:
          - "{the Drowned Moon|Thirteen Months|the Dark Quarter|Silver Nets}"
      - when: bones
        each:
          - "{the Spare Rib|Odd Bones|the Tall Ancestor|Wired Jaws}"
      - when: wind
        each:
          - "{the Ninth Wind|Tied Gales|the Dead Calm|Torn Sails}"
      - when: dolls
        each:
          - "{Cut Strings|the Good Child|Button Eyes|Playtime}"
      - when: vinegar
        each:
          - "{Forty Days|Clean Hands|the Yellow Flag|the Last Cure}"
      - when: games
        each:
          - "{the Last Throw|Double Six|Long Odds|the Lost Stake}"
      - when: silence
        each:
          - "{Held Tongues|the Unsaid|the Long Hush|No Echo}"
      - when: spiders
        each:
          - "{Eight Hands|the Still Centre|Wrapped Guests|the Long Thread}"
      - when: paint
        each:
          - "{the Eighth Colour|Wet Paint|the True Likeness|Empty Frames}"
      - when: echoes
        each:
          - "{Old Voices|the Second Answer|Famous Last Words|the Great Ear}"
      - when: hounds
        each:
          - "{the White Hart|the Long Chase|Slipped Leashes|the Last Horn}"
      - when: weights
        each:
          - "{the Last Ounce|False Measure|the Feather|Dead Weight}"
      - when: wine
        each:
          - "{the Last Round|Sour Grapes|the Morning After|the Great Vintage}"
      - when: names
        each:
          - "{the True Name|Nobody|Borrowed Names|the Long Roll}"
      - when: smoke
        each:
          - "{the First Fire|Second Burning|Warm Ashes|the Grey Bird}"
      - when: statues
        each:
          - "{Still Company|the Sleeping Block|Grey Flesh|the Last Stroke}"

  site.origin:
    title: Origins of sites
    rows:
      - when: den|cave
        each:
          - "{@founder}, {$calling}, led forty followers underground here {2d6*20} years ago, believing that {$belief}."
          - Hounded from town {2d6*20} years ago, {@founder}, {$calling}, hid in these hollows with a few disciples to prove that {$belief}.
          - "{@founder}, {$calling}, sheltered here from a storm {2d6*20} years ago, and came out preaching that {$belief}. Hundreds followed."
          - Herders shunned this hole until {@founder}, {$calling}, bought it {2d6*20} years ago, convinced that {$belief}.
      - when: hideout
        each:
          - "{@founder}, {$calling}, had these rooms dug in secret {2d6*10} years ago, believing that {$belief}."
          - This was the retreat of {@founder}, {$calling}, outlawed {2d6*10} years ago for teaching that {$belief}.
      - when: tower
        each:
          - "{@founder}, {$calling} turned sorcerer, raised this tower {2d6*30} years ago to prove that {$belief}."
          - "{@founder}, {$calling}, won this tower at law {2d6*30} years ago and rebuilt it around one idea: that {$belief}."
      - when: temple
        each:
          - "{@founder}, {$calling}, founded this house {2d6*50} years ago, after a vision that {$belief}."
          - Pilgrims built this temple {2d6*50} years ago for {@founder}, {$calling}, who preached that {$belief}.
      - when: crypt
        each:
          - "{@founder}, {$calling} who rose to a throne, was buried here {2d6*60} years ago. A living household stayed on, taught that {$belief}."
          - These vaults were cut {2d6*60} years ago for {@founder}, {$calling}, and tended by a sect which held that {$belief}.
      - when: dungeon
        each:
          - "{@founder}, {$calling}, spent a fortune on these tunnels {2d6*40} years ago, certain that {$belief}."
          - This was a {mine|prison|siege store} until {@founder}, {$calling}, took it over {2d6*40} years ago to prove that {$belief}.
      - when: tombs
        each:
          - For {2d4} centuries a nation buried its great around the tomb of {@founder}, {$calling}, whose priests taught that {$belief}.
          - A town of mourners grew up here {2d6*100} years ago around the grave of {@founder}, {$calling}, who held that {$belief}.
      - when: district
        each:
          - "{@founder}, {$calling}, led a whole people here {2d6*100} years ago, on the promise that {$belief}."
          - "{@founder}, {$calling}, seized the throne here {2d6*100} years ago and made it law that {$belief}."

  # What became of it. The motif supplies its fall.
  site.fate:
    title: Fates of sites
    rows:
      - when: "!living !buried !ruined"
        each:
          - "{$fall}"
      - when: buried
        each:
          - "{$fall} Then the hillside came down and covered it."
          - "{$fall} The neighbours spent ten years heaping earth over the place."
          - "{$fall} That winter the ground opened and took it whole."
          - "{$fall} Ash fell for a month afterwards and buried it."
      - when: ruined
        each:
          - "{$fall} Fire and frost have had the roofs since."
          - "{$fall} An army pulled down what it dared to."
          - "{$fall} An earthquake did the rest."
      - when: living
        each:
          - "{$fall} A few who were away that day came home and began again."
          - "{$fall} Their successors call this a slander."
          - "{$fall} The day is marked each year with a fast, and the work goes on."

  # Who holds it now (S11). The role or sorts choose the strongest group's creature.
  site.tenancy:
    title: Who holds a site
    rows:
      - when: foe tower
        each:
          - text: "{^$chief} sits at the heart of the tower, plotting to finish the founder's work and sell the result to both sides of a war."
            sorts: [impostor, undead, otherworldly]
          - text: "{^$chief} has mastered the tower's secrets, and rules three villages by letter without ever going out."
            sorts: [impostor, undead, otherworldly]
      - when: foe ruined|buried
        weight: 2
        each:
          - text: "{^$chief} came in the last days, finished the ruin of the place, and has never left."
            sorts: [dragon, abomination, giant, otherworldly]
      - when: foe crypt|tombs
        weight: 2
        each:
          - text: "{^$chief} was walled in to guard the grave goods, and has come to think of them as wages."
            sorts: [undead, spirit, otherworldly]
          - text: "{^$chief} was the founder's heir, woke in the dark, and still expects to inherit."
            sorts: [undead, spirit]
      - when: foe temple
        weight: 2
        each:
          - text: "{^$chief} has taken the god's place behind the altar, and answers prayers for a price."
            sorts: [otherworldly, impostor, dragon]
      - when: foe
        each:
          - text: "{^$chief} drove out the last tenants, and takes a yearly tribute from the nearest farms."
            sorts: [dragon, giant, otherworldly]
          - text: "{^$chief} crawled in to heal from a hero's spear, and is nearly well."
            proof: With it is the spearhead, which does double damage to the one that it wounded.
            sorts: [dragon, giant, abomination]
          - text: "{^$chief} was drawn by the founder's work, and understands it better than the founder did."
            sorts: [otherworldly, undead, impostor, dragon]
      - when: tribal !lone den|hideout|cave
        weight: 2
        each:
          - text: Thieves under {$chief} cool their takings here. A recruit must bring something stolen from a magistrate.
            role: thief
          - text: Bandits under {$chief} ride out from here to rob the high road. They will take on anyone who beats one of them at wrestling.
            role: bandit
          - text: Pirates under {$chief} winter here, their boats sunk in a creek close by. Any hand may call a vote for a new captain.
            role: pirate
      - when: tribal !lone !district
        each:
          - text: A cult under {$chief} has revived the founder's teaching. Converts are welcomed after a night's vigil; proof in the main hoard would break it.
            role: cultist
            proof: With it is the founder's last diary, which takes it all back.
      - when: tribal !lone !district
        each:
          - text: "{^$chief}, a pretender to the nearest crown, keeps a threadbare court here. Titles go to all who join; proof in the main hoard would end the cause."
            role: guard
            proof: With it are the pretender's birth papers, and the forger's bill.
      - when: tribal !lone tower
        weight: 2
        each:
          - text: The last master went out one morning and never came back. The servants, under {$chief}, keep up the pretence and forge the orders.
            sorts: [folk]
          - text: "{^$chief} is master here, and is buying up the debts of every lord within a week's ride."
            proof: With it are the notes of hand of {1d4+2} lords, each of whom would owe a favour for theirs.
            role: guard
      - when: tribal !lone temple living
        weight: 4
        each:
          - text: The order still keeps its hours under {$chief}, who has begun to take novices by force. Anyone may join; the elders would back a challenger.
            role: cultist
      - when: tribal !lone ruined|buried
        weight: 2
        each:
          - text: Descendants of the survivors hang on under {$chief}, keeping customs whose reasons they have forgotten.
            sorts: [folk]
          - text: Squatters under {$chief}, burnt out of their own country, have nowhere else to go.
            sorts: [folk]
      - when: tribal !lone crypt|tombs
        weight: 2
        each:
          - text: Grave robbers under {$chief} came for a week and have stayed for years, since nobody trusts the others to carry the goods out.
            role: thief
          - text: Hereditary tomb wardens under {$chief} still guard the grave goods, and borrow from them in hard winters.
            sorts: [folk]
      - when: tribal !lone district !ruined !buried
        weight: 4
        each:
          - text: Its people, under {$chief}, believe that the world outside has ended, and that visitors are ghosts or liars.
            sorts: [folk]
          - text: "{^$chief} reigns as the founder reborn, and lets no visitor leave to tell of the place."
            sorts: [folk]
          - text: "{^$chief} rules a people who have waited centuries for strangers, and have a prophecy ready with a bad ending."
            sorts: [folk]
      - when: tribal !lone !living
        each:
          - text: Raiders under {$chief} found it empty and dry, and have sent home for their families.
            sorts: [folk]
          - text: Driven up from deeper places by something worse, a people under {$chief} has dug in here.
            sorts: [folk]
      - when: tribal lone
        each:
          - text: "{^$chief} is the last of a people who held this place for generations."
            sorts: [folk]
          - text: "{^$chief} is all that is left of a gang of robbers, and cannot carry the loot out alone."
            role: bandit
          - text: "{^$chief} is the last believer in the founder's teaching, and would give much for a convert."
            role: cultist
      - when: dead
        each:
          - text: The founder's household never stopped work. Death has only made them more punctual.
            sorts: [undead]
          - text: Those who died here rise when disturbed, each repeating its last hour and blind to the rest.
            sorts: [undead, spirit]
          - text: Things made to serve the founder still follow their last orders, with nobody left to call them off.
            proof: With it is the order book; a line written in it is obeyed for a day.
            sorts: [construct]
          - text: The founder's failures were bound here instead of being destroyed, and the bindings have worn long.
            sorts: [abomination, undead]
      - when: beasts
        each:
          - text: Animals have moved in, and divide the place by scent and appetite.
            sorts: [beast, vermin]
          - text: The founder's menagerie got loose, and has bred here ever since.
            sorts: [beast]
          - text: Something that seeps from the old works makes vermin grow large and bold.
            sorts: [vermin]
          - text: A forest fire drove every wild thing for miles into this shelter, and the fiercest stayed.
            sorts: [beast]
      - when: tribal !lone !district
        each:
          - text: Deserters under {$chief} are sitting out a war that ended years ago. They take in anyone with a price on their head.
            role: bandit
          - text: Coiners under {$chief} strike bad money here, and need fresh faces to pass it.
            role: thief
          - text: A garrison under {$chief} was posted here and forgotten. It collects its own back pay from travellers.
            role: guard
      - when: tribal !lone den|hideout|cave
        each:
          - text: Wreckers under {$chief} store here what they lure onto the rocks. A recruit must hold the false lamp for a night.
            role: pirate
      - when: tribal !lone
        each:
          - text: A people under {$chief} takes the founder's leavings for scripture, and has got most of it backwards.
            sorts: [folk]
          - text: The founder's bondservants outlived their masters. Their heirs, under {$chief}, mean never to be owned again.
            sorts: [folk]
      - when: foe
        each:
          - text: "{^$chief} won the place at dice, and cannot leave until somebody else wins it."
            proof: With it are the dice, loaded to lose.
            sorts: [otherworldly, giant, impostor]
          - text: "{^$chief} was summoned to serve the founder, was never dismissed, and is working through the family."
            proof: With it is the form of dismissal, which works if read out by one of the founder's blood.
            sorts: [otherworldly, spirit]
          - text: "{^$chief} is raising a single egg here, and strips the country to keep it warm."
            proof: On top lies the egg (40 lb), a week from hatching; its parent will give anything to keep it whole.
            sorts: [dragon, abomination]
      - when: dead
        each:
          - text: Every looter who dies here joins the garrison, and it has been a popular place.
            sorts: [undead]
          - text: A plague village was herded in here and the doors shut. They are still waiting to be let out.
            sorts: [undead, spirit]
      - when: beasts
        each:
          - text: A travelling show wintered here, and its keepers did not last until spring.
            sorts: [beast]
          - text: Farmers have long thrown their dead stock in, and what feeds on it has outgrown the supply.
            sorts: [beast, vermin]

  # Why the party goes, and what lies in some deep room to settle it.
  site.hook:
    title: Hooks
    rows:
      - text: A {widow|notary|bishop|guild master} offers {2d6*pay} gp for the founder's own staff, topped with {$emblem}.
        goal: The founder's staff is here, in use as a prop; something shifts when it is taken (check for wanderers).
      - text: A surveyor went looking for it {2d4} weeks ago. The mule came home, with {$emblem} chalked on its saddle; the family offers {2d6*pay} gp for news.
        goal: The lost surveyor is wedged in a cranny here, alive on drips and candle ends, and will not leave without the notebooks.
      - text: An heir of {@founder} needs proof of how the founder died to win a lawsuit, and will pay {2d6*pay} gp.
        goal: A lead tube holds a witness's account of the founder's end, and a will that cuts out the heir's whole line.
      - text: A dying thief sells the party a map marked with {$emblem}. The thief sold two other copies that morning.
        goal: One buyer of the thief's map lies dead here. The other, with {1d4+1} hired thugs, is a day behind the party.
      - text: The nearest village has lost {2d4} people this year, and has scraped together {2d6*pay} gp to be rid of {$chief}.
        goal: The lost villagers' shoes lie here in a heap. One pair is new, and belongs to the reeve who hired the party.
      - text: A scholar will pay {2d6*pay} gp for a true plan of the place, and insists on coming.
        goal: "The scholar knows this spot at once, pulls a book from a crack, and tries to slip away with it: the founder's method, complete."
      - text: Every child in one hamlet has begun drawing {$emblem}. The parents offer {2d6*pay} gp to have it stopped.
        goal: A stone carved with {$emblem} murmurs the children's names. Breaking it frees them, and raises the alarm.
      - text: A toll-keeper has been paid three times in ancient coin stamped with {$emblem}, and will say by whom for a tenth share.
        goal: A goatherd's crook and bag lie here, by the crack through which the old coins were fished. The goatherd is hiding close by.
      - text: A lord means to garrison the place by autumn, and offers {2d6*pay} gp for a count of what lives there.
        goal: The lord's last scout lies here, with a half-done count and sealed orders to pay nobody.
      - text: A priest wants a stolen bone of {@founder} put back where it belongs, unseen, for {2d6*pay} gp.
        goal: An empty casket here fits the bone. Once it is shut, no trap in the place will spring for a day.
      - text: A merchant's child ran off to find it, leaving a note. There is {2d6*pay} gp for a safe return.
        goal: The runaway has made a snug camp here, knows every denizen's habits, and is having a wonderful time.
      - text: A physician will pay {2d6*pay} gp for a grey moss that grows nowhere else, and needs it within {1d4+3} days.
        goal: The grey moss grows here, 15 ft up. It dies in an hour unless kept wet and dark.
      - text: The stream that rises near it has turned black, and three mills offer {2d6*pay} gp to have it run clear.
        goal: A cracked vat of the founder's leaks into a fissure here. Moving it takes three people and a noisy turn.
      - text: A prisoner hangs in {1d4+3} days unless a witness, last seen going in, is found. The family offers {2d6*pay} gp.
        goal: The witness is hiding here, and did the murder.
      - text: A moneylender will cancel {2d6*pay} gp of anyone's debts for a strongbox that a clerk ran off with.
        goal: The clerk's bones lie here on the box. It holds the deeds to half the district, all forged.
      - text: An old soldier left a friend inside thirty years ago, and will pay {2d6*pay} gp to have the body out.
        goal: The friend lies here, with the soldier's knife in the back and a letter of forgiveness.
      - text: Two villages claim the land. Each offers {2d6*pay} gp for the founder's charter, or for its loss.
        goal: The charter is here in a jar. It gives both villages to whoever holds it.
      - text: A letter reaches one of the party, sealed with {$emblem} and centuries old. It says “Come at once”.
        goal: A copy of the letter lies here, with a list of eleven others sent for. Ten are crossed out; the last lives in the nearest town.
      - text: A carter dumped a load there to outrun the dusk, and the owner offers {2d6*pay} gp for one small blue crate.
        goal: The blue crate has been dragged here. It ticks, weighs 40 lb, and holds a homesick clockwork nightingale.
      - text: A bride will marry whoever brings out a token of {$emblem}. A timid suitor offers {2d6*pay} gp for one.
        goal: A plaque of {$emblem} hangs here. The bride is prising it off, meaning to marry nobody.
      - when: tribal|foe
        weight: 2
        each:
          - text: A magistrate offers {2d6*pay} gp to have a writ put into the hand of {$chief}, and a receipt got.
            goal: The last process server is living here on scraps, and knows when {$chief} sleeps.
          - text: A ransom of {2d6*pay} gp must be carried in for a kidnapped alderman. The bearers get as much again.
            goal: The alderman is here, unguarded, and arranged the whole thing for half.
      - when: beasts
        weight: 3
        each:
          - text: A menagerie will pay {2d6*pay} gp for live young of whatever lairs there.
            goal: Two of the young have strayed here. They weigh 20 lb each, and cry for {$chief} when lifted.
      - when: dead
        weight: 3
        each:
          - text: A widow's husband has been seen walking there. She offers {2d6*pay} gp to have him asked where the money is.
            goal: The husband stands here, harmless, and answers one question if given her ring. It is under the hen house.

  # What happens if nobody interferes.
  site.brewing:
    title: If a site is left alone
    rows:
      - when: foe
        each:
          - In {2d6} weeks {$chief} comes out to burn the nearest village as a lesson to the rest.
          - In {2d6} weeks {$chief} repeats the founder's great experiment, with the same result over ten miles.
          - In {2d6} weeks a baron's envoy arrives to offer {$chief} an alliance, which is accepted.
      - when: tribal lone
        each:
          - In {2d6} weeks {$chief} dies, having first set every trap and thrown away the keys.
          - In {2d6} weeks {$chief} steals a child from the nearest farm, to have an heir.
      - when: united !lone
        each:
          - In {2d6} weeks they have stores enough to seize the nearest bridge and tax it.
          - In {2d6} weeks kin arrive and double their numbers.
          - In {2d6} weeks {$chief} is poisoned by a deputy, who is far worse.
      - when: rival !lone
        each:
          - In {2d6} days a peace feast ends in murder, and the losers flee to prey on the roads.
          - In {2d6} weeks {$chief} hires outside swords and wipes out the weakest group.
          - In {2d6} weeks a marriage unites the two strongest groups, who then look outward.
      - when: horde !lone
        each:
          - In {2d6} weeks the food runs out, and the whole horde pours over the nearest farmland.
          - In {2d6} weeks a prophet rises among them and makes them an army.
      - when: dead
        each:
          - Each new moon they range a mile farther. The nearest farm is {1d4+1} miles off.
          - In {2d6} weeks robbers break the last ward, and what is here begins to follow visitors home.
      - when: beasts
        each:
          - In {2d6} weeks the young are weaned, and start on the nearest flocks.
          - In {2d6} weeks a hunting party goes in after them, with the duke's only child at its head.
      - when: foe
        each:
          - In {2d6} weeks {$chief} dams the river, and names a price for opening it.
          - In {2d6} weeks a famous champion goes in, and comes out as the herald of {$chief}.
      - when: united !lone
        each:
          - In {2d6} weeks they carry off a smith and a mason, and the defences double.
      - when: rival !lone
        each:
          - In {2d6} weeks the weakest group sells the way in to a baron, who wants no witnesses.
      - when: horde !lone
        each:
          - In {2d6} weeks their digging brings down the nearest road, with a wedding party on it.
      - when: dead
        each:
          - In {2d6} weeks they finish their old task, and set out for the nearest town to report.
      - when: beasts
        each:
          - In {2d6} weeks the villagers try to smoke them out, and drive them into the village.

  # One row is drawn for each subject whose needs all hold.
  site.oddity:
    title: Reasons for odd rolls
    rows:
      - subject: keepers
        needs: [living, beasts]
        each:
          - The animals are sacred. Their keepers live a mile off, and come at dawn to sweep, light the lamps and run.
          - The people were turned into these beasts within the year, and still keep the place as well as paws allow.
      - subject: keepers
        needs: [living, dead]
        each:
          - Nobody here has noticed dying. Lamps are lit and floors swept, each task by one who heeds no other.
          - The last keeper left orders that all should go on as usual, and it does.
      - subject: keepers
        needs: [living, horde]
        each:
          - It was overrun only last month. The old routine limps on, kept by newcomers who ape it for luck.
          - The keepers opened the doors to the horde as a charity, and now wait on it.
      - subject: keepers
        needs: [living, tribal, careless]
        each:
          - A vow forbids them to lock, watch or plan, so each does as conscience prompts.
      - subject: numbers
        needs: [vast, few]
        each:
          - The rest walked out one night, following a light. Those left behind keep a few doors oiled for their return.
          - All the others sleep in sealed cellars under the streets, and cannot be woken by any means now known.
      - subject: numbers
        needs: [many, "!vast"]
        each:
          - Most of them are packed into crawlways too tight to map, and use the keyed rooms in shifts.
          - Most are away at any time, ranging the country for days around; this is where they come home to.
      - subject: last
        needs: [lone, tribal]
        each:
          - The survivor sets out every bowl at supper and speaks of them as just gone out.
          - The survivor keeps the others' fires lit and does their voices, so that none will know.
      - subject: wealth
        needs: [rich, unguarded]
        each:
          - Such wealth lies unguarded because the last three people to spend any of it died within the month. It was chance.
          - Nobody has robbed it because everybody assumes that somebody already has.
      - subject: wealth
        needs: [rich, famous, "!unguarded"]
        each:
          - It is famous and still unplundered because the crown claims the contents, and hangs those who are caught with any.
          - Many have come for its famous wealth, and each band has added its own purse to the heap.
          - Its wealth is famous, but three lords claim it, and each ambushes the others' diggers.
          - Its wealth is so famous that sensible people take it for a nursery tale.
      - subject: wealth
        needs: [poor, fortified]
        each:
          - The defences cost so much that little was left to defend.
          - The defences were built to keep something in, and were never about treasure.
      - subject: finding
        needs: [famous, fortified]
        each:
          - "Everyone knows of it, and every account puts the door in a different place: the founder paid for the ballads."
          - Everyone knows of it, but the locals live by guiding seekers to the wrong spot.
          - It is on every map, a few miles out, since all were copied from one that the founder drew.
          - All have heard of it, and those who find the door are in no state to give directions.
      - subject: wits
        needs: [beasts, shrewd]
        each:
          - The beasts fight so shrewdly because they descend from trained war animals, and the drill has bred true.
          - Years of hunters have killed off all but the most cunning of the beasts.
      - subject: wits
        needs: [dead, shrewd]
        each:
          - They seem to plan, but are only running through a defence drill that the founder made perfect.
          - They seem to plan, but have only met every trick before, and repeat what worked.
      - subject: foe
        needs: [foe, harmless]
        each:
          - The foe is old, half blind and living on its name.
          - The foe is wasting from a slow poison, and hides it.
          - The foe is only the heir to a dreadful name, and has never been in a fight.

  # What is really found where a false site should be.
  site.truth:
    title: The truth of a false site
    rows:
      - A sheepfold and a dry well. The shepherd made up the tale to sell maps, and has {3d6*10} silver under the hearth and a dozen maps left.
      - A quarry face whose cracks look like a gate at dusk. Earlier seekers left {2d4} good picks, a tent and a grave.
      - An inn, doing very well. The landlord pays minstrels to keep the story going, and offers {2d6*5} gp and free beds for silence.
      - A painted canvas front, 30 ft high, left by a company of players. Their prompt book, in a trunk behind it, holds the whole legend.
      - A boundary stone carved with {$emblem}. A copyist mistook a tax roll for a chronicle; a college would pay {2d6*10} gp for the correction.
      - A camp of {2d6} ragged treasure seekers, who have dug for years and will fight anyone who says that there is nothing here.
      - A clearing with one path in. {1d6+4} robbers spread the tale and wait here for well-equipped fools; their takings, {3d6*10} gp, hang in a hollow oak.
      - A lake that mirrors the crags as roofs and towers. A hermit on the shore has talked {3d6} divers out of it, and buried the rest.
      - Pegs and string marking out foundations. The place was planned, boasted of and never begun; the wage box, with {2d6*20} silver, is under the first peg.
      - A cairn holding a child's copybook, in which the whole place is lovingly invented. The author is now a judge, and would pay {2d6*10} gp to have it back.
      - Bare moor. A spy invented the place to explain years of expenses, and has a watcher here who notes all who come.
      - A hot spring whose fumes give vivid dreams of halls and gold. Sleepers wake after {1d4+1} days, hungry and sure that they were inside.

  # The name of the tower that stands over a site of that kind.
  site.spire:
    title: Names of a site's tower
    rows:
      - High Tower
      - Old Spire
      - Founder's Tower
      - Upper Works

  site.rumour.true:
    title: True rumours
    rows:
      - "{@place} was the work of {@founder}, who believed that {$belief}."
      - A drover saw what lives at {@place}, and from the description it is a {$creature}.
      - "They tell this of {@place}: {$fall}"
      - Look for {$emblem} cut in stone, and you are close to {@place}.
      - "A pedlar came back from {@place} and would say only this: “{$air}”"
      - Those who go to {@place} should fear {$chief} above all.
      - A poacher counted the tracks around {@place}, and puts its numbers at about {$numbers}.
      - "Ask a charcoal burner how to find {@place}, and you hear: “{$concealment}”"
      - The best of what {@place} holds is all in one room, as far from the door as can be.
      - text: "A hunter's note on the {$creature} of {@place}: “{$habit}”"
        weight: 3
      - text: One who got away from {@place} says that {$chief} {$manner}.
        weight: 2
      - text: Whatever holds {@place} is said to want {$want}.
        weight: 2
      - { when: '!vast', text: 'There is more than one way into {@place}, for those who walk all round it.' }
      - when: defended
        each:
          - "Of the way into {@place}, an old soldier says: “{$defence} {$answer}”"

  # Always the first rumour, so that a false site's tall tale is told like any other.
  site.rumour.hoard:
    title: Rumours of the hoard
    rows:
      - There is {$wealth} in {@place}, and nobody has ever carried it off.
      - A clerk who saw the old accounts swears that {@place} holds {$wealth}.
      - My grandmother's brother saw {$wealth} at {@place}, and came home with empty hands and white hair.
      - A carter who helped to stock {@place} spoke on his deathbed of {$wealth}.
      - A skipping rhyme counts up what lies in {@place}, and it comes to {$wealth}.
      - A moneylender will advance rope and mules against {@place}, reckoning on {$wealth}.

  # By hoard rating.
  site.wealth:
    title: Wealth as rumour puts it
    rows:
      - { roll: 0-2, text: a pot of old coin }
      - { roll: 3-5, text: coin enough to buy a farm }
      - { roll: 6-8, text: more coin than a mule can carry }
      - { roll: 9-11, text: a baron's ransom }
      - { roll: 12-14, text: treasure by the cartload }
      - { roll: 15-18, text: wealth enough to buy a kingdom }

  site.rumour.false:
    title: False rumours
    rows:
      - text: Whatever lives in {@place} sleeps from noon to dusk.
        truth: They keep no such hours.
      - text: Nothing in {@place} will harm a person who carries {rowan|a lit candle|bread and salt}.
        truth: It makes no difference.
      - text: "{@founder} is still alive in {@place}, and grants one wish to each visitor."
        truth: The founder is long dead.
      - text: "{@place} was cleared out last spring; it is perfectly safe now."
        truth: Those who said so never went in.
      - text: The treasure of {@place} lies just inside the door, under the first flagstone.
        truth: It is at the far end.
      - text: Every coin from {@place} turns to a leaf at sunrise.
        truth: A fence spreads this, to buy cheaply.
      - text: Whatever holds {@place} flees from the sound of a horn.
        truth: It raises the alarm.
      - text: Wear the sign of {$emblem} at {@place}, and you will be taken for a friend.
        truth: It marks the wearer as a looter.
      - text: Iron draws lightning inside {@place}. Leave your armour at the door.
        truth: Those who do are easier to kill.
      - text: A king's daughter is held at {@place}, and there is a dukedom for her rescuer.
        truth: She eloped, and keeps a shop.
      - text: Always turn left in {@place}, and no trap will touch you.
        truth: The traps take no sides.
      - text: The water at {@place} cures any wound.
        truth: It is only water.
      - text: A tunnel runs from the mill cellar straight into {@place}.
        truth: It ends after 40 ft, in a still.
      - text: "{^$chief} died last winter, and {@place} is in disarray."
        truth: Wishful thinking.
      - text: A red door in {@place} leads straight to the treasure.
        truth: There is no red door.
      - text: Nobody who sleeps in {@place} ever wakes.
        truth: They wake if they set a watch.
      - text: The whole of {@place} floods at the new moon.
        truth: A guide says so, to sell the other dates.
      - text: Say the name of {@founder} three times, and every lock in {@place} opens.
        truth: It only makes a noise.
      - text: Only silver can wound what lives in {@place}.
        truth: A silversmith's tale.
      - text: The guardian of {@place} lets pass anyone who answers a riddle, and the answer is “time”.
        truth: Nobody asks.
      - text: A hermit by {@place} sells a true map.
        truth: It is of somewhere else.
      - text: What lives in {@place} cannot see anyone dressed in green.
        truth: Green shows up well.

  # S10, as the profile puts it.
  site.order-note:
    title: Organized and haphazard
    rows:
      - when: organized
        each:
          - All of it serves one purpose. Patrols walk it, and its traps are reset within a day; those who belong know the safe way through.
      - when: haphazard
        each:
          - Nobody runs it. The strongest hold the far end, with the weak as a screen; old traps reset themselves, and crude ones stay sprung.

  site.spire-note:
    title: Where a site's tower stands
    rows:
      - when: "!buried"
        each:
          - The keyed floors are only its base. From their roof rises the {@spire}, which has a key of its own.
      - when: buried
        each:
          - A day's digging from the topmost keyed floor reaches the door of the {@spire}, a buried turret with a key of its own.
