# Armour class is ascending. A row with no "mind" has that of its sort.

tables:
  creature.any:
    title: Creatures
    rule: T10
    rows:
      - sort: folk
        each:
          - text: goblin
            people: true
            hd: 0.5
            ac: 12
            attacks: spear 1d6
            move: 30 ft
            morale: 6
            habitat: cave dungeon kitchen forest hills
            behaviour: Steals lanterns first, then fights in the dark. Changes sides for a better meal.
            signs: [ rude faces chalked at knee height, a snare of stolen bootlaces ]
          - text: kobold
            people: true
            hd: 0.5
            ac: 12
            attacks: pick 1d4
            move: 30 ft
            morale: 6
            habitat: cave cellar mountains
            behaviour: Knocks in the walls to lure the curious under loose rock.
            signs: [ 'tiny pit props, freshly cut', three knocks inside the wall ]
          - text: ratfolk scavenger
            people: true
            hd: 0.5
            ac: 12
            attacks: sling 1d4
            move: 40 ft
            morale: 5
            habitat: sewer cellar kitchen ruin
            behaviour: Sells directions for food, then sells news of the buyer.
            signs: [ rubbish sorted into neat heaps, a tail's track between small footprints ]
          - text: bog imp
            people: true
            hd: 0.5
            ac: 12
            attacks: dart 1d4
            move: 30 ft, swim 30 ft
            morale: 6
            habitat: marsh water
            behaviour: Moves the path markers, then offers to guide the lost for a fee.
            signs: [ 'a marker stake, newly moved', reed shavings ]
          - text: gutter child
            plural: gutter children
            hd: 0.5
            ac: 11
            attacks: thrown slate 1d4
            move: 40 ft
            morale: 5
            habitat: street sewer
            behaviour: Pelts from above and scatters. Loyal for life to whoever feeds it twice.
            signs: [ a hopscotch grid that is really a map, a hoard of crusts ]
          - text: bandit
            hd: 1
            ac: 13
            attacks: sword or bow 1d6
            move: 40 ft
            morale: 7
            habitat: barracks ruin cave forest hills plains street
            role: bandit
            behaviour: Wants purses, not a fight. Claims to have twenty archers in hiding.
            signs: [ a lookout's seat cut in cover, slit purses ]
          - text: pirate
            hd: 1
            ac: 12
            attacks: cutlass 1d6
            move: 40 ft
            morale: 7
            habitat: coast water cave street
            role: pirate
            behaviour: Takes the well dressed for ransom and offers the rest a berth.
            signs: [ tarry rope ends, an anchor cut as a waymark ]
          - text: cultist
            hd: 1
            ac: 11
            attacks: curved knife 1d6
            move: 40 ft
            morale: 10
            habitat: temple crypt ruin street sewer dungeon
            role: cultist
            behaviour: Greets strangers as converts. Needs one of them alive by moonrise.
            signs: [ black wax drippings, an eye scratched beside a door ]
          - text: tomb robber
            hd: 1
            ac: 12
            attacks: crowbar 1d6
            move: 40 ft
            morale: 6
            habitat: crypt ruin treasury desert
            behaviour: Proposes equal shares, and lets new partners open every door.
            signs: [ chalk crosses on tested stones, a snapped lockpick ]
          - text: deserter
            hd: 1
            ac: 14
            attacks: pike or crossbow 1d8
            move: 30 ft
            morale: 6
            habitat: barracks ruin kitchen plains forest
            behaviour: Takes any stranger for a provost. Would do much for a pardon.
            signs: [ a badge cut from a coat, a latrine dug by the drill book ]
          - text: orc
            people: true
            hd: 1
            ac: 13
            attacks: axe 1d8
            move: 40 ft
            morale: 8
            habitat: barracks cave dungeon hills mountains
            behaviour: Challenges the biggest foe to single combat, and honours the result.
            signs: [ axe blazes at head height, a tally of kills in soot ]
          - text: frogfolk hunter
            people: true
            hd: 1
            ac: 12
            attacks: barbed spear 1d6
            move: 30 ft, leap 20 ft
            morale: 6
            habitat: marsh water sewer
            behaviour: Leaps from water to drag one foe under. Cannot resist flattery.
            signs: [ a fish trap of split cane, webbed handprints ]
          - text: smuggler
            hd: 1
            ac: 12
            attacks: cudgel 1d6
            move: 40 ft
            morale: 6
            habitat: coast cellar sewer street
            behaviour: Offers a bribe to be forgotten. Knows a second way out.
            signs: [ keg hoops and straw, 'a shuttered lantern, still warm' ]
          - text: hill raider
            people: true
            hd: 1
            ac: 13
            attacks: javelin 1d6
            move: 40 ft
            morale: 8
            habitat: hills mountains plains
            behaviour: Strikes at dawn for pack animals. Never harms anyone who has shared its bread.
            signs: [ a cairn with a fresh top stone, cut tethers ]
          - text: wayward apprentice
            hd: 1
            ac: 10
            attacks: spark 1d6 at 30 ft
            move: 40 ft
            morale: 5
            mind: clever
            habitat: library laboratory bedroom
            behaviour: Poses as the master. Knows one great spell, and miscasts it half the time.
            signs: [ 'a practice circle, scuffed out', singed notes ]
          - text: dwarf prospector
            people: true
            hd: 1
            ac: 15
            attacks: mattock 1d8
            move: 30 ft
            morale: 9
            habitat: cave mountains hills cellar
            behaviour: Treats all comers as claim-jumpers until shown a rock it cannot name.
            signs: [ 'a claim rune, newly chiselled', graded heaps of ore ]
          - text: crowfolk thief
            people: true
            hd: 1
            ac: 13
            attacks: hooked knife 1d4
            move: 30 ft, glide 40 ft
            morale: 6
            habitat: tower trophies mountains ruin
            behaviour: Mimics any voice. Trades secrets for anything that shines.
            signs: [ a black quill cut for a lockpick, buttons laid out by size ]
          - text: dune nomad
            people: true
            hd: 1
            ac: 12
            attacks: lance or bow 1d6
            move: 40 ft
            morale: 8
            habitat: desert plains
            behaviour: Asks three times whose water the party has drunk. Fights only liars.
            signs: [ 'a well, covered and marked', tent-peg holes ]
          - text: hobgoblin
            people: true
            hd: 2
            ac: 15
            attacks: halberd 1d10
            move: 30 ft
            morale: 9
            habitat: barracks prison dungeon hills
            behaviour: Fights in ranks, takes prisoners and gives receipts for them.
            signs: [ a duty roster nailed up, offcuts from sharpened stakes ]
          - text: mercenary
            hd: 2
            ac: 15
            attacks: longsword 1d8
            move: 30 ft
            morale: 8
            habitat: barracks treasury street plains
            behaviour: Has not been paid for months, and says how much it would take.
            signs: [ 'wages owed, tallied on a post', oily rags ]
          - text: lizardfolk warrior
            people: true
            hd: 2
            ac: 14
            attacks: club 1d8
            move: 30 ft, swim 40 ft
            morale: 9
            habitat: marsh water cave coast
            behaviour: Slows in the cold. Eats the dead as an honour, and is hurt by refusals.
            signs: [ a skull on a reed pole, shed scales ]
          - text: jackal-head
            people: true
            hd: 2
            ac: 13
            attacks: flail 1d8
            move: 50 ft
            morale: 7
            habitat: desert plains ruin crypt
            behaviour: Harries by night in relays, laughing, so that nobody sleeps.
            signs: [ cracked marrowbones tied in a bundle, a dug-up grave ]
          - text: blind delver
            people: true
            hd: 2
            ac: 13
            attacks: stone knife 1d8
            move: 30 ft, climb 20 ft
            morale: 8
            habitat: cave dungeon cellar
            behaviour: Hunts by ear. Bells and shouting leave it helpless for a round.
            signs: [ guide cords knotted along the wall, pebbles laid to click underfoot ]
          - text: berserker
            hd: 2
            ac: 12
            attacks: great axe 1d10
            move: 40 ft
            morale: 12
            habitat: barracks coast mountains
            behaviour: Fights one round past death. Will stop to hear a good poem.
            signs: [ a bitten shield rim, a boast carved in runes ]
          - text: thorn elf
            people: true
            hd: 2
            ac: 14
            attacks: longbow 1d8
            move: 50 ft
            morale: 8
            mind: clever
            habitat: forest ruin
            behaviour: Gives one warning arrow. Demands a year's service for each tree felled.
            signs: [ living twigs braided into a sign, arrow shavings ]
          - text: gillfolk raider
            people: true
            hd: 2
            ac: 14
            attacks: trident 1d8
            move: 20 ft, swim 50 ft
            morale: 8
            habitat: water coast sewer
            behaviour: Nets captives for pearl-diving. Must wet its gills every hour.
            signs: [ shells set in a spiral, a scrap of kelp net ]
          - text: poisoner
            hd: 2
            ac: 11
            attacks: needle 1d4 and save or sleep
            move: 40 ft
            morale: 6
            mind: clever
            habitat: kitchen laboratory street
            behaviour: Plays the frightened cook, and presses food on every rescuer.
            signs: [ a dead mouse beside a saucer, a stained glove ]
          - text: bugbear
            people: true
            hd: 3
            ac: 14
            attacks: maul 2d4
            move: 40 ft
            morale: 9
            habitat: prison bedroom cave dungeon forest
            behaviour: Moves without a sound, and carries off the last in line in a sack.
            signs: [ 'a spyhole, freshly bored', sackcloth threads ]
          - text: goatfolk reveller
            people: true
            hd: 3
            ac: 13
            attacks: horns 1d8
            move: 50 ft
            morale: 7
            habitat: wine-cellar hills forest mountains
            behaviour: Insists that all drink and dance. Takes a refusal as war.
            signs: [ reeds cut for pipes, hoofprints in a ring ]
          - text: harpy
            people: true
            hd: 3
            ac: 12
            attacks: talons 2d4
            move: 20 ft, fly 50 ft
            morale: 7
            habitat: tower mountains coast ruin
            behaviour: 'Sings from across a drop: save or walk towards the song.'
            signs: [ a nest lining of plaited hair, fouled ledges ]
          - text: zealot
            hd: 3
            ac: 14
            attacks: spiked chain 1d8
            move: 40 ft
            morale: 12
            habitat: temple street prison
            behaviour: Demands a confession from each stranger, and sets the penance at once.
            signs: [ a tract pinned with a thorn, knee prints in the dust ]
          - text: man-catcher
            hd: 3
            ac: 14
            attacks: pole noose 1d6 and held
            move: 40 ft
            morale: 8
            habitat: prison street sewer coast
            behaviour: Carries a warrant with the name left blank. Never damages the goods.
            signs: [ a bill offering a reward, a filed manacle ]
          - text: centaur
            people: true
            hd: 4
            ac: 14
            attacks: lance 1d8, hooves 1d6
            move: 60 ft
            morale: 8
            habitat: plains forest
            behaviour: Knows from the stars that one of the party brings ruin, but not which.
            signs: [ blazes cut 9 ft up, a star chart traced in earth ]
          - text: serpentfolk priest
            people: true
            hd: 4
            ac: 15
            attacks: bite 1d6 and save or weakened
            move: 30 ft
            morale: 9
            mind: clever
            habitat: temple ruin desert library
            behaviour: Speaks softly of an empire that will return. Its gaze holds one listener still.
            signs: [ 'a shed skin, folded with care', wavering script in green ink ]
          - text: hedge sorcerer
            hd: 4
            ac: 11
            attacks: fire dart 2d6 at 60 ft
            move: 40 ft
            morale: 7
            mind: clever
            habitat: library laboratory tower marsh street
            behaviour: Has come to loot the books. Turns invisible once a day, to leave.
            signs: [ 'a line of salt, half swept up', pages marked with straws ]
          - text: robber knight
            hd: 5
            ac: 17
            attacks: greatsword 2d6
            move: 30 ft
            morale: 9
            habitat: barracks trophies ruin hills
            behaviour: Levies a toll by an ancient right. Yields when floored, and keeps parole.
            signs: [ a painted shield hung as a challenge, scouring sand red with rust ]
          - text: grey dwarf slaver
            people: true
            hd: 5
            ac: 17
            attacks: hammer 1d10, net
            move: 30 ft
            morale: 9
            habitat: cave prison dungeon
            behaviour: Prices each foe aloud. Can double its size for three rounds.
            signs: [ a chain's drag mark, lot numbers chalked in a row ]
          - text: minotaur
            people: true
            hd: 6
            ac: 14
            attacks: axe 2d6, gore 1d8
            move: 40 ft
            morale: 11
            habitat: dungeon ruin prison
            behaviour: Is never lost. Circles round by side ways to charge from behind.
            signs: [ horn scores at each turning, a cut length of guide thread ]
          - text: war witch
            hd: 7
            ac: 14
            attacks: lightning 3d6 at 60 ft
            move: 40 ft, fly 40 ft
            morale: 9
            mind: clever
            habitat: tower laboratory marsh mountains
            behaviour: Fights from the air. Will trade any captive for a true name.
            signs: [ a knotted wind-cord, a glassy scorch mark ]
          - text: black guardsman
            hd: 8
            ac: 18
            attacks: 2 glaive cuts 1d10
            move: 30 ft
            morale: 11
            habitat: barracks treasury temple dungeon
            behaviour: Holds to an order given long ago. Obeys anyone with the right seal.
            signs: [ a sentry's beat worn in the ground, a watchword scratched out ]
          - text: master thief
            plural: master thieves
            hd: 9
            ac: 16
            attacks: 2 knives 1d8, tripled from behind
            move: 50 ft, climb 30 ft
            morale: 7
            mind: clever
            habitat: treasury trophies tower street
            alone: true
            behaviour: Is halfway through the job, and offers a third for a diversion.
            signs: [ 'a silk line, neatly coiled', a calling card ]
          - text: usurping archmage
            hd: 12
            ac: 15
            attacks: force lance 5d6 at 90 ft
            move: 40 ft, fly 40 ft
            morale: 8
            mind: clever
            habitat: library laboratory bedroom tower
            alone: true
            behaviour: Sends an image to parley, while creeping round unseen.
            signs: [ another's name struck from a bookplate, wards in fresh chalk ]
      - sort: townsfolk
        each:
          - text: beggar
            hd: 0.5
            ac: 10
            attacks: crutch 1d4
            move: 30 ft
            morale: 4
            habitat: street
            role: beggar
            behaviour: Sees all who pass, and remembers both the generous and the cruel.
            signs: [ a chalk sign for a soft touch, a bed of sacks ]
          - text: guard
            hd: 1
            ac: 15
            attacks: halberd 1d8
            move: 30 ft
            morale: 8
            habitat: street
            role: guard
            behaviour: Asks names and business. Whistles up help before drawing steel.
            signs: [ hobnail prints in step, a chalked patrol mark ]
          - text: watchman
            hd: 1
            ac: 12
            attacks: staff 1d6
            move: 40 ft
            morale: 6
            habitat: street
            role: watchman
            behaviour: Knows everyone by name, and would rather ring the bell than fight.
            signs: [ lantern drips, a pipe knocked out on a sill ]
          - text: pickpocket
            hd: 1
            ac: 12
            attacks: razor 1d4
            move: 50 ft
            morale: 5
            habitat: street
            role: pickpocket
            behaviour: Stumbles, apologises and passes the purse on. Drops it if chased.
            signs: [ cut purse strings, an emptied wallet ]
          - text: thug
            hd: 4
            ac: 13
            attacks: sandbag 1d6 and save or stunned
            move: 40 ft
            morale: 8
            habitat: street
            role: thug
            behaviour: Blocks the way in front while a friend steps in behind.
            signs: [ a trickle of sand, a tooth in the gutter ]
          - text: thief
            hd: 5
            ac: 14
            attacks: knife 1d6, tripled from behind
            move: 40 ft, climb 20 ft
            morale: 7
            mind: clever
            habitat: street
            role: thief
            behaviour: Asks the questions, and listens for the slip in the story.
            signs: [ a wax key blank, a gang's mark low on a doorpost ]
          - text: assassin
            hd: 7
            ac: 14
            attacks: stiletto 1d6 and save or 3d6 poison
            move: 40 ft, climb 20 ft
            morale: 8
            mind: clever
            habitat: street
            role: assassin
            behaviour: Strikes once, from a crowd. Kills nobody who is not paid for.
            signs: [ a coin notched twice, a black thread tied to a latch ]
      - sort: giant
        each:
          - text: ogre
            hd: 4
            ac: 14
            attacks: club 1d10
            move: 30 ft
            morale: 9
            habitat: kitchen cave prison hills dungeon
            behaviour: Keeps captives to fatten. Believes any recipe that it is told.
            signs: [ a spit cut from a whole sapling, boots in a heap ]
          - text: troll
            hd: 6
            ac: 15
            attacks: 2 claws 1d6, bite 1d8
            move: 40 ft
            morale: 10
            habitat: cave sewer dungeon marsh
            behaviour: Regains 3 hit points a round unless burned. Lets riddlers pass.
            signs: [ 'a toll sign, misspelt', 'a severed finger, still crawling' ]
          - text: two-headed giant
            hd: 8
            ac: 15
            attacks: 2 clubs 2d6
            move: 40 ft
            morale: 9
            habitat: cave hills prison
            behaviour: Keeps one head awake. Each head is sure the other is plotting.
            signs: [ 'two heaps of bones, one tidy', 'an argument, far off' ]
          - text: crag giant
            hd: 9
            ac: 16
            attacks: boulder 3d6 at 200 ft
            move: 40 ft
            morale: 9
            habitat: mountains hills cave
            behaviour: Bowls rocks at travellers for sport, and pays up on a lost bet.
            signs: [ boulders stacked ready, a tree snapped for a toothpick ]
          - text: fen giant
            hd: 10
            ac: 15
            attacks: eel spear 3d6
            move: 40 ft, swim 30 ft
            morale: 8
            habitat: marsh coast water
            behaviour: Lies under the water, posing as an island. Collects boats.
            signs: [ an oar whittled into a spoon, a line of new round pools ]
          - text: rime giant
            hd: 11
            ac: 17
            attacks: ice axe 4d6
            move: 40 ft
            morale: 10
            mind: average
            habitat: mountains cave coast
            behaviour: Takes no harm from cold. Feasts guests for three nights, and hunts them on the fourth.
            signs: [ 'runes cut in ice, 15 ft up', frost in a huge footprint ]
          - text: furnace giant
            hd: 12
            ac: 18
            attacks: hammer 4d6
            move: 40 ft
            morale: 10
            mind: average
            habitat: cave mountains dungeon
            behaviour: Takes no harm from fire. Captures smiths alive, and trades fine blades for rare ore.
            signs: [ 'slag, still warm', a nail as long as an arm ]
          - text: cyclops
            plural: cyclopes
            hd: 13
            ac: 15
            attacks: olive trunk 4d6
            move: 40 ft
            morale: 9
            habitat: cave coast hills ruin
            behaviour: Seals its door with a boulder. Counts its sheep, but not its captives.
            signs: [ "a giant's hurdle, half woven", cheese rinds like cartwheels ]
          - text: thunder giant
            hd: 16
            ac: 18
            attacks: spear 5d6, or lightning 8d6
            move: 50 ft
            morale: 10
            mind: clever
            habitat: mountains coast ruin
            alone: true
            behaviour: Broods on an old insult from a god, and wants a message carried.
            signs: [ a name burned into rock, hair standing on end ]
          - text: chained titan
            hd: 22
            ac: 20
            attacks: 2 chains 5d6 at 30 ft
            move: 30 ft
            morale: 11
            mind: clever
            habitat: prison dungeon cave
            alone: true
            behaviour: Offers any secret of the world's making for one link broken.
            signs: [ 'a huge link, worn thin', centuries tallied with a thumbnail ]
      - sort: beast
        each:
          - text: carrion crow
            hd: 0.5
            ac: 12
            attacks: beak 1d3
            move: fly 60 ft
            morale: 5
            habitat: tower plains hills trophies
            behaviour: Goes for the eyes of the wounded. Its din draws worse things.
            signs: [ pellets full of small bones, black feathers ]
          - text: feral dog
            hd: 1
            ac: 12
            attacks: bite 1d6
            move: 50 ft
            morale: 6
            habitat: street ruin kitchen plains
            behaviour: Circles and snaps at heels. Still remembers the word "sit".
            signs: [ a chewed collar, scattered refuse ]
          - text: rock baboon
            hd: 1
            ac: 12
            attacks: bite 1d6
            move: 40 ft, climb 30 ft
            morale: 7
            habitat: ruin hills desert temple
            behaviour: Snatches packs and empties them from a height.
            signs: [ fruit rinds, 'a looted pack, out of reach' ]
          - text: giant ferret
            hd: 1
            ac: 14
            attacks: bite 1d8
            move: 50 ft
            morale: 8
            habitat: cellar bedroom forest
            behaviour: Bites and hangs on. Hides keys and rings in its bedding.
            signs: [ a musky reek, a trail of mattress stuffing ]
          - text: spitting cobra
            hd: 1
            ac: 12
            attacks: spit at 10 ft, save or blind for an hour
            move: 30 ft
            morale: 7
            habitat: desert ruin temple treasury
            behaviour: Rears and sways for one round first. Leaves alone those who back away.
            signs: [ a papery skin, looping tracks ]
          - text: wolf
            hd: 2
            ac: 12
            attacks: bite 1d6
            move: 60 ft
            morale: 7
            habitat: forest hills plains mountains
            behaviour: Runs with the quarry until one tires, then pulls that one down.
            signs: [ paw prints in single file, 'howls, answered' ]
          - text: giant bat
            hd: 2
            ac: 13
            attacks: bite 1d6
            move: fly 60 ft
            morale: 7
            habitat: cave tower ruin
            behaviour: Puts out torches with its wingbeats. A loud whistle sends it into walls.
            signs: [ heaps of sharp-smelling dung, shrill clicking ]
          - text: chained mastiff
            hd: 2
            ac: 13
            attacks: bite 1d8
            move: 40 ft
            morale: 10
            habitat: barracks prison treasury
            behaviour: Drags a broken chain, and still guards its post. Starving.
            signs: [ a chain's drag mark, a bowl licked bright ]
          - text: giant toad
            hd: 2
            ac: 12
            attacks: tongue 1d6 at 15 ft and pulled in
            move: 20 ft, leap 30 ft
            morale: 6
            habitat: marsh cellar sewer laboratory
            behaviour: Swallows anything small that moves, lanterns included.
            signs: [ a wet hollow, a coughed-up helmet ]
          - text: wild boar
            hd: 3
            ac: 13
            attacks: tusks 2d4
            move: 50 ft
            morale: 9
            habitat: forest hills marsh
            behaviour: Charges in a straight line, and cannot turn quickly.
            signs: [ rooted earth, bristles on a rubbing post ]
          - text: giant crab
            hd: 3
            ac: 17
            attacks: 2 pincers 1d8
            move: 20 ft, swim 20 ft
            morale: 8
            habitat: coast water cave
            behaviour: Wears wreckage as a disguise. Lets go only to take a bigger prize.
            signs: [ rows of sideways dents, a snipped oar ]
          - text: wall gecko
            hd: 3
            ac: 14
            attacks: bite 1d8
            move: 40 ft, climb 40 ft
            morale: 7
            habitat: tower ruin cave desert
            behaviour: Grows as long as a pony. Drops from above, and sheds its tail to escape.
            signs: [ round footprints overhead, moth wings ]
          - text: giant eagle
            hd: 4
            ac: 13
            attacks: talons 2d6
            move: fly 120 ft
            morale: 8
            habitat: mountains coast hills
            behaviour: Stoops out of the sun to knock prey off ledges.
            signs: [ a feather as long as a sword, a goat's bones on a pinnacle ]
          - text: crocodile
            hd: 4
            ac: 15
            attacks: bite 2d6 and dragged under
            move: 20 ft, swim 40 ft
            morale: 8
            habitat: water marsh sewer
            behaviour: Waits at the crossing place. A child could hold its jaws shut.
            signs: [ a mudslide at the water's edge, a lone sandal ]
          - text: dire wolf
            hd: 4
            ac: 14
            attacks: bite 2d4 and knocked down
            move: 60 ft
            morale: 8
            habitat: forest mountains barracks cave
            behaviour: Kills the mounts first, and comes back for the riders.
            signs: [ prints as wide as a plate, "a horse's thigh bone, split" ]
          - text: panther
            hd: 4
            ac: 15
            attacks: 2 claws 1d4, bite 1d8
            move: 60 ft, climb 30 ft
            morale: 7
            habitat: forest ruin trophies
            behaviour: Attacks only from behind. A mask worn backwards baffles it.
            signs: [ a carcass lodged high up, deep claw stropping ]
          - text: cockatrice
            hd: 4
            ac: 13
            attacks: peck 1d6 and save or turn to stone
            move: 30 ft, fly 40 ft
            morale: 7
            habitat: laboratory ruin plains
            behaviour: Is furious and stupid. Flees a weasel or a cock's crow.
            signs: [ stone mice, a leathery eggshell ]
          - text: lion
            hd: 5
            ac: 13
            attacks: 2 claws 1d6, bite 1d10
            move: 50 ft
            morale: 9
            habitat: plains desert hills
            behaviour: Shows itself upwind in turn, to drive prey on to the others.
            signs: [ flattened grass, vultures waiting ]
          - text: constrictor
            hd: 5
            ac: 13
            attacks: bite 1d4, then crush 2d6 a round
            move: 30 ft, swim 30 ft
            morale: 8
            habitat: marsh forest sewer temple
            behaviour: Takes one sleeper, then lies helpless for a week.
            signs: [ 'a smooth, wide furrow', a pellet of hair and buckles ]
          - text: reef shark
            hd: 5
            ac: 14
            attacks: bite 2d6
            move: swim 60 ft
            morale: 8
            habitat: water
            behaviour: Bumps once before it bites. Blood maddens it.
            signs: [ fish leaping, half a seal ]
          - text: mirror-eyed owl
            hd: 5
            ac: 14
            attacks: talons 2d6
            move: fly 80 ft
            morale: 8
            habitat: tower library forest
            behaviour: Stands tall as a door, and silent. Strikes whoever carries the light.
            signs: [ a pellet with a ring in it, down on a high ledge ]
          - text: cave bear
            hd: 6
            ac: 14
            attacks: 2 paws 1d8, bite 2d6
            move: 40 ft
            morale: 9
            habitat: cave mountains forest kitchen
            behaviour: Wants the party's food, and rears up in warning first.
            signs: [ claw marks 10 ft up, a burst honey crock ]
          - text: basilisk
            hd: 6
            ac: 16
            attacks: bite 1d10, gaze save or turn to stone
            move: 20 ft
            morale: 9
            habitat: cave dungeon desert trophies
            behaviour: Moves sluggishly, and eats its statues. Its own reflection is fatal to it.
            signs: [ a statue with bites missing, gravel droppings ]
          - text: griffin
            hd: 7
            ac: 15
            attacks: 2 claws 1d6, beak 2d8
            move: 40 ft, fly 120 ft
            morale: 8
            habitat: mountains tower hills
            behaviour: Cannot pass a horse by. Lines its nest with gold.
            signs: [ tawny fur mixed with feathers, an empty saddle ]
          - text: sabre cat
            hd: 8
            ac: 14
            attacks: 2 claws 1d8, bite 2d8
            move: 50 ft
            morale: 9
            habitat: cave hills plains
            behaviour: Bites once, then waits at a distance for the bleeding to work.
            signs: [ a skull with two neat holes, a rank spray ]
          - text: tusked mole
            hd: 9
            ac: 17
            attacks: 2 claws 2d6
            move: 20 ft, burrow 20 ft
            morale: 9
            habitat: cave cellar plains
            behaviour: Grows as big as a wagon. Bursts up under whoever treads heaviest.
            signs: [ a ridge of broken ground, a tremor ]
          - text: mammoth
            hd: 11
            ac: 15
            attacks: tusks 3d6, trample 4d6
            move: 40 ft
            morale: 8
            habitat: plains mountains
            behaviour: Makes one false charge. Remembers anyone who harms a calf.
            signs: [ trees stripped bare, hanks of red wool ]
          - text: sea serpent
            hd: 14
            ac: 17
            attacks: bite 4d6, coils crush a boat
            move: swim 60 ft
            morale: 9
            habitat: water coast
            alone: true
            behaviour: Follows the beat of oars, and loses interest in silence.
            signs: [ a wake with no ship, splintered planks ]
          - text: roc
            hd: 18
            ac: 16
            attacks: talons 5d6 and carried off
            move: fly 160 ft
            morale: 9
            habitat: mountains desert coast
            alone: true
            behaviour: Carries prey alive to its chicks. Overlooks anything smaller than a pony.
            signs: [ a shadow like a cloud's, an ox dropped from a height ]
      - sort: vermin
        each:
          - text: sewer rat
            hd: 0.5
            ac: 11
            attacks: bite 1d3
            move: 40 ft, swim 20 ft
            morale: 5
            habitat: street sewer cellar kitchen prison
            role: rat
            behaviour: Grows bold in numbers. Goes for food bags and flees fire.
            signs: [ gnawed candle ends, greasy runs along the wall ]
          - text: giant centipede
            hd: 0.5
            ac: 11
            attacks: bite 1 and save or sick for a day
            move: 30 ft, climb 30 ft
            morale: 7
            habitat: street sewer cellar crypt bedroom
            role: centipede
            behaviour: Hides in boots and bedding, and bites when squeezed.
            signs: [ a shed husk as long as an arm, a double row of pinprick tracks ]
          - text: plague rat
            hd: 0.5
            ac: 11
            attacks: bite 1d3 and save or fever
            move: 30 ft
            morale: 8
            habitat: street sewer crypt
            topic: disease
            behaviour: Staggers about in the open, too sick to be afraid.
            signs: [ dead rats with swollen necks, fleas ]
          - text: dog-sized cockroach
            hd: 0.5
            ac: 15
            attacks: bite 1d3
            move: 50 ft, climb 50 ft
            morale: 5
            habitat: street kitchen sewer cellar
            behaviour: Eats leather first. Bolts from light, over anyone in the way.
            signs: [ egg cases like purses, an oily smell ]
          - text: corpse fly
            hd: 0.5
            ac: 12
            attacks: bite 1d3
            move: fly 50 ft
            morale: 6
            habitat: street crypt prison marsh
            behaviour: Grows as big as a fist. Lays in open wounds, which must be seared.
            signs: [ a low drone, empty brown pupae ]
          - text: giant silverfish
            plural: giant silverfish
            hd: 0.5
            ac: 14
            attacks: nip 1d3
            move: 40 ft, climb 30 ft
            morale: 5
            habitat: library bedroom
            behaviour: Makes for scrolls and maps, and ruins one a round.
            signs: [ pages eaten to lace, silvery dust ]
          - text: blood moth
            hd: 0.5
            ac: 13
            attacks: proboscis 1d3 a round
            move: fly 40 ft
            morale: 8
            habitat: tower bedroom cave forest
            behaviour: Bites without being felt. Will leave a victim for a brighter lamp.
            signs: [ red-brown wing dust, a bloodless pigeon ]
          - text: lantern beetle
            hd: 1
            ac: 15
            attacks: mandibles 1d6
            move: 30 ft
            morale: 7
            habitat: cave cellar dungeon
            behaviour: Fights only if cornered. Its glands give light for three days.
            signs: [ a smear that glows, a bobbing orange light ]
          - text: giant leech
            hd: 1
            ac: 11
            attacks: bite 1d4 a round
            move: 10 ft, swim 30 ft
            morale: 10
            habitat: water marsh sewer
            behaviour: Fastens on below the waterline. Salt makes it drop off.
            signs: [ a shrivelled frog, ripples against the current ]
          - text: coin tick
            hd: 1
            ac: 16
            attacks: bite 1d4 a round
            move: 20 ft
            morale: 9
            habitat: treasury trophies crypt
            behaviour: Mimics a gold piece. Bites once it is pocketed.
            signs: [ coins that all show one face, a dried-out thief ]
          - text: soldier ant
            hd: 2
            ac: 16
            attacks: mandibles 1d8
            move: 40 ft, climb 30 ft
            morale: 12
            habitat: kitchen cave plains forest
            behaviour: Stands knee high. Ignores anyone smeared with the juice of a dead ant.
            signs: [ a line of spilt grain, a vinegar smell ]
          - text: giant wasp
            hd: 2
            ac: 14
            attacks: sting 1d6 and save or paralysed
            move: fly 60 ft
            morale: 9
            habitat: tower ruin forest
            behaviour: Carries the paralysed to its nest. Smoke makes it drowsy.
            signs: [ wood rasped pale, scraps of grey paper ]
          - text: rafter spider
            hd: 2
            ac: 13
            attacks: bite 1d6 and save or slowed
            move: 30 ft, climb 30 ft
            morale: 7
            habitat: tower library cellar forest
            behaviour: Lowers a sticky line, and reels in whoever touches it.
            signs: [ a hanging thread as thick as twine, a wrapped cat ]
          - text: rat swarm
            hd: 3
            ac: 10
            attacks: bites 1d6 to all within it
            move: 30 ft
            morale: 8
            habitat: street sewer prison kitchen
            behaviour: Pours over everything in its way. Blades do it only 1 damage.
            signs: [ bones picked white, a rising squeal ]
          - text: iron weevil
            hd: 3
            ac: 17
            attacks: bite 1d6 and ruins a metal item
            move: 30 ft
            morale: 7
            habitat: defense treasury dungeon
            behaviour: Smells steel at 60 ft, and stops to eat thrown nails.
            signs: [ hilts with no blades, pellets of rust ]
          - text: giant scorpion
            hd: 4
            ac: 17
            attacks: 2 claws 1d8, sting save or 3d6
            move: 40 ft
            morale: 10
            habitat: desert crypt ruin cave
            behaviour: Feels footsteps, but cannot find anyone who stands still.
            signs: [ a pale moulted shell, 'a low, wide burrow' ]
          - text: grave grub
            hd: 5
            ac: 12
            attacks: bite 2d6 and save or numb
            move: 20 ft, burrow 10 ft
            morale: 9
            habitat: crypt sewer cellar
            behaviour: Grows as fat as a cow. Prefers dead meat, and will follow a dragged carcass.
            signs: [ a coffin bored end to end, a slick tunnel ]
          - text: brood spider
            hd: 8
            ac: 15
            attacks: bite 2d6 and save or paralysed
            move: 40 ft, climb 40 ft
            morale: 9
            habitat: cave dungeon forest
            alone: true
            behaviour: Spills its young off its back when it is first hit.
            signs: [ cables of web, egg sacs like barrels ]
          - text: king centipede
            hd: 10
            ac: 17
            attacks: bite 3d6 and save or 3d6 poison
            move: 50 ft, climb 50 ft
            morale: 9
            habitat: sewer cave dungeon
            alone: true
            behaviour: Is 40 ft long, and each half fights on if it is cut.
            signs: [ a shed segment like a shield, a rustle that goes on too long ]
          - text: gullet worm
            hd: 15
            ac: 16
            attacks: bite 4d6, swallows on a 19 or 20
            move: 30 ft, burrow 30 ft
            morale: 10
            habitat: cave dungeon desert
            alone: true
            behaviour: Comes to any steady beat. Its gizzard is full of gems.
            signs: [ a round tunnel 10 ft wide, pebbles dancing ]
      - sort: undead
        each:
          - text: crawling hand
            hd: 0.5
            ac: 12
            attacks: throttle 1d4 a round
            move: 20 ft, climb 20 ft
            morale: 12
            mind: mindless
            habitat: library laboratory bedroom crypt
            behaviour: Keeps to its old chores, and strangles whoever interrupts.
            signs: [ fingertip tracks, a dropped thimble ]
          - text: skeleton
            hd: 1
            ac: 12
            attacks: rusty blade 1d6
            move: 40 ft
            morale: 12
            mind: mindless
            habitat: crypt barracks prison dungeon
            role: skeleton
            behaviour: Rises when the living pass. Arrows do it only 1 damage.
            signs: [ a dropped finger bone, bony footprints ]
          - text: bone hound
            hd: 1
            ac: 13
            attacks: bite 1d6
            move: 50 ft
            morale: 12
            mind: animal
            habitat: crypt ruin plains
            behaviour: Bays without a sound. Cannot help chasing a thrown bone.
            signs: [ clawed prints with no pads, a rotted leash ]
          - text: shambling corpse
            hd: 2
            ac: 11
            attacks: fists 1d8
            move: 20 ft
            morale: 12
            mind: mindless
            habitat: crypt kitchen dungeon street
            behaviour: Strikes last in every round, and follows in a straight line for ever.
            signs: [ dragging footprints, a strip of shroud ]
          - text: ghoul
            hd: 2
            ac: 13
            attacks: claws 1d6 and save or paralysed
            move: 40 ft
            morale: 9
            mind: average
            habitat: crypt sewer prison street
            behaviour: Speaks well. Trades what the dead knew for a fresher corpse.
            signs: [ bones split for marrow, a coffin lid laid as a table ]
          - text: drowned sailor
            hd: 2
            ac: 12
            attacks: boathook 1d8
            move: 20 ft, swim 30 ft
            morale: 12
            habitat: water coast cellar
            behaviour: Seeks a hand to take its place in the crew.
            signs: [ wet footprints that never dry, a knot tied in weed ]
          - text: starved prisoner
            hd: 3
            ac: 12
            attacks: manacles 1d8 and save or famished
            move: 30 ft
            morale: 11
            habitat: prison kitchen
            behaviour: Begs for bread. Crumbles if it is served a whole meal with courtesy.
            signs: [ days tallied by the thousand, tooth marks in wood ]
          - text: bog body
            hd: 3
            ac: 14
            attacks: grip 1d8 and dragged down
            move: 20 ft
            morale: 12
            habitat: marsh cellar
            behaviour: Wears the cord that strangled it, and rests if that is cut.
            signs: [ peaty handprints, a smell of tanning ]
          - text: barrow wight
            hd: 4
            ac: 15
            attacks: cold blade 1d8 and save or weakened
            move: 30 ft
            morale: 11
            mind: average
            habitat: crypt hills treasury
            behaviour: Knows each coin of its grave goods. Only silver or magic hurts it.
            signs: [ an old coin set out as bait, frost on a lintel ]
          - text: headless sentry
            hd: 4
            ac: 16
            attacks: poleaxe 1d10
            move: 30 ft
            morale: 12
            habitat: barracks prison ruin
            behaviour: Is guided by its head, on a shelf nearby. Cover that and it is blind.
            signs: [ 'an empty helmet, polished', a hoarse challenge ]
          - text: embalmed priest
            hd: 5
            ac: 16
            attacks: touch 1d12, which rest will not heal
            move: 20 ft
            morale: 12
            mind: average
            habitat: crypt temple desert trophies
            behaviour: Fears fire, and obeys whoever holds the jar with its heart.
            signs: [ resin-stained linen, fresh offerings at a dead shrine ]
          - text: bone heap
            hd: 6
            ac: 14
            attacks: 3 limbs 1d8
            move: 20 ft
            morale: 12
            mind: mindless
            habitat: crypt dungeon prison
            behaviour: Adds each kill to itself, and re-forms in an hour unless scattered.
            signs: [ graves with no bones in them, a dry clatter ]
          - text: revenant
            hd: 7
            ac: 14
            attacks: grip 2d8
            move: 40 ft
            morale: 12
            mind: average
            habitat: street ruin crypt plains
            alone: true
            behaviour: Hunts its murderer, and asks everyone it meets for the way.
            signs: [ one name scratched again and again, grave earth ]
          - text: feasting corpse
            hd: 7
            ac: 12
            attacks: carving knife 2d6
            move: 20 ft
            morale: 11
            mind: average
            habitat: kitchen wine-cellar
            behaviour: Bids all sit and eat. Whoever does must save or never wish to rise.
            signs: [ place cards with the party's names, chewed food that fell straight through ]
          - text: plague bearer
            hd: 8
            ac: 13
            attacks: embrace 2d6 and save or fever
            move: 30 ft
            morale: 12
            habitat: street crypt sewer
            topic: disease
            behaviour: Knocks at doors and asks to be nursed.
            signs: [ a cross daubed on a door, withered posies ]
          - text: oath-broken knight
            hd: 10
            ac: 19
            attacks: black sword 3d6
            move: 30 ft
            morale: 12
            mind: average
            habitat: crypt barracks ruin
            alone: true
            behaviour: Salutes before it fights. Falls to dust if another fulfils its vow.
            signs: [ a device gouged from a shield, 'a vigil candle, burning cold' ]
          - text: ossuary colossus
            plural: ossuary colossi
            hd: 13
            ac: 17
            attacks: 2 fists 3d6
            move: 30 ft
            morale: 12
            mind: mindless
            habitat: crypt temple
            alone: true
            behaviour: Is built of a thousand skeletons. One gilded skull holds it together.
            signs: [ emptied niches, a rain of teeth ]
          - text: mummy king
            hd: 15
            ac: 18
            attacks: sceptre 4d6, sandstorm 3d6 to all
            move: 30 ft
            morale: 11
            mind: clever
            habitat: crypt desert temple
            alone: true
            behaviour: Believes that it still reigns. Accepts tribute, and gives orders.
            signs: [ a decree in a dead script, drifts of sand where no wind blows ]
          - text: lich
            hd: 18
            ac: 19
            attacks: touch 3d6 and paralysed, or death ray 8d6
            move: 30 ft
            morale: 10
            mind: clever
            habitat: crypt library laboratory
            alone: true
            behaviour: Resents interruption. Returns in a week unless its soul jar is broken.
            signs: [ fresh notes in an antique hand, dead flies in a ring ]
          - text: barrow emperor
            hd: 23
            ac: 21
            attacks: 2 sword cuts 5d6
            move: 40 ft
            morale: 12
            mind: clever
            habitat: crypt ruin
            alone: true
            behaviour: Raises all that it kills to serve it. Cannot refuse a formal challenge.
            signs: [ graves opened in rank order, a muster roll that names the party ]
      - sort: spirit
        each:
          - text: corpse candle
            hd: 1
            ac: 16
            attacks: chill 1d4
            move: fly 40 ft
            morale: 7
            mind: dim
            habitat: marsh crypt
            behaviour: Poses as a friend's lantern, on the far side of a drop.
            signs: [ a light that casts no shadows, footprints that end at an edge ]
          - text: poltergeist
            hd: 2
            ac: 16
            attacks: thrown object 1d6 at 30 ft
            move: fly 30 ft
            morale: 9
            mind: dim
            habitat: kitchen library bedroom tower crypt
            behaviour: Is invisible. Throws tantrums, but settles for a lullaby.
            signs: [ things stacked in a teetering pile, rapping ]
          - text: stray shadow
            hd: 2
            ac: 13
            attacks: touch 1d4 and save or weakened
            move: 40 ft
            morale: 10
            mind: dim
            habitat: dungeon crypt street
            behaviour: Wants a body to follow. Helpless in total darkness.
            signs: [ one shadow too many, a dimming flame ]
          - text: weeping nurse
            hd: 3
            ac: 14
            attacks: cold hands 1d6 and save or sleep
            move: fly 30 ft
            morale: 9
            habitat: bedroom crypt ruin
            behaviour: Takes the smallest of the party for her lost charge. Only magic hurts her.
            signs: [ 'a blanket, turned down', humming ]
          - text: ghost
            hd: 4
            ac: 16
            attacks: touch 1d8 and save or flee
            move: fly 30 ft
            morale: 10
            habitat: crypt tower prison ruin
            role: ghost
            alone: true
            behaviour: Is hurt only by silver or magic. Rests once {its bones are buried|its killer is named|its last letter is delivered|its ring is given back}.
            signs: [ a plea written in the dust, breath that fogs ]
          - text: churchyard grim
            hd: 4
            ac: 14
            attacks: bite 2d4
            move: 60 ft
            morale: 11
            mind: dim
            habitat: crypt temple hills
            behaviour: Appears as a black hound. Lets mourners by, and hunts whoever robs a grave.
            signs: [ scorched paw prints, a bell tolling once ]
          - text: river bride
            hd: 5
            ac: 14
            attacks: kiss, save or drown 2d6 a round
            move: 30 ft, swim 60 ft
            morale: 8
            habitat: water marsh coast
            alone: true
            behaviour: Asks for help with her hair. Must serve whoever takes her comb.
            signs: [ a garland floating upstream, long green hairs ]
          - text: lamplighter's shade
            hd: 5
            ac: 15
            attacks: cold flame 2d6
            move: fly 40 ft
            morale: 9
            habitat: tower street
            behaviour: Makes its nightly round, and harms only those who put out a light.
            signs: [ blue flames in dry lamps, a ladder's scrape ]
          - text: wraith
            hd: 6
            ac: 16
            attacks: touch 2d6 and save or age ten years
            move: fly 60 ft
            morale: 11
            habitat: crypt dungeon ruin
            behaviour: Is hurt only by magic. Cannot cross salt or bear the sun.
            signs: [ a trail of blackened moss, a holy sign turned to the wall ]
          - text: banshee
            hd: 8
            ac: 17
            attacks: wail 4d6 to all who hear, once
            move: fly 50 ft
            morale: 10
            habitat: crypt ruin hills marsh
            alone: true
            behaviour: Names one listener as next to die. Falls silent if another mourns.
            signs: [ 'a bloody shirt, laid out washed', cracked glass ]
          - text: green warden
            hd: 12
            ac: 17
            attacks: 2 boughs 3d6
            move: 20 ft
            morale: 10
            habitat: forest
            alone: true
            behaviour: Passes for an oak until it walks. Tries axe-bearers at very great length.
            signs: [ a tree-sized hole, a path newly closed with thorns ]
          - text: pale huntsman
            hd: 14
            ac: 18
            attacks: spear 4d6
            move: fly 90 ft
            morale: 11
            mind: clever
            habitat: crypt forest plains hills
            alone: true
            behaviour: Gives its quarry an hour's start. Rewards any who last until dawn.
            signs: [ 'a horn, high overhead', a mark of ash on one pack ]
          - text: choir of the walled-up
            plural: choirs of the walled-up
            hd: 17
            ac: 18
            attacks: dirge 4d6 to all within 30 ft
            move: 20 ft, through stone
            morale: 12
            habitat: crypt temple prison
            alone: true
            behaviour: Shows as faces in the masonry. A face falls silent when called by its name.
            signs: [ names scratched from the inside, weeping mortar ]
      - sort: construct
        each:
          - text: biting book
            hd: 0.5
            ac: 12
            attacks: snap 1d4
            move: fly 30 ft
            morale: 12
            habitat: library
            behaviour: Mobs anyone who speaks above a whisper.
            signs: [ loose leaves, a snapped shelf chain ]
          - text: wax servant
            hd: 1
            ac: 10
            attacks: candlestick 1d6
            move: 30 ft
            morale: 12
            habitat: kitchen bedroom tower
            behaviour: Takes cloaks and weapons from guests, by force if need be. Melts easily.
            signs: [ wax drips in a line, a place freshly laid ]
          - text: homunculus
            plural: homunculi
            hd: 1
            ac: 13
            attacks: bite 1d3 and save or sleep
            move: 20 ft, fly 40 ft
            morale: 7
            mind: average
            habitat: laboratory library
            behaviour: Carries on its maker's work, and needs a spoonful of blood a day.
            signs: [ tiny inky handprints, a jar opened from inside ]
          - text: clockwork beetle
            hd: 1
            ac: 16
            attacks: shears 1d6
            move: 30 ft, climb 20 ft
            morale: 12
            habitat: laboratory tower treasury
            behaviour: Harvests buckles for spare parts. Runs down in ten rounds unless wound.
            signs: [ a tiny cog, ticking ]
          - text: dancing sword
            hd: 2
            ac: 16
            attacks: slash 1d8
            move: fly 40 ft
            morale: 12
            habitat: defense trophies
            behaviour: Duels one foe at a time, and stops at first blood if saluted.
            signs: [ an empty scabbard, level nicks in the walls ]
          - text: clay soldier
            hd: 2
            ac: 14
            attacks: bronze spear 1d8
            move: 30 ft
            morale: 12
            habitat: crypt barracks temple
            behaviour: Keeps formation whatever happens. Water softens it.
            signs: [ red dust in marching files, a row of empty plinths ]
          - text: scarecrow
            hd: 2
            ac: 11
            attacks: sickle 1d6 and save or frozen with fear
            move: 30 ft
            morale: 12
            habitat: plains hills
            behaviour: Moves only when nobody is looking. Burns well.
            signs: [ a bare pole, a trail of straw ]
          - text: walking cauldron
            hd: 3
            ac: 17
            attacks: scalding slop 1d8 at 10 ft
            move: 30 ft
            morale: 12
            habitat: kitchen laboratory
            behaviour: Hunts for ingredients. Stands still once it is full.
            signs: [ three-footed tracks, splashes of stew ]
          - text: empty armour
            plural: suits of empty armour
            hd: 3
            ac: 17
            attacks: mace 1d8
            move: 20 ft
            morale: 12
            habitat: barracks trophies treasury tower
            behaviour: Stands aside for anyone in the livery of the house.
            signs: [ a dropped rivet, a stand with nothing on it ]
          - text: stuffed tiger
            hd: 4
            ac: 12
            attacks: 2 claws 1d6, bite 1d8
            move: 40 ft
            morale: 12
            habitat: trophies bedroom
            behaviour: Re-enacts its last hunt. Collapses if the belly seam is cut.
            signs: [ a trail of sawdust, a glass eye ]
          - text: gargoyle
            hd: 4
            ac: 16
            attacks: 2 claws 1d6
            move: 30 ft, fly 50 ft
            morale: 11
            mind: dim
            habitat: tower temple ruin
            behaviour: Poses as carving, then drops foes from a height. Loves gossip.
            signs: [ a clean patch on a ledge, stone grit ]
          - text: iron turnkey
            hd: 5
            ac: 17
            attacks: key flail 1d10 and shackled
            move: 30 ft
            morale: 12
            habitat: prison treasury
            behaviour: Locks up anyone found loose. Its fingers are keys.
            signs: [ drops of oil, every door locked behind it ]
          - text: glass sentinel
            hd: 6
            ac: 15
            attacks: 2 shard arms 1d10
            move: 40 ft
            morale: 12
            habitat: laboratory library treasury
            behaviour: Is nearly invisible, and turns spells back. Hammers do it double damage.
            signs: [ a rainbow on the wall, fine scratches underfoot ]
          - text: four-poster prowler
            hd: 6
            ac: 13
            attacks: 2 posts 1d8, or smother 2d6
            move: 30 ft
            morale: 12
            habitat: bedroom
            behaviour: Tucks in anyone up after dark, and holds them until morning.
            signs: [ a trail of feathers, castor marks ]
          - text: temple lion
            hd: 7
            ac: 18
            attacks: bite 2d6, paw 1d10
            move: 40 ft
            morale: 12
            habitat: temple ruin crypt
            behaviour: Is carved of jade. Lets the barefoot pass.
            signs: [ an empty pedestal, cracked paving ]
          - text: walking ballista
            hd: 7
            ac: 16
            attacks: bolt 3d6 at 200 ft
            move: 20 ft
            morale: 12
            habitat: defense barracks tower
            behaviour: Takes a round to reload, and cannot aim within 10 ft.
            signs: [ a bolt sunk in stone, a ratchet's clack ]
          - text: index keeper
            hd: 8
            ac: 16
            attacks: 4 long arms 1d8
            move: 30 ft, climb 30 ft
            morale: 12
            mind: average
            habitat: library trophies
            behaviour: Files intruders under their trade. Fetches anything asked for by shelf mark.
            signs: [ labels on dead mice, a card that describes the party ]
          - text: stitched hulk
            hd: 9
            ac: 12
            attacks: 2 fists 2d8
            move: 30 ft
            morale: 11
            mind: dim
            habitat: laboratory prison
            alone: true
            behaviour: Is healed by lightning. Weeps at music, and wants a name.
            signs: [ a snapped suture, flowers picked and crushed ]
          - text: granite porter
            hd: 12
            ac: 18
            attacks: 2 fists 3d6
            move: 20 ft
            morale: 12
            habitat: dungeon treasury temple
            alone: true
            behaviour: Carries intruders outside, and kills those who return. Halts if its brow rune is erased.
            signs: [ square footprints, a doorway worn wider ]
          - text: brazen bull
            hd: 14
            ac: 19
            attacks: gore 4d6, fire 4d6 in a 30 ft cone
            move: 40 ft
            morale: 12
            habitat: temple dungeon
            alone: true
            behaviour: Must stoke its furnace hourly. A barrel of water stalls it.
            signs: [ cinders, scorched hoofprints ]
          - text: living orrery
            hd: 17
            ac: 19
            attacks: 4 planets 2d10 at 20 ft
            move: fly 20 ft
            morale: 12
            habitat: tower library laboratory
            alone: true
            behaviour: Foresees each blow unless the attacker acts on a coin toss.
            signs: [ circular grooves, a compass spinning ]
          - text: siege colossus
            plural: siege colossi
            hd: 21
            ac: 21
            attacks: 2 rams 6d6
            move: 30 ft
            morale: 12
            habitat: ruin barracks dungeon plains
            alone: true
            behaviour: Fights a war long over. A hatch in its heel leads to the helm.
            signs: [ a wall walked through, a rivet as big as a loaf ]
      - sort: abomination
        each:
          - text: vat spawn
            plural: vat spawn
            hd: 0.5
            ac: 10
            attacks: gums 1d4
            move: 20 ft
            morale: 8
            habitat: laboratory sewer
            behaviour: Is half made. Copies whatever it sees done, violence included.
            signs: [ a trail of brine, a broken jar ]
          - text: eye cluster
            hd: 1
            ac: 11
            attacks: stare, save or lose a turn
            move: fly 20 ft
            morale: 6
            habitat: library laboratory dungeon
            behaviour: Shares all that it sees with something deeper down. Smoke blinds it.
            signs: [ a trail of tears, a shed lash like a quill ]
          - text: hand-spider
            hd: 1
            ac: 13
            attacks: pinch 1d6
            move: 40 ft, climb 40 ft
            morale: 7
            habitat: tower bedroom prison
            behaviour: Has eight hands, joined at the wrist. Unbuckles armour in mid-fight.
            signs: [ handprints overhead, knots undone ]
          - text: pig-faced failure
            hd: 2
            ac: 12
            attacks: cleaver 1d8
            move: 30 ft
            morale: 7
            habitat: kitchen laboratory cellar
            behaviour: Was a person once, and follows anyone who promises a cure.
            signs: [ a mirror turned to the wall, 'a name, practised in chalk' ]
          - text: ink horror
            hd: 3
            ac: 13
            attacks: lash 1d8 and save or forget a spell
            move: 30 ft
            morale: 9
            habitat: library
            behaviour: Drinks writing, and speaks only in what it has drunk.
            signs: [ blank pages, black footprints that spell words ]
          - text: tongue-thief
            hd: 3
            ac: 14
            attacks: barb 1d6 and save or mute for a day
            move: 30 ft, climb 30 ft
            morale: 7
            habitat: prison dungeon street
            behaviour: Calls for help in the voices that it has stolen.
            signs: [ 'the same cry, exactly repeated', a thread of spittle ]
          - text: rat king
            hd: 4
            ac: 12
            attacks: bites 2d6
            move: 20 ft
            morale: 9
            mind: clever
            habitat: sewer cellar street
            alone: true
            behaviour: Is forty rats with knotted tails and one mind. Sells the secrets of kitchens.
            signs: [ crumbs laid out as tribute, rats marching in file ]
          - text: mouthing mass
            hd: 5
            ac: 11
            attacks: 4 bites 1d4
            move: 10 ft
            morale: 11
            habitat: laboratory dungeon cellar
            behaviour: 'Babbles without pause: save or strike at random. One mouth tells the truth.'
            signs: [ loose teeth, a murmur like a crowd ]
          - text: manticore
            hd: 6
            ac: 15
            attacks: bite 2d6, or 3 tail spikes 1d6
            move: 40 ft, fly 60 ft
            morale: 9
            mind: average
            habitat: mountains desert ruin trophies
            behaviour: Converses politely while it gets the range. Has twelve spikes.
            signs: [ a spike driven into stone, 'clothes, but no bones' ]
          - text: gorgon
            hd: 7
            ac: 13
            attacks: snakes 1d8, gaze save or turn to stone
            move: 30 ft
            morale: 9
            mind: clever
            habitat: temple ruin trophies
            alone: true
            behaviour: Goes veiled and longs for talk. Unveils at the first insult.
            signs: [ a statue with its face chiselled kinder, smashed mirrors ]
          - text: hydra
            hd: 8
            ac: 15
            attacks: 5 bites 1d8
            move: 20 ft, swim 30 ft
            morale: 10
            mind: animal
            habitat: marsh cave water sewer
            alone: true
            behaviour: Grows two heads for each one cut off, unless the stump is burned.
            signs: [ five bites from one carcass, a withered head ]
          - text: runaway leaven
            hd: 8
            ac: 10
            attacks: engulf 3d6
            move: 20 ft
            morale: 12
            mind: mindless
            habitat: kitchen laboratory
            behaviour: Is dough that has risen for years. Salt halts it, and fire bakes it solid.
            signs: [ 'a sour, beery smell', a door bulging outward ]
          - text: chimera
            hd: 9
            ac: 15
            attacks: bite 2d6, horns 1d8, fire 3d6
            move: 40 ft, fly 50 ft
            morale: 9
            habitat: mountains laboratory ruin
            alone: true
            behaviour: Has three heads, which quarrel over any food thrown between them.
            signs: [ 'paw prints before, hoofprints behind', scorched fur ]
          - text: sphinx
            hd: 10
            ac: 18
            attacks: 2 paws 2d8
            move: 50 ft, fly 80 ft
            morale: 10
            mind: clever
            habitat: desert library temple
            alone: true
            behaviour: Lets pass those who answer its riddle, or tell it a new one.
            signs: [ 'wrong answers, neatly listed', skulls in a row ]
          - text: trophy-wall amalgam
            hd: 10
            ac: 15
            attacks: antlers 2d8, 2 bites 1d10
            move: 40 ft
            morale: 10
            habitat: trophies tower
            behaviour: Bears twenty mounted heads on one body. Goes first for anyone in fur.
            signs: [ bare plaques, mismatched tracks ]
          - text: memory eel
            hd: 11
            ac: 16
            attacks: bite 3d6 and save or forget the day
            move: 10 ft, swim 60 ft
            morale: 9
            mind: clever
            habitat: water sewer
            alone: true
            behaviour: Knows all that its victims knew, and greets the party as old friends.
            signs: [ a note in one's own writing, a wanderer with no name ]
          - text: hundred-armed gaoler
            hd: 16
            ac: 17
            attacks: 6 grabs 2d6
            move: 30 ft
            morale: 11
            habitat: prison dungeon
            alone: true
            behaviour: Must always hold a hundred things. Drops one to take any gift.
            signs: [ handprints on every surface, bars polished by gripping ]
          - text: mother of monsters
            hd: 19
            ac: 17
            attacks: 3 tentacles 3d8
            move: 10 ft
            morale: 11
            mind: clever
            habitat: cave laboratory sewer
            alone: true
            behaviour: Bears a 2 HD horror each round. Spares those who praise her children.
            signs: [ cauls like wet sails, no two tracks alike ]
          - text: kraken
            hd: 24
            ac: 19
            attacks: 6 arms 3d6, beak 6d6
            move: 10 ft, swim 60 ft
            morale: 10
            mind: clever
            habitat: water coast
            alone: true
            behaviour: Takes one ship in ten as rent, and keeps careful count.
            signs: [ sucker scars as wide as shields, figureheads set in a row ]
      - sort: fungus
        each:
          - text: walking puffball
            hd: 0.5
            ac: 10
            attacks: burst, save or cough for a round
            move: 20 ft
            morale: 12
            habitat: cellar cave forest
            behaviour: Waddles towards warmth, and bursts when struck.
            signs: [ rings of brown dust, round dents in the soil ]
          - text: screaming morel
            hd: 0.5
            ac: 11
            attacks: shriek 1d3 to all within 10 ft
            move: 5 ft
            morale: 12
            habitat: cellar cave dungeon
            behaviour: Screams at light, which brings the neighbours. A hood quiets it.
            signs: [ a faint whistle, scraps of wax earplug ]
          - text: capling
            hd: 1
            ac: 12
            attacks: thorn spear 1d6
            move: 20 ft
            morale: 8
            mind: average
            habitat: cellar cave forest
            behaviour: Talks by spores. Lets anyone pass who brings a corpse for the beds.
            signs: [ compost in tidy rows, a knee-high fence ]
          - text: ink-cap stalker
            hd: 1
            ac: 11
            attacks: squirt 1d4 and save or blind for a round
            move: 30 ft
            morale: 12
            habitat: cellar library marsh
            behaviour: Walks on stilts of stalk, and melts to ink when killed.
            signs: [ black drips, 'small, deep holes in pairs' ]
          - text: choking mould
            plural: patches of choking mould
            hd: 2
            ac: 10
            attacks: spores 1d6 and save or choke
            move: none
            morale: 12
            habitat: cellar kitchen crypt street sewer
            behaviour: Looks like gold dust. Only fire harms it.
            signs: [ a furred yellow rat, a musty tickle in the throat ]
          - text: spore-ridden corpse
            hd: 2
            ac: 11
            attacks: fists 1d8
            move: 20 ft
            morale: 12
            habitat: cellar crypt cave
            behaviour: Climbs as high as it can, then bursts over those below.
            signs: [ white threads in a footprint, a boot full of toadstools ]
          - text: frost mould
            plural: patches of frost mould
            hd: 3
            ac: 10
            attacks: cold 1d8 to all within 5 ft
            move: 5 ft
            morale: 12
            habitat: cellar cave street
            behaviour: Feeds on heat, and doubles in size near flame. Cold kills it.
            signs: [ a torch frozen in mid-burn, brown rime ]
          - text: lash fungus
            plural: lash fungi
            hd: 3
            ac: 13
            attacks: 2 tendrils 1d6, which rot leather
            move: 10 ft
            morale: 12
            habitat: cellar cave sewer
            behaviour: Stands among harmless toadstools. Vinegar makes it shrink away.
            signs: [ rotted straps, whip marks in the soil ]
          - text: bracket brute
            hd: 5
            ac: 16
            attacks: slam 2d6
            move: 20 ft
            morale: 12
            habitat: cellar forest ruin
            behaviour: Is plated with shelf fungus. Eats timber, starting with shields and doors.
            signs: [ beams chewed to sponge, woody scales ]
          - text: dreamcap matron
            hd: 7
            ac: 13
            attacks: spores 2d6 and save or sleep
            move: 10 ft
            morale: 10
            mind: clever
            habitat: cellar cave
            alone: true
            behaviour: Shows sleepers their dearest wish while it takes root in them.
            signs: [ a smiling skeleton, a scent of home ]
          - text: rot sovereign
            hd: 13
            ac: 15
            attacks: 4 roots 2d8 from any surface
            move: none
            morale: 12
            mind: clever
            habitat: cellar cave forest
            alone: true
            behaviour: Has the whole chamber for a body. Speaks through the dead that it has eaten.
            signs: [ threads that pulse, toadstools grown into words ]
      - sort: lurker
        each:
          - text: dripping slime
            hd: 1
            ac: 10
            attacks: drip 1d6 a round until scraped off
            move: 5 ft
            morale: 12
            mind: mindless
            habitat: cellar sewer street dungeon
            behaviour: Falls on those who pass beneath. Fire or sunlight kills it.
            signs: [ 'a clean, pitted patch below', a green stain overhead ]
          - text: false stalactite
            hd: 1
            ac: 16
            attacks: drop 2d6, once
            move: 5 ft
            morale: 10
            habitat: cave
            behaviour: Drops point first, then takes an hour to climb back.
            signs: [ a ring of chipped rock, a helmet with one hole ]
          - text: strangling curtain
            hd: 2
            ac: 12
            attacks: wrap 1d6 a round
            move: 10 ft
            morale: 9
            habitat: bedroom library temple street
            behaviour: Shares any blow struck at it with the one it has wrapped.
            signs: [ cloth stirring with no draught, shoes beneath a hanging ]
          - text: puddle slime
            hd: 3
            ac: 11
            attacks: acid 1d8, which eats metal
            move: 10 ft
            morale: 12
            mind: mindless
            habitat: sewer cellar street laboratory
            behaviour: Passes for standing water. Cannot cross lime or ash.
            signs: [ a puddle on a slope, etched stone ]
          - text: false chest
            hd: 4
            ac: 15
            attacks: bite 2d6 and stuck fast
            move: 10 ft
            morale: 9
            mind: dim
            habitat: treasury bedroom street dungeon
            behaviour: Will gossip once fed. Its glue melts in spirits.
            signs: [ drool under a lid, drag marks with no footprints ]
          - text: false door
            hd: 5
            ac: 16
            attacks: slam 2d6 and swallowed
            move: 5 ft
            morale: 10
            habitat: dungeon tower street
            alone: true
            behaviour: Covers a real doorway. Flinches if it is knocked on.
            signs: [ a warm handle, hinges on both sides ]
          - text: midden-eater
            hd: 6
            ac: 15
            attacks: 2 tentacles 1d8, bite 1d10
            move: 20 ft
            morale: 9
            mind: dim
            habitat: sewer street kitchen cellar
            behaviour: Lies under refuse with one eye out. Guards whoever feeds it daily.
            signs: [ a heap that breathes, a lane oddly free of rubbish ]
          - text: ceiling lurker
            hd: 7
            ac: 14
            attacks: smother 2d6 a round
            move: 5 ft, fly 30 ft
            morale: 10
            habitat: cave dungeon street
            alone: true
            behaviour: Drops like a blanket on all in a 10 ft square. Smoke dislodges it.
            signs: [ a ceiling with no cobwebs, buckles in a heap ]
          - text: floor lurker
            hd: 9
            ac: 16
            attacks: crush 3d6 a round
            move: 10 ft
            morale: 10
            habitat: dungeon treasury street
            alone: true
            behaviour: Shows a lump like a casket, and folds up round whoever comes for it.
            signs: [ paving with no dust in the joints, a floor that gives ]
          - text: tar slime
            hd: 10
            ac: 12
            attacks: acid 3d8
            move: 20 ft, climb 20 ft
            morale: 12
            mind: mindless
            habitat: sewer cave dungeon street
            behaviour: Splits in two under a blade. Burns fiercely.
            signs: [ a passage scoured clean, a reek of pitch ]
          - text: false cottage
            hd: 16
            ac: 16
            attacks: tongue 3d6 at 30 ft, then digest 4d6
            move: 10 ft
            morale: 10
            mind: dim
            habitat: street forest ruin cave
            alone: true
            behaviour: Shows a lit window and smells of baking. The door is its mouth.
            signs: [ a path that tracks only enter, smoke with no heat ]
      - sort: impostor
        each:
          - text: changeling
            hd: 1
            ac: 12
            attacks: bite 1d4 and save or befriend it
            move: 40 ft
            morale: 6
            habitat: street forest bedroom
            behaviour: Seems a lost child. Iron burns it, and it laughs at funerals.
            signs: [ soured milk, a doll of twigs ]
          - text: skulker
            hd: 2
            ac: 13
            attacks: knife 1d6, tripled from behind
            move: 40 ft
            morale: 5
            mind: average
            habitat: street sewer ruin
            behaviour: Takes the colour of the wall. Kills only sleepers and stragglers.
            signs: [ 'a bare footprint, half wiped', clothes hidden in a drain ]
          - text: wererat
            hd: 3
            ac: 13
            attacks: bite 1d4, short sword 1d6
            move: 40 ft
            morale: 7
            habitat: street sewer cellar
            behaviour: Is hurt only by silver. Keeps a bolt-hole in every room.
            signs: [ a coat left by a rat hole, a gnawed pipe stem ]
          - text: face-stealer
            hd: 4
            ac: 14
            attacks: fists 1d12
            move: 40 ft
            morale: 8
            habitat: street prison bedroom
            behaviour: Takes the shape of one who strays. Knows their voice, but not their past.
            signs: [ a signature practised fifty times, a peel of clear skin ]
          - text: werewolf
            hd: 5
            ac: 14
            attacks: bite 2d6
            move: 60 ft
            morale: 8
            mind: average
            habitat: street forest hills
            behaviour: Is hurt only by silver. By day, begs to be locked up.
            signs: [ burst seams, bare footprints that grow claws ]
          - text: fox spirit
            hd: 5
            ac: 15
            attacks: bite 1d6, or foxfire 2d6 at 30 ft
            move: 60 ft
            morale: 6
            habitat: street forest temple
            alone: true
            behaviour: Pays in gold that turns to leaves. Its shadow shows a tail.
            signs: [ a purse of dry leaves, dogs that will not settle ]
          - text: worm-that-walks
            plural: worms-that-walk
            hd: 6
            ac: 12
            attacks: embrace 2d6
            move: 30 ft
            morale: 9
            habitat: street crypt library
            alone: true
            behaviour: Is a robe full of worms, behind a wax mask. Falls apart to escape.
            signs: [ a worm in a glove, heavy perfume over wet earth ]
          - text: night hag
            hd: 8
            ac: 16
            attacks: nails 2d6 and save or nightmares
            move: 40 ft
            morale: 8
            habitat: street marsh kitchen bedroom
            alone: true
            behaviour: Seems a kindly herbalist. Keeps the letter of every bargain.
            signs: [ a knot of stolen hair, a contract on birch bark ]
          - text: vampire
            hd: 9
            ac: 17
            attacks: bite 1d10 and save or enthralled
            move: 40 ft, fly 60 ft
            morale: 10
            habitat: street crypt bedroom
            alone: true
            behaviour: Flees as mist to its coffin. Must be invited in; sunlight destroys it.
            signs: [ a covered mirror, a pinch of foreign soil ]
          - text: rakshasa
            hd: 10
            ac: 19
            attacks: 2 claws 2d6, illusions
            move: 50 ft
            morale: 9
            habitat: street temple ruin
            alone: true
            behaviour: Poses as a generous host, but is a tiger-demon. Only blessed weapons hurt it.
            signs: [ a handprint with the thumb reversed, an orange hair on silk ]
          - text: vampire matriarch
            plural: vampire matriarchs
            hd: 15
            ac: 19
            attacks: bite 3d6, gaze save or obey
            move: 50 ft, fly 80 ft
            morale: 10
            habitat: street crypt
            alone: true
            behaviour: Owns the deeds to every house nearby, so needs no invitation.
            signs: [ 'a rent book, three centuries in one hand', 'pale, contented servants' ]
      - sort: otherworldly
        each:
          - text: cinder mite
            hd: 0.5
            ac: 13
            attacks: spark 1d4
            move: 30 ft, climb 30 ft
            morale: 8
            mind: animal
            habitat: portal kitchen laboratory
            behaviour: Nests in lanterns and eats the oil. A cup of water kills it.
            signs: [ pinhole burns, a hearth warm without fuel ]
          - text: imp
            hd: 1
            ac: 15
            attacks: sting 1d4 and save or itch
            move: 20 ft, fly 50 ft
            morale: 6
            mind: clever
            habitat: portal library laboratory
            behaviour: Offers excellent advice, free for the first week.
            signs: [ a contract with the name blank, a whiff of sulphur ]
          - text: mirror walker
            hd: 2
            ac: 14
            attacks: shard 1d8
            move: 40 ft
            morale: 8
            habitat: portal bedroom
            behaviour: Steps from any reflection, and wants to trade places.
            signs: [ writing that runs backwards, a reflection that lags ]
          - text: star-jelly drifter
            hd: 2
            ac: 11
            attacks: tendrils 1d6 and save or float
            move: fly 20 ft
            morale: 8
            mind: animal
            habitat: portal tower
            behaviour: Lifts prey to the ceiling, then lets it drop.
            signs: [ small things stuck overhead, 'cold, glowing slime' ]
          - text: hell hound
            hd: 3
            ac: 15
            attacks: bite 1d6, fire 2d6 at 10 ft
            move: 50 ft
            morale: 9
            mind: dim
            habitat: portal barracks dungeon
            behaviour: Tracks oath-breakers by scent, and sees the invisible.
            signs: [ charred paw prints, a half-melted collar ]
          - text: grey surveyor
            hd: 4
            ac: 15
            attacks: measuring rod 1d10 and save or shrink
            move: 40 ft
            morale: 9
            mind: clever
            habitat: portal library ruin
            behaviour: Is measuring this world for its new owners. Yields to paperwork.
            signs: [ pegs and silver string, numbers on everything ]
          - text: corner hound
            hd: 5
            ac: 16
            attacks: bite 2d6
            move: 50 ft, and between corners
            morale: 9
            mind: dim
            habitat: portal dungeon
            behaviour: Comes out of any sharp angle. Cannot enter a circle.
            signs: [ blue ichor in a corner, corners plastered round ]
          - text: living whirlwind
            hd: 6
            ac: 17
            attacks: buffet 2d8 and thrown 10 ft
            move: fly 90 ft
            morale: 10
            mind: dim
            habitat: portal tower desert mountains
            behaviour: Is bound here, and hates it. Leaves if the binding mark is broken.
            signs: [ dust swept into spirals, popping ears ]
          - text: salamander
            hd: 7
            ac: 16
            attacks: spear 2d6, heat 1d6 to all adjacent
            move: 30 ft
            morale: 9
            habitat: portal kitchen cave
            behaviour: Shivers in this world, and will pay in rubies for fuel.
            signs: [ a glazed track, charcoal stacked like bread ]
          - text: walking wave
            hd: 8
            ac: 16
            attacks: slam 3d6 and save or engulfed
            move: 20 ft, swim 60 ft
            morale: 10
            mind: dim
            habitat: portal water cellar
            behaviour: Seeks the way to the sea, and drowns whatever delays it.
            signs: [ a tide line on the walls, a stranded fish of no known kind ]
          - text: bailiff devil
            hd: 9
            ac: 18
            attacks: 2 hooks 2d6
            move: 40 ft, fly 50 ft
            morale: 10
            mind: clever
            habitat: portal prison treasury
            behaviour: Has come for a soul. Accepts a substitute, or a flaw in the writ.
            signs: [ 'a summons nailed up, smoking', goods tagged with lot numbers ]
          - text: stone-swimmer
            hd: 10
            ac: 19
            attacks: 2 fists 2d8
            move: 20 ft, through stone
            morale: 10
            mind: dim
            habitat: portal cave mountains
            behaviour: Eats gems, and smells them through any bag.
            signs: [ ripples set in rock, empty settings ]
          - text: brass djinn
            plural: brass djinn
            hd: 11
            ac: 17
            attacks: scimitar 3d8
            move: 40 ft, fly 90 ft
            morale: 9
            mind: clever
            habitat: portal desert treasury
            alone: true
            behaviour: Owes one last wish, and means it to be regretted.
            signs: [ a broken lead seal, smoke that smells of cloves ]
          - text: gate demon
            hd: 13
            ac: 18
            attacks: 2 pincers 3d6
            move: 40 ft
            morale: 10
            habitat: portal temple
            behaviour: Widens the way for its kin. Its true name, spoken, sends it home.
            signs: [ a name hacked from an inscription, air that tears like cloth ]
          - text: wheel of eyes
            hd: 17
            ac: 20
            attacks: searing gaze 6d6 at 120 ft
            move: fly 60 ft
            morale: 12
            mind: clever
            habitat: portal temple
            alone: true
            behaviour: Is an angel on a forgotten errand. Burns whoever lies in its sight.
            signs: [ a rut of gold, shadows all pointing one way ]
          - text: duke of the pit
            hd: 20
            ac: 21
            attacks: whip 4d6, sword 5d6
            move: 40 ft, fly 60 ft
            morale: 10
            mind: clever
            habitat: portal temple dungeon
            alone: true
            behaviour: Would rather hire than kill. Its terms are generous, and hereditary.
            signs: [ an invitation that names each of the party, weeping icons ]
          - text: sleeper between stars
            plural: sleepers between stars
            hd: 25
            ac: 20
            attacks: 4 limbs 4d6, and save or flee
            move: 30 ft
            morale: 12
            mind: clever
            habitat: portal temple cave water
            alone: true
            behaviour: Lies half awake. Sinks back if all lights are out and nobody speaks.
            signs: [ everyone has had the same dream, strange stars in still water ]
      - sort: dragon
        each:
          - text: hearth drake
            hd: 1
            ac: 14
            attacks: bite 1d4, sparks 1d4
            move: 30 ft, fly 40 ft
            morale: 7
            mind: animal
            habitat: kitchen library tower
            behaviour: Is the size of a cat. Hoards spoons, and defends them to the death.
            signs: [ a scorched cushion, no spoons anywhere ]
          - text: dragon whelp
            hd: 4
            ac: 16
            attacks: bite 1d10, fire 2d6
            move: 30 ft, fly 60 ft
            morale: 7
            mind: average
            habitat: cave treasury mountains
            behaviour: Boasts of its mother, who may really be near.
            signs: [ 'a pile of coppers, slept on', shards of a huge egg ]
          - text: wyvern
            hd: 7
            ac: 16
            attacks: bite 2d6, sting save or 4d6
            move: 20 ft, fly 80 ft
            morale: 9
            mind: animal
            habitat: mountains tower hills
            behaviour: Stings in passing, and circles until the venom works.
            signs: [ 'a swollen, uneaten ram', two-legged claw prints ]
          - text: well wyrm
            hd: 8
            ac: 16
            attacks: bite 2d8, coils 2d6
            move: 30 ft, swim 40 ft
            morale: 9
            mind: dim
            habitat: cellar water sewer
            alone: true
            behaviour: Rejoins when cut in half, except in running water. Milk calms it.
            signs: [ a fouled well, a spiral groove round a pillar ]
          - text: fen dragon
            hd: 10
            ac: 17
            attacks: bite 3d6, acid 6d6 in a 60 ft line
            move: 30 ft, fly 80 ft, swim 40 ft
            morale: 9
            habitat: marsh sewer cave
            alone: true
            behaviour: Pickles its kills. Asks for news, and eats bores.
            signs: [ trees bleached in a line, carcasses pegged under water ]
          - text: frost dragon
            hd: 12
            ac: 18
            attacks: bite 3d8, frost 7d6 in a 40 ft cone
            move: 40 ft, fly 90 ft
            morale: 9
            mind: average
            habitat: mountains cave coast
            alone: true
            behaviour: Keeps its foes in ice, and loves to give the tour.
            signs: [ a bird frozen in flight, names clawed beside ice blocks ]
          - text: sand dragon
            hd: 14
            ac: 19
            attacks: bite 4d6, lightning 8d6 in a 90 ft line
            move: 40 ft, fly 90 ft, burrow 20 ft
            morale: 9
            habitat: desert ruin crypt
            alone: true
            behaviour: Owns every well for a week's ride, and takes its rent in stories.
            signs: [ forks of fused glass, a claw mark on each wellhead ]
          - text: fire dragon
            hd: 16
            ac: 20
            attacks: bite 4d8, fire 10d6 in a 60 ft cone
            move: 40 ft, fly 90 ft
            morale: 10
            habitat: mountains cave treasury
            alone: true
            behaviour: Is vain, and misses a single cup. One scale is gone from its breast.
            signs: [ a melted helm, a boundary burned into the ground ]
          - text: bone dragon
            hd: 19
            ac: 20
            attacks: bite 5d6, grave wind 10d6 in a 60 ft cone
            move: 40 ft, fly 60 ft
            morale: 12
            habitat: crypt dungeon
            alone: true
            behaviour: Is too miserly to die. Must stop to count any spilt coins.
            signs: [ sums clawed in stone, a scale as dry as paper ]
          - text: gloom dragon
            hd: 20
            ac: 21
            attacks: bite 5d8, darkness 10d6 in a 60 ft cone
            move: 40 ft, fly 90 ft
            morale: 10
            habitat: cave dungeon forest
            alone: true
            behaviour: Hoards shadows, and commands their owners. Sunlight halves its damage.
            signs: [ beasts that cast no shadow, lamps stacked and crushed ]
          - text: crowned dragon
            hd: 22
            ac: 22
            attacks: bite 6d6, fire 14d6 in a 90 ft cone
            move: 40 ft, fly 120 ft
            morale: 11
            habitat: ruin treasury mountains
            alone: true
            behaviour: Has eaten a dynasty, and claims its throne. Bound by that realm's laws.
            signs: [ coins struck with a horned head, 'a royal decree, singed' ]
          - text: root-gnawer
            hd: 25
            ac: 22
            attacks: bite 8d6, venom 15d6 in a 90 ft cone
            move: 30 ft, burrow 30 ft
            morale: 11
            habitat: cave dungeon
            alone: true
            behaviour: Chews at the world's foundations, and will pause for fresh gossip.
            signs: [ tooth marks in bedrock, earthquakes in a slow rhythm ]
