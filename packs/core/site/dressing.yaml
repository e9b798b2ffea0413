tables:
  # One more thing to notice. Tags: a fabric, kept or decayed, grave, buried, ruined, and the motif.
  site.dressing:
    title: Room dressing
    rows:
      - when: indoor kept
        each:
          - The floor is still wet from mopping.
          - A duty list on the wall has one name struck out.
          - A cup of something is still warm.
          - Fresh rushes muffle footsteps.
          - A cat watches from the highest spot.
          - One wall is half repainted; the pot stands open.
          - Boots stand in a row, by size.
          - A notice forbids whistling.
          - Bunches of rue hang drying overhead.
          - A bucket catches a drip, nearly full.
          - A candle marked in hours has two left.
          - A heel of bread is hidden behind the door.
          - New mortar shows around the hinges.
          - A child's drawing is pinned up low.
          - A mousetrap has just gone off.
          - Wet stockings hang on a string.
          - A half-eaten onion sits on a ledge.
          - Today's date is chalked up, and is wrong.
          - A broom leans by a neat heap of sweepings.
          - A hen is sitting in somebody's helmet.
          - A list of fines is nailed up, mostly for spitting.
          - Someone has left knitting, with the needles in.
          - A tray of dirty bowls waits by the door.
          - A jug of wild flowers has been put on the floor.
          - The hinges have just been greased, and drip.
      - when: indoor decayed
        each:
          - Plaster falls at any loud noise.
          - Black mould maps the ceiling.
          - A line of bare footprints crosses the dust and stops.
          - Something has gnawed every wooden edge.
          - A looter's sack lies split, full of doorknobs.
          - "Charcoal on the wall: “{Not this way|Tam was here, and wishes not|Count your friends|We took the left}”."
          - A burnt-out torch is jammed in a crack.
          - The floor tiles rock and clack underfoot.
          - A dead adventurer's boots stick out from a corner.
          - Woodlice pour from anything moved.
          - Pale rectangles show where pictures hung.
          - A snapped sword is wedged in the door frame.
          - Someone once lit a fire of chair legs here.
          - A ball of string runs out, cut.
          - Rust streaks the walls like long hair.
          - An arrow stands in the ceiling.
          - Toadstools trace the outline of a body.
          - Cobwebs hang so thick that a torch would flash them.
          - A barricade of shelves has been burst from this side.
          - Bats have left a crust on everything below one beam.
          - A looter's candle has burned down on a skull.
          - The floor has been dug up in three places, and not refilled.
          - Wet rot has turned the door to sponge.
          - A dropped gauntlet still grips a door handle.
          - Frost has lifted the plaster in one great blister.
          - A fox has dragged in half a saddle.
          - Broken crockery has been swept into an arrow.
          - A row of holes shows where the fittings were prised off.
          - A crowbar is bent double in a crack.
          - Silverfish ripple away from the light.
          - An old camp has four bedrolls and three pairs of boots.
          - A fallen lamp has left a fan of soot.
      - when: indoor
        each:
          - A draught at ankle height stirs the dust.
          - The lintel is low enough to stun the hasty.
          - A frieze repeats {$emblem}, once upside down.
          - Names are scratched by the door, the last unfinished.
          - The floor slopes; dropped things roll to one corner.
          - Iron rings are set in the ceiling.
          - One wall is warm to the touch.
          - Sounds from the next room carry clearly.
          - A game board is scratched into the floor.
          - The ceiling is painted with clouds.
          - A mason's thumbprint shows in every brick.
          - A single glove is nailed to the wall.
          - An old stain has been scrubbed paler than the floor.
          - A drain in the floor gurgles now and then.
          - Candle smoke has written initials overhead.
          - A bird has got in, and batters at the ceiling.
          - The keystone is carved as a face with its tongue out.
          - A bricked-up arch shows in one wall; there is only earth behind.
          - Chalk sums on the wall come out wrong.
          - The threshold is worn into a dish.
          - One black tile lies among the white. It does nothing.
          - A bell pull hangs here, cut off short.
          - There is a smell of oranges, with no source.
          - A row of nails runs along the wall at knee height.
          - The walls lean in a little.
          - A peephole at eye height has been plugged with wax.
          - One flagstone clacks loudly when trodden on.
          - A beam overhead would hide one person lying flat.
          - The door hinges have been put on upside down.
          - A horseshoe over the door has been hammered straight.
          - Soot shows where a lamp hung for a lifetime.
          - A child's heights are notched on the door post.
          - A ledge runs round the walls, 7 ft up and a foot wide.
          - One corner is always cold, and dust avoids it.
          - A fossil fish swims across one building stone.
          - A sundial is fixed to the wall, where no sun comes.
          - An iron hook on a pulley hangs at head height.
          - A painted hand points at the floor.
          - The floor is laid with gravestones, face down.
          - A stovepipe comes out of one wall and goes into another.
          - A boot scraper by the door is worn to a blade.
          - One wall is papered with old laundry lists.
          - A chain is stapled to the floor, its last link open.
          - A dog's bowl by the wall is lettered “Bishop”.
          - Someone has practised one signature all over the plaster.
          - A rat run is worn along the foot of the wall.
          - The ceiling sags, and is propped with an oar.
          - A foundation stone has had its date altered twice.
          - Thumb-sized clay figures stand along the lintel.
          - A stripe of red paint runs in at one door and stops.
          - Dried peas are scattered underfoot, and crack loudly.
          - A mural of a feast has had all the food scraped off.
          - A brass plate says that nothing happened here.
          - A hoop of keys, rusted solid, hangs on a spike.
          - Sand has been spread on the floor, and takes prints well.
          - A wasp walks round and round a sticky ring.
          - Two names are cut in a heart, with a third added later.
          - A bundle of reeds is stuffed into a whistling crack.
          - One corbel is carved as the mason, holding out a bill.
          - A knife blade is snapped off between two stones.
          - A bell wire runs along the ceiling, and twitches once.
          - A three-legged stool has been nailed to the wall.
          - Tiles by the door spell WIPE, and the rest is gone.
          - A stuffed owl has been hung up by its feet.
          - The walls are scorched to knee height, in a level line.
          - A curtain rail runs across the room, with one ring left.
          - A shoe is mortared into the wall for luck.
          - Eggshells are set in a row on a ledge, each with a face.
          - A trickle of water crosses the floor in a cut channel.
          - A target is chalked on the back of the door.
          - Every sharp corner has been padded with rag.
          - An alphabet is painted round the walls, one letter short.
          - A long white hair is caught in the door latch.
          - The floor is waxed to a shine; running needs a save.
          - A measuring rod is chained to the wall, an inch too short.
      - when: indoor grave
        each:
          - Moths have made lace of a pall.
          - Coins have been pressed into the mortar, all of them lead.
          - A mourner's veil is caught on a hinge.
          - One name has been added in pencil-thin scratches, dated next year.
          - Tally marks on a lid are on the wrong side.
          - Dry petals whisper underfoot.
          - It smells of cloves and pitch.
          - A wreath here is less than a month old.
          - Every carved face has had its eyes drilled.
          - An epitaph reads “{I told them I was cold|Back shortly|Owed much, paid little|Not here}”.
          - Small handprints in ash run along the wall.
          - A funeral bill is chalked up, unpaid.
          - A finger bone lies pointing at the door.
      - when: buried !open
        each:
          - Earth bulges through a crack, and trickles.
          - Props creak under the weight above.
          - Worms drop from the ceiling.
          - Dry silt lies in ripples, shin deep.
      - when: ruined !natural
        each:
          - Weather comes in through a hole overhead.
          - Fire has turned the stone pink.
          - A fallen beam must be ducked under.
          - A sapling has split the floor.
      - when: natural
        each:
          - Drips tap out a slow, limping beat.
          - A soot arrow points back the way you came.
          - The rock glitters with fool's gold.
          - A white newt freezes in the light.
          - A rusted spike holds a yard of rope.
          - Mist lies knee deep.
          - Pebbles have been laid out in a spiral.
          - A tuft of coarse hair is caught at shoulder height.
          - Water rushes somewhere behind the wall.
          - Red ore streaks the rock like a wound.
          - A clay lamp is cemented down by dripstone.
          - The walls are scalloped by vanished floods.
          - One handprint, with six fingers, is blown in ochre.
          - Snail shells crunch underfoot.
          - Seeds have sprouted white and died.
          - The air is stale; flames shrink by half.
          - A crack in the roof sifts grit.
          - A broken ladder lies where it fell.
          - Moths rise in a cloud.
          - A helmet has been set to catch a drip.
          - It smells sharply of wet dog.
          - Tally marks stop at nineteen.
          - A rock has been worn glossy by sitting.
          - Thin stone straws snap at a touch.
          - Slime on the wall glows where it is rubbed.
          - A lost goat's bell lies in a crevice.
          - A cold draught blows from a hole too small for a cat.
          - Blind crickets cover one wall, all facing the same way.
          - A seam of clay is soft enough to take a key's print.
          - Bear claws have scored the wall, 9 ft up.
          - A rotten basket holds a few lumps of tin ore.
          - The floor is ridged like a ploughed field, and trips runners.
          - A bubble of gas plops in the mud every minute.
          - Fossil shells stand out of the rock like ears.
          - A string is tied to a knob of rock, and leads nowhere.
          - Flint chips lie round a place where someone sat.
          - A boulder rocks at a touch, with a boom.
          - Flood wrack is jammed in a crack of the roof.
          - Glow-worms hang their threads overhead.
          - A stone lamp has been left upside down.
          - The rock is banded red and white, like bacon.
      - when: open
        each:
          - Thistles stand in every joint of the paving.
          - Lizards scatter from the stones.
          - A shutter bangs somewhere.
          - Wheel ruts hold black water.
          - A shoe lies in the middle of the way.
          - A proclamation has faded to its seal.
          - Hopscotch squares are cut into the ground.
          - Dust spins in one corner.
          - A chain runs from a post to an empty collar.
          - Every wall offers a place to watch from.
          - A cart stands on its end, shafts to the sky.
          - A mounting block is worn to a slope.
          - A signpost has had all its arms turned one way.
          - A washing line crosses overhead, with one peg.
          - A horse trough is full of broken tiles.
          - A drain cover has been lifted and laid aside.
          - A milestone gives the distance to a town now forgotten.
          - A barrow lies where it was dropped, still loaded.
      - when: bells
        weight: 4
        each:
          - A bell rope hangs from solid stone.
          - Wads of ear wax and wool litter the floor.
          - Dust has settled in rings, as on a drumskin.
          - A clapper lies wrapped in felt.
          - Teeth ache here from a note too low to hear.
      - when: salt
        weight: 4
        each:
          - White crust grows over everything below the knee.
          - A mouse lies perfectly preserved in mid-stride.
          - A line of salt crosses the way, scuffed through.
          - Tongue marks hollow one wall.
          - Salt icicles hang slantwise.
      - when: stars
        weight: 4
        each:
          - A countdown in chalk ends at 3.
          - Beads of black glass are sunk in the wall.
          - Small iron things creep slowly northward.
          - One constellation overhead has been corrected.
          - A net of chain lies folded, scorched through.
      - when: bees
        weight: 4
        each:
          - Honey weeps from a crack, dark as tar.
          - Dead bees lie in a drift.
          - Dance steps are painted on the ground in figures of eight.
          - The word “I” has been cut out of an inscription.
          - The wall buzzes if leaned on.
      - when: mirrors
        weight: 4
        each:
          - An inscription runs right to left.
          - Slivers of glass crunch underfoot.
          - A mirror shows the room with nobody in it.
          - A looking-glass is turned to the wall and roped.
          - Handprints smear a pane, from the inside.
      - when: flood
        weight: 4
        each:
          - Cork jackets hang ready in all sizes.
          - Every crack is stuffed with tarred rope.
          - A depth gauge is painted up to the roof.
          - Live barnacles grow here, far from any sea.
          - A dove's cage stands open.
      - when: forge
        weight: 4
        each:
          - A hair-thin cut runs clean through the stone.
          - Slag crunches like sugar.
          - A wedding ring lies in two halves.
          - Tongs are welded to the wall by heat.
          - Iron filings stand on end.
      - when: serpents
        weight: 4
        each:
          - A papery glove proves to be a hand's skin.
          - Fist-sized holes riddle the foot of the wall.
          - Saucers of dried milk line the way.
          - Leathery eggshells lie in a heap.
          - A flute has been bitten in two.
      - when: frost
        weight: 4
        each:
          - Frost ferns spell half a name.
          - Sawdust covers a slick of black ice.
          - A spilt cup hangs frozen in mid-pour.
          - Bare skin sticks to any metal here.
          - A tag reads “Wake me for the cure”.
      - when: law
        weight: 4
        each:
          - A rat's skeleton hangs from a tiny gallows.
          - A summons nailed up here has the name left blank.
          - A boulder is chained and labelled Guilty.
          - Red tape binds a bundle of confessions.
          - A brass line marks where the accused must stand.
      - when: masks
        weight: 4
        each:
          - Chalk crosses show where to stand.
          - A painted door fools the eye until touched.
          - Faint applause follows any fall.
          - Greasepaint fingermarks claw down the wall.
          - A tin thunder sheet hangs within reach.
      - when: roots
        weight: 4
        each:
          - A root has grown through a boot, and laced it.
          - White blossom opens as warm bodies pass.
          - Cut roots here bleed red.
          - A watering can is crusted brown inside.
          - A knot in the wood has eyelashes.
      - when: clocks
        weight: 4
        each:
          - Drips fall at half speed.
          - An apple is fresh on one side and dust on the other.
          - A child's smock holds an old man's bones.
          - Echoes come just before the sound.
          - Tiny cogs lie about like seed.
      - when: ravens
        weight: 4
        each:
          - A clay ear is set into the wall.
          - Leg rings lie in a heap, each numbered.
          - A scrap of paper reads “She knows”.
          - A raven overhead mutters in a bishop's voice.
          - A slate hangs here, for talking without speech.
      - when: horses
        weight: 4
        each:
          - Hoofprints dent the stone, and go up the wall.
          - A mounting block faces nothing.
          - Plaits of mane hang from a nail.
          - Something snorts, just behind.
          - Fresh oats have been left in a helmet.
      - when: dreams
        weight: 4
        each:
          - Poppy heads rattle underfoot.
          - Writing here changes when read twice.
          - A signpost gives distances in hours of sleep.
          - Everyone is sure of having been here as a child.
          - A pillow is nailed down.
      - when: looms
        weight: 4
        each:
          - A taut red thread twitches like a pulse.
          - A crack in the stone has been darned.
          - Lint lies in grey drifts.
          - A spindle turns by itself, slowing.
          - Two sleeves have been sewn together at the cuff.
      - when: feasts
        weight: 4
        each:
          - A menu on the wall ends with a person's name.
          - A fork as long as a spear leans here.
          - The smell of roasting comes and goes.
          - Tooth marks scallop the stone.
          - A belt lies burst.
      - when: coins
        weight: 4
        each:
          - A penny is nailed down, ringed with scratches.
          - A price is marked on everything, even the floor.
          - Silver clippings glint in the cracks.
          - A final demand is signed with a thumb bone.
          - Lead slugs spill from a split purse.
      - when: lamps
        weight: 4
        each:
          - A shadow stays on the wall with nobody to cast it.
          - Candle ends lie ankle deep.
          - Smoked spectacles hang on a nail.
          - Your shadows lean towards the deepest room.
          - An oil jar has been scraped dry, then licked.
      - when: maps
        weight: 4
        each:
          - A red pin as tall as a spear is driven into the floor.
          - "“Here be nothing” is lettered overhead."
          - A dotted line crosses the floor; it is colder on the far side.
          - A milestone gives the distance to itself as two miles.
          - A plumb line hangs well off the straight.
      - when: glass
        weight: 4
        each:
          - A glass eye rolls a little way, and stops.
          - Bottle ends set in the wall turn lamplight green.
          - A drip of glass hangs from the roof by a hair.
          - A perfect glass foot stands by itself.
          - Corks lie everywhere, each bitten.
      - when: ink
        weight: 4
        each:
          - A sentence runs along the floor and under the wall.
          - One word has been cut out of the stone, many times over.
          - Goose quills lie ankle deep.
          - Black footprints get fainter, then turn into commas.
          - A note in the margin of the wall says “Check this”.
      - when: keys
        weight: 4
        each:
          - Brass filings glitter in the cracks.
          - A key has been snapped off in solid stone.
          - A padlock is shut on nothing, in mid-air.
          - Wax impressions lie about like fallen leaves.
          - An eye is painted behind a keyhole.
      - when: moon
        weight: 4
        each:
          - A patch of moonlight lies here with no way in.
          - Moths cover one round spot on the wall.
          - Grey dust takes footprints and will not give them up.
          - A calendar shows only nights.
          - Claw marks come in sets, dated a month apart.
      - when: bones
        weight: 4
        each:
          - Teeth are pressed into the floor in a fan pattern.
          - A spine serves as a handrail.
          - White dust hangs in the air, and tastes of chalk.
          - A thigh bone is labelled with a living person's name.
          - "Knucklebones lie as thrown: all sixes."
      - when: wind
        weight: 4
        each:
          - Dead leaves circle at knee height.
          - A hat is pinned to the roof by nothing.
          - Ribbons on nails stream in opposite ways.
          - Blown sand has scoured one wall smooth.
          - A paper windmill spins, stops and spins back.
      - when: dolls
        weight: 4
        each:
          - A ball rolls out of the dark and stops.
          - Sawdust leaks from a crack.
          - A doll sits facing the corner, in disgrace.
          - Alphabet blocks spell STAY.
          - A tiny shoe is worn right through.
      - when: vinegar
        weight: 4
        each:
          - A yellow flag hangs limp.
          - Coins lie in a dish of vinegar.
          - A line on the floor says “No nearer”.
          - Dried posies are nailed up in hundreds.
          - A pair of tongs 6 ft long leans here.
      - when: games
        weight: 4
        each:
          - "A playing card is wedged in a crack: the hanged fool."
          - A coin stands on its edge.
          - Odds are chalked up on each of the party.
          - Horseshoes hang in rows, all upside down.
          - A note of hand promises “one soul, or near offer”.
      - when: silence
        weight: 4
        each:
          - A slate says “Sorry”, and under it, “Louder”.
          - Every hinge and buckle is wrapped in rag.
          - A chart shows hand signs for “fire” and “run”.
          - A drum has been filled with sand.
          - A stuffed songbird has its beak tied.
      - when: spiders
        weight: 4
        each:
          - A shed leg, as long as a rake, leans in a corner.
          - Dead flies are laid out by size.
          - A web spells half a word.
          - One white feather, a yard long, is stuck overhead.
          - A ladder of silk goes up to nothing.
      - when: paint
        weight: 4
        each:
          - Blue footprints lead into the wall.
          - A painted fly cannot be brushed off.
          - An empty frame has scratches on the inside edge.
          - One corner has only been sketched in.
          - A painted candle gives a little light.
      - when: echoes
        weight: 4
        each:
          - Somebody says “Who's there?”, long ago.
          - A shell is cemented to the wall at ear height.
          - A chalk ring is marked “Stand here and ask”.
          - A cough goes round the walls twice.
          - The party's footsteps stop a moment after they do.
      - when: hounds
        weight: 4
        each:
          - A leash is tied to a ring, and pulled straight.
          - A bowl bears a person's name.
          - A hunting horn has been chewed flat.
          - Paw prints turn to handprints halfway across.
          - A pedigree on the wall ends in a duke.
      - when: weights
        weight: 4
        each:
          - A feather has cracked the floor where it fell.
          - An anvil is tethered, and bobs a little.
          - Every stone has its weight painted on.
          - Lead shoes stand in a pair.
          - The dust lies on one wall instead of the floor.
      - when: wine
        weight: 4
        each:
          - Corks bob in a purple puddle.
          - A dead vine has forced the stones apart.
          - A paper crown lies trodden flat.
          - A toast is cut in the wall, and tails off.
          - Cups stand on every ledge, all half full.
      - when: names
        weight: 4
        each:
          - A label on the floor says “Ceiling”.
          - A roll call is chalked up, all marked absent.
          - A signature trails off after one letter.
          - A name tag is tied to nothing.
          - Somebody has written “I am” forty times.
      - when: smoke
        weight: 4
        each:
          - A scorched outline has one arm raised.
          - An ember glows in a crack, and cannot be put out.
          - Smoke runs along the floor like a cat.
          - A burnt feather smells of cinnamon.
          - A bucket of sand is chained out of reach.
      - when: statues
        weight: 4
        each:
          - A stone mouse crouches by a stone crumb.
          - An empty plinth has footprints leading from it.
          - A chisel is stuck in the wall, and the cut has bled.
          - A marble ear lies face up.
          - Chips of stone are swept into a neat heap.
      - when: indoor
        each:
          - A ladder leads up to a blank ceiling.
          - "Three coats of paint show in a gouge: red, black and red."
          - A hook in the roof is worn almost through.
          - An older, smaller doorway shows in outline around this one.
          - A snail trail climbs the wall in a perfect spiral.
          - One flagstone is a reused signboard.
          - A niche holds a saucer and a dead moth.
          - A crack has been measured, and the dates get closer.
          - A wasps' nest, long empty, fills one corner.
          - A verse is cut over the door, and does not rhyme.
          - Heavy furniture has been dragged out, scoring the floor.
          - A cat's prints are baked into one tile.
          - Every corner has a pinch of salt in it.
          - The plaster is pocked at one spot by years of thrown knives.
      - when: natural
        each:
          - A blind white spider sits on a blind white egg.
          - Old candle smoke marks the roof with a date and a boast.
          - A seam of clay has been dug out by fingers.
          - A skull has been built into a stalagmite by the drip.
          - Roots have found a crack, and hang in a pale beard.
          - A line of pebbles marks a path that nobody follows.
          - The floor is cracked into plates that tilt and clink.
          - A frayed rope end hangs out of reach.
          - Fern prints show black in the rock.
          - A bat's skeleton still hangs by its toes.

  # What holds throughout a sheet.
  site.area-look:
    title: Walls and doors
    rows:
      - when: den|cave
        each:
          - Wet limestone, {2d4+4} ft high. Sound carries two chambers.
          - Red sandstone that crumbles under spikes; roofs at {2d4+4} ft.
          - Black, glassy rock that cuts bare hands; roofs at {2d6+6} ft.
          - Chalk, banded with flint, {1d4+6} ft high. It whitens all who pass.
      - when: "!den !cave"
        each:
          - "{Grey granite|Yellow sandstone|Narrow red brick|Green slate|Black basalt|Plastered rubble}, vaulted at {1d4*2+8} ft. Doors are {oak, and swollen|elm, studded with nails|bronze, and loud|pine, thin enough to listen through}."
          - "{Huge unmortared blocks|Glazed blue tile|Veined marble|Rough-hewn stone|Sooty flint}, with ceilings at {1d4*2+8} ft. Doors {swing shut by themselves|are pivoting slabs|are hung with leather and close silently|squeal unless oiled}."

  site.light:
    title: Light
    rows:
      - when: kept
        each:
          - Oil lamps burn wherever denizens are.
          - Rushlights give a dim glow throughout.
          - Candles burn at the doors; the rest is dark.
      - when: decayed sunless !tribal
        each:
          - It is unlit.
          - There is no light but what is carried in.
      - when: decayed sunless tribal
        each:
          - It is dark but for the denizens' own fires.
          - Denizens carry tallow dips; empty rooms are dark.
      - when: decayed sunlit
        each:
          - By day, light gets in at every gap; nobody has filled a lamp in years.
          - It is dim by day and black by night.

  # One quarter of a necropolis, city or kingdom. A row suits a district whose name holds a word of `named`.
  site.district:
    title: Districts
    rows:
      - when: necropolis
        each:
          - text: Tombs like small palaces line the lanes, with door knockers. A knock is answered 1 time in 6.
            named: Kings
          - text: The pits have sunk into ponds; the ground between gives way under a horse.
            named: Paupers
          - text: Obelisks crowd so close that one must go sideways, and is lost 2 times in 6.
            named: Priests
          - text: The dead lie in ranks under their own shields, which clatter at any footstep.
            named: Soldiers
          - text: Jar burials are stacked 20 ft high. One pulled out brings down a hundred.
            named: Urn
          - text: Each grave faces its owner's home, and bears the distance; together they make a map of the world.
            named: Strangers
          - text: Trees have heaved the vaults open, and bones hang in the roots. The boughs give a safe camp.
            named: Cypress
          - text: The stones are worn blank, and sunk to the shoulder. Nothing that wanders will cross this ground.
            named: Old
          - text: Toy windmills turn on every grave, and stop when something is coming.
            named: Children
      - when: ruined-city|buried-city|lost-city
        each:
          - text: Ash lies ankle deep between black chimneys, and shows all tracks.
            named: Burnt Ash
          - text: Roofless attics are full of wings; anyone passing by night puts up a cloud that is seen city-wide.
            named: Owl Bat
          - text: Thorns fill the streets to the eaves. Cutting through takes an hour; the rooftops are quicker.
            named: Briars
          - text: An aqueduct lies across the quarter in pieces. Its channel makes a hidden road, 30 ft up.
            named: Arches
          - text: Dogs gone wild follow at a bowshot, and give away any camp by sitting around it.
            named: Jackals
          - text: Roof tiles lie in drifts that cannot be crossed quietly. An hour's search turns up any common tool.
            named: Shards
          - text: Only the house fronts stand, like scenery. A good shove brings one down (4d6).
            named: Doors
          - text: Walled yards are head high in nettles, each with a cistern of good water.
            named: Nettle
          - text: Tanning pits lie under a crust that looks like paving, and is 6 ft deep.
            named: Tanneries
          - text: Water falls from the cavern roof like steady rain, and drowns any unshielded flame.
            named: Drip
          - text: Every lamp bracket has been torn out. Lights here reach half as far.
            named: Lampless
          - text: The roof has come down to the upper floors; one goes from house to house through the windows.
            named: Crush
          - text: An arena fills the quarter, and a word spoken at its centre is heard all over it.
            named: Echo
          - text: Roots hang from the roof in ropes; a climb of 90 ft reaches a badger's hole and the sky.
            named: Roots
          - text: Dried mud fills the streets to the lintels, and cracks under anyone in plate.
            named: Silts
          - text: White fungus has taken the shapes of the hedges that it ate. A day's picking feeds four.
            named: Pale
          - text: Dyed cloth hangs across every lane and cuts sight to 20 ft. Local dress can be bought, or lifted.
            named: Weavers
          - text: Houses climb in steps, each roof another's yard; the top gives a view of every place in the open.
            named: Terraces
          - text: It sleeps by day and trades by night. Rooms are let with no questions, for foreign coin.
            named: Lantern
          - text: Smoke hides everything past 30 ft. Any common tool can be had, and any key copied.
            named: Kiln
          - text: Message birds wheel overhead; news of strangers leaves here for every quarter within the hour.
            named: Dovecotes
          - text: Every wall is written on. An hour's reading gives one true rumour.
            named: Scribes
          - text: Lanes a yard wide wind back on themselves; pursuers are shaken off 4 times in 6.
            named: Town
          - text: The hours are beaten out from towers, loudly enough to cover any fight.
            named: Drummers
          - text: Every fruit is numbered, and a watcher sits in each tenth tree.
            named: Orchards
      - when: kingdom
        each:
          - text: A hunting park whose game has never learned fear. To carry a bow here is treason.
            named: Crownlands
          - text: "A beacon stands on each hill, laid ready to light: news crosses it in an hour."
            named: March
          - text: Orchards and hives run half wild; a day's foraging feeds ten.
            named: Honey
          - text: High pasture, crossed by green roads. Herders will hide anyone who helps with the flock.
            named: Drovers
          - text: A plain of toppled colossi, whose hollow heads serve as inns.
            named: Duchy
          - text: Terraced hills grow a blue grain; strangers are fed, then reported.
            named: Tithe
          - text: Burnt farms and old trenches; leave the road and a mount falls 1 day in 6.
            named: Debated
          - text: A forest planted in rows for a fleet never built. Travel is quick along the rows and slow across.
            named: Dower
          - text: Villages stand a mile apart, all built to one plan, so that travellers think they are going in circles.
            named: Hundreds

  # The tell of a keyed place that leaves no trace on the ground.
  site.hidden-place:
    title: Tells of hidden places
    rows:
      - A worn path ends at blank paving, which rings hollow.
      - Rainwater drains away here faster than it should.
      - Every statue nearby looks at the same spot.
      - Warm air rises between two stones, and moss rings the gap.
      - The numbers on the doorways skip one here.
