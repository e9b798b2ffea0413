# What a passer-by sees. A street is read aloud as its look, then its mood.
tables:
  # Tags: the kind or form (`village-lane` in a village), a plaza's purpose, and the wealth, or `derelict` from T-6 up.
  city.street.look:
    title: How a street looks
    rows:
      - when: market
        each:
          - Striped awnings crowd round a stone cross, its steps worn hollow.
          - Stalls stand in rows by trade, under a public beam where anything can be weighed.
          - An arcade runs round three sides, and the town's true yard and bushel are bolted to its wall.
          - Trestles cover every flagstone but a ring kept clear around the pillory.
      - when: palace
        each:
          - Raked gravel runs up to bronze doors three times the height of a rider.
          - Dead rulers line the way in stone, and the last plinth is still bare.
      - when: military
        each:
          - A bare drill ground lies between straw targets and a whipping post.
          - Captured banners rot on poles around a field of beaten earth.
      - when: rural-market
        each:
          - Hurdle pens and tilted carts fill a square ankle-deep in straw.
          - Sacks stand open for sampling round a horse trough as long as a boat.
      - when: dock-market|wharves
        each:
          - Bales and tuns wait under chalked marks, and a treadwheel crane creaks above them.
          - Fish scales glitter between the setts, among stacks of foreign timber.
      - when: university|academy
        each:
          - Notices of lectures and debts flap on every pillar of a long cloister.
          - A brass model of the heavens turns on a lawn that only masters may cross.
      - when: park
        each:
          - Clipped hedges lead by degrees to a pond of fat, tame carp.
          - A carriage walk circles under old trees, past benches set too far apart for eavesdropping.
      - when: arena
        each:
          - Tiered arches rise over a litter of nutshells and torn wagers.
          - Champions are painted twice life size along the wall, the dead ones edged in black.
      - when: temple
        each:
          - Broad steps climb through incense smoke, between racks of crutches left by the cured.
          - Hundreds of candles gutter round a pool paved with small coins.
      - when: avenue !derelict
        each:
          - Four carts could pass here, on paving grooved by their wheels.
          - Painted signs hang out on iron arms, each a little further than the last.
          - A stone conduit runs down the middle, with a chained cup at every spout.
          - Covered arcades keep the weather off both sides.
          - Pollarded trees stand in iron collars along the kerb.
          - The road parts round a column whose hero has lost a nose and a sword.
          - Gables step away into the distance, each with its hoist and its date.
          - Stepping stones cross the roadway, spaced to let wheels through.
          - A public clock juts out overhead, and a tin skeleton strikes its quarters.
          - Guild banners hang from ropes slung between the upper floors.
          - Mounting blocks and torch brackets mark the better doors.
          - An old gate arch straddles the road, left behind when the town outgrew it.
          - A raised footway on each side keeps shoes above the dung.
          - It runs so straight that the far end is blue with distance.
          - Balconies are let by the hour for processions, and the prices are still up.
          - A triumphal arch of lath and plaster has outlasted the visit that it was built for.
          - Brass studs in the paving mark where each stall must end.
          - Lanterns hang from a chain down the middle, each with its donor's name.
      - when: quay !derelict
        each:
          - Bowsprits reach over the roadway almost to the windows.
          - Mooring rings as thick as a wrist stud a wall that is green to the water line.
          - Nets dry on poles along the water, and the paving is sticky with tar.
          - Slimy steps go down to the water every fifty paces, each with its waiting boatman.
          - Spare anchors lie in a row, and have rusted to the stones.
          - Hawsers cross the footway at the height of a shin.
          - Lost boats' names are cut in the harbour wall, with room left below.
      - when: lane rich
        each:
          - Fruit trees lean over high walls topped with glass.
          - Every doorstep is whitened, and every knocker is a different brass beast.
          - Straw has been laid on the cobbles so that wheels will not wake someone.
          - Carriage gates stand in a row, each under a carved crest.
          - Bay windows of real glass look down on a swept brick roadway.
          - A fountain can be heard, but not seen, behind a gilded grille.
          - Bay trees in tubs flank the doors, chained to the railings.
          - Scaffolding covers one house, which is being made a storey taller than its neighbour.
          - A peacock screams from a roof, and no shutter opens.
          - Each house has a porter's hatch, and each hatch has an eye.
          - Chains on stone posts keep the footway for those who live here.
          - One front is all new marble; its neighbours have pointedly kept their brick.
          - Funeral arms hang over a door, painted on black silk.
          - Orange trees have been wheeled out in boxes to take the air.
          - The gutters end in lead dragons, which spit well clear of the steps.
          - Someone is practising the harp behind a window, one bar at a time.
          - Family mottoes run along the lintels, several of them answering each other.
          - Iron cones for snuffing torches flank every porch.
          - A private bridge joins two mansions, and has been bricked up in the middle.
          - Painted windows fill the blank walls, one with a painted maid looking out.
          - The roadway is laid with wooden blocks, and hooves make almost no sound.
          - Each stable is better built than most houses.
      - when: lane mercantile
        each:
          - Shutters let down on chains to make counters, leaving just room for a cart.
          - Hoist beams stick out from every gable, and sacks swing overhead.
          - Open cellar flaps make the footway a matter of attention.
          - Prices are chalked on the doorposts, rubbed out and chalked again.
          - New brick fronts have been stuck on old timber houses.
          - Iron posts guard the corners, scarred bright by wheel hubs.
          - Canvas is stretched from eave to eave, and the light beneath is yellow.
          - A patron saint of trade stands in a niche, its toe rubbed to a shine.
          - Handcarts are chained in a line beside a public pump.
          - The houses are one room wide and five high, with a signboard for each floor.
          - Every upper floor has one very wide window, with a workbench behind it.
          - A giant wooden boot, key and fish compete for the air over the roadway.
          - Goods have crept out on to trestles, as far as a painted line.
          - The guild's rules are cut in a slab, with the fines brought up to date in chalk.
          - Each door has a bell on a spring, and no two ring the same note.
          - Fire buckets hang in rows, numbered and padlocked.
          - A weighbridge is let into the road, and clanks under everyone who crosses.
          - Three shops bear the same family name, and each sign calls the others false.
          - Sawdust is put down fresh each morning, and is grey by noon.
          - Masters' portraits are carved on the beam ends, five generations to a house.
          - A speaking tube hangs beside each door, stopped with a cork.
          - One shop is shut, with a bailiff's seal across the lock.
          - Apprentices' bedding airs from the attic windows.
          - Half the street has been dug up for a drain, and planks lead to each counter.
      - when: lane poor|destitute
        each:
          - Each storey juts past the one below, until the attics nearly touch.
          - Washing hangs across in so many tiers that it is always dripping.
          - Planks have been laid over the worst of the ruts.
          - Beams wedged across the street keep the two sides from falling together.
          - A gutter runs down the middle, a different colour each day.
          - Outside stairs zigzag up house fronts patched with barrel staves.
          - A single pump serves the whole length, and a line of buckets keeps places at it.
          - Once these were fine houses; now each tall window is split between two floors.
          - Pigs have the run of the roadway and have dug up most of it.
          - Lean-tos have crept out from both sides, so that carts must weave.
          - Smoke leaves by the windows here, and has striped the walls black.
          - The road has risen on its own rubbish, and the doors are three steps down.
          - The roofs are patched with flattened pans, and weighted with stones.
          - Every ground floor is a workshop, and every workshop a bedroom.
          - One house has fallen, and its hearths still climb the wall of the next.
          - The cobbles have been prised up, for hearths or for throwing.
          - Landlords' marks are stencilled on the doors, most of them the same one.
          - A dead horse has been here long enough to be used as a landmark.
          - Cabbages grow on the roofs, out of the goats' reach.
          - Oiled paper does for glass, and glows brown where anyone has a light.
          - A cookshop's one cauldron stands in the road, chained to the wall.
          - The chimneys lean together, tied with rope.
          - Bedsteads have been stood outside and scalded, and are steaming.
          - Whitewash reaches as high as an arm can, and soot does the rest.
          - Notices to quit have been pasted over the cracks, to keep the wind out.
          - A stream of suds crosses the road, and children have dammed it.
      - when: alley
        each:
          - The walls are polished at shoulder height by everyone who ever squeezed through.
          - It is dusk here at noon.
          - The sky is a crack between gutters.
          - Old millstones, sunk flat, serve as paving.
          - One wall is far older than the other, and built of stones too big to lift.
          - A buttress takes up half the width, and must be passed sideways.
          - Moss furs the bricks below a gutter that never stops dripping.
          - A tree has rooted in the wall, and its branches have to be ducked.
          - Bricked-up doorways line one side, each lower than the last.
          - An iron post at the mouth keeps out anything wider than a barrow.
          - Gravestones have been used for flags, some of them face up.
          - Brick arches brace the walls every few paces, like ribs.
          - It slopes to a grating, where water can be heard a long way down.
          - Pigeons have whitened every ledge, and burst out at the first footstep.
          - A carved woman holds up the corner house, and stares at the opposite wall.
          - Footsteps come back off the walls half a beat late.
          - A flood line runs along both walls, higher than a tall man's head.
          - A stone face spouts rainwater at just the height of a collar.
          - Crushed oyster shells crunch underfoot, so nobody passes quietly.
          - The wind funnels through hard enough to put out a torch.
          - It bends so often that no more than ten paces are ever in sight.
          - A chimney has been built across it, with an arch left underneath.
          - Iron ties shaped like letters hold the walls in, and nearly spell something.
          - A row of stone corbels supports a floor that is no longer there.
          - The two sides share one gutter, which sags overhead like a hammock.
          - Handprints in red ochre run along one wall, getting higher.
          - It was a stream once, and still has the mooring rings.
          - Half of an inscription is built into the wall, upside down.
          - Ferns sprout from the mortar, pale for want of sun.
          - A door opens ten feet up, with no stair to it.
          - A mirror is fixed at the bend, to show who is coming.
          - Each wall has a groove at the height of a barrow's axle.
          - Soot falls here steadily, like black snow.
          - A gate hangs at either end, rusted open.
          - Snails have silvered the bricks up to the eaves.
          - The corner stone is scooped hollow, where knives are whetted.
          - An old shop front survives in one wall, its counter at knee height.
          - It narrows until packs must be taken off and carried.
          - Roots have heaved the flags into waves.
          - A bell rope dangles from the dark above, with a knot in the end.
      - when: alley !derelict
        each:
          - An oven backs on to it, and cats lie along the warm stretch of wall.
          - A lamp burns before a shrine no bigger than a loaf.
          - Baskets go up and down on cords from the top windows.
          - Steam rolls out of a wash-house vent and hides the far end.
          - Cages of finches hang at every sill.
          - Children have chalked a game down the whole length of it.
          - Empty casks are stacked along one side, higher than the lintels.
          - Beans climb strings from a row of cracked chamber pots.
          - Someone has painted every door the same bright blue.
          - Onions and split fish dry on lines just overhead.
          - Dyed yarn drips from poles, and has spotted the ground like a trout.
          - A forge wall ticks with heat, and the puddles beside it steam.
          - A vine has been trained across it, and each bunch is tied in a bag.
          - Chairs stand outside the doors, each tied to its own ring.
          - A loom shakes the whole of one wall, in time.
          - Children's heights are notched up a doorpost, with names and dates.
          - Paper flowers from some feast still hang across it.
          - A donkey's head sticks out of a window and fills most of the way.
          - Pots of herbs climb a ladder that nobody can now use.
          - New candles hang from a rack, and knock together like bones.
      - when: alley rich
        each:
          - Tradesmen's doors, each with a bell and a spyhole, pierce two smooth garden walls.
          - Jasmine spills over the coping and almost hides the spikes.
          - It smells of stables and other people's dinners.
          - A glazed gallery crosses overhead, so that the owners need never come down.
          - The kitchen bins have padlocks.
          - Even here the flags are scrubbed, and the drain has a bronze lid.
          - Pear trees are pinned flat to the walls, with every fruit counted.
          - Liveries hang out to air, in order of rank.
          - Melt from an ice house runs under a little iron door.
          - One garden gate has a very well-oiled hinge.
          - A hothouse wall gives off warmth and a smell of lemons.
      - when: alley mercantile
        each:
          - Packing straw drifts against barred back doors.
          - A plank runway for barrels takes up most of the width.
          - Counting-house windows, small and heavily barred, give on to it.
          - Broken signboards have been stacked here, a century of failed businesses.
          - Porters have worn a shelf in the wall where they rest their loads.
          - Owners' marks are burned into a row of loading hatches.
          - 'Spoiled work has been thrown out here: cracked, warped or misspelt.'
          - Tally marks cover one wall, and someone has checked the sums.
          - A chute comes down from a loft, with a warning bell beside it.
          - Shavings lie ankle-deep, and hide the drain.
          - Clerks have worn a path from one back door to an alehouse hatch.
      - when: alley poor|destitute
        each:
          - Sacking hangs where the doors were sold.
          - Bricks set in the mud make a path for those who know which ones rock.
          - Privies overhang it on both sides; regulars keep to the middle.
          - Bunks have been built into the gaps between chimneys.
          - Sorted heaps of rags, bones and bent nails line the wall.
          - The plaster has fallen away, and people's lives show through the laths.
          - It reeks of boiled cabbage and wet ash.
          - A rope runs along the wall, for finding the way after dark.
          - A family lives under a table at the wide end.
          - Every scrap of wood within reach has been pulled off for fuel.
          - Straw mattresses sag from the sills like tongues.
          - Rat traps are set along the wall, each marked with its owner's name.
          - A hole knocked in a wall serves as a shop.
      - when: stairs
        each:
          - '{2d20+20} steps climb between blind walls, no two of a height.'
          - The stair doubles back at a landing with a bench and a long drop.
          - Water runs down the treads, and a greasy chain serves as a rail.
          - Wooden flights cling to the house backs, and sway.
          - Each roof is level with the next one's cellar.
          - The steps are worn to a slope, with toeholds cut afresh at one side.
          - It winds down round the stump of a tower.
          - A barrel slide runs beside the steps, bright with use.
          - One riser is twice the height of the rest, and stained where shins meet it.
          - The steps are old column drums, laid on their sides.
          - Each riser bears one word of a prayer, to be said going up.
          - A drain crosses the steps halfway, and has to be jumped.
          - Porters' rests are set in the wall at every tenth step.
          - The flight is split by a rail, and one side is far more worn.
          - It climbs through the shell of a house, past the fireplaces.
          - The steps are cut in living rock, and sweat.
          - A rope with knots in it does for the steepest part.
          - Doors open straight on to the treads, outwards.
          - The top step gives a sudden view of every roof in the quarter.
          - It goes up a dozen steps, and then for no clear reason down five.
          - Whatever is dropped above collects at the bottom, mostly turnips.
          - Somebody has numbered the steps in paint, and missed one out.
      - when: bridge
        each:
          - The way crosses a sunken yard on a single arch, with no parapet.
          - A roofed gangway runs from loft to loft, {2d3*5} ft above the ground.
          - Two pine trunks, planked over, span an old ditch.
          - A humped footbridge clears a drain, its rails knotted with rags for luck.
          - The path runs along the top of a dry aqueduct.
          - Slats on chains cross a quarry hole that the houses grew up around.
          - A drawbridge a yard wide joins two roofs, with the winch on the far side.
          - The span is one slab, cracked across and stapled with iron.
          - A privy has been built out from the middle of the span.
          - It crosses another alley so low that hats can be lifted from above.
          - A toll box stands at the crown, with its bottom knocked out.
          - The footbridge has been mended with doors, some with their knockers on.
          - It runs along a great lead pipe, which is warm and gurgles.
          - The parapets are so high that only the echo tells of the drop.
      - when: tunnel
        each:
          - The way dives under a house, through a vault too low for a hat.
          - It runs through someone's cellar, between locked cages of firewood.
          - The mouth shrinks to a coin of daylight, and the roof drips.
          - Floorboards form the ceiling, and dust sifts down at each step above.
          - It is bored through an old rampart, with niches where sentries stood.
          - One grating lights the passage halfway along, just where it kinks.
          - Candle smoke has written names all over the vault.
          - It is an old sewer, swept out and given a handrail.
          - Pit props hold up the house above, and one has sprouted.
          - A white line is painted along the wall, to be followed in the dark.
          - Bats hang from the keystones like dirty gloves.
          - The passage dips in the middle, where stepping stones cross black water.
          - It passes under a chapel, and the singing comes down through the stone.
      - when: court|village-court
        each:
          - The walls close round a well with a padlocked lid.
          - It is hardly bigger than a room, with the sky for a ceiling.
          - A dead pear tree fills most of the space.
          - The ground dips to a puddle that never dries.
          - A headless statue stands in the middle, too big to have come in by any of the doors.
          - A cart with no wheels has been here so long that the paving goes round it.
          - Part of a mosaic shows through the dirt, mostly an eye.
          - A stone trough and a ring in the wall remain from when this was a stable.
          - A sundial is fixed to a wall that the sun no longer reaches.
          - An old bell lies mouth down in one corner.
          - A ring of blackened stones shows where something is burned each year.
          - One slab in the middle rings hollow.
          - An elder bush has split the wall, and is hung with rags.
          - Goal marks are daubed on opposite walls, four paces apart.
      - when: court housing !derelict
        each:
          - Wooden galleries go up four floors, like the inside of a barrel.
          - Windows face across a patch of cinders, no two the same size.
          - Ladders do for stairs, and can be pulled up.
          - Every roof drains here, into a row of mismatched tubs.
          - A shared oven squats in the middle, black as a beetle.
          - It was a chapel once; rooms have been hung inside the roofless walls.
          - Windows look down from all sides, stuffed with rags.
          - Huts of stolen fencing lean on each other round a fire pit.
          - Hen coops and sleeping lofts are stacked together up the walls.
          - A whisper here can be heard at every window.
          - Washing lines meet at a pole in the middle, like a maypole.
          - A rota for the pump is chalked up, with one name struck out hard.
          - It was an inn yard, and the rooms still have their numbers.
          - One pig is kept here in common, and is consulted like an uncle.
          - Every door is a different salvaged door, cut down to fit.
          - A sail has been rigged over half of it, and bellies with old rain.
          - The cellars have their own front steps, and their own smoke.
          - A single privy stands in the middle, with a padlock and a queue.
          - Cradles hang from the gallery beams, all worked by one string.
          - It was a theatre; families live in the boxes.
          - A grand staircase rises from the mud, to a row of attics.
          - Stovepipes poke from every window and drip tar.
          - A patch of leeks is fenced with bed ends and guarded from above.
          - Each doorstep has been scrubbed in a half-circle, and the rest left.
          - A bucket on a pulley serves all five floors.
          - The walls are papered with old ballads, as high as the first sills.
      - when: court warehouses
        each:
          - Blank walls rise on all sides, with doors only on the upper floors.
          - A hook on a chain turns slowly over a loading step.
          - Spilled grain has sprouted between the setts.
          - Crates are stacked into walls, with a crawlway between.
          - Iron shutters face each other across a rusted weighing pan.
          - A treadwheel fills one corner, with a blanket inside it.
          - Something sweet has leaked under a door, and is black with ants.
          - Each door carries three locks and a lump of sealing wax.
          - A watchman's hutch stands on stilts, with its ladder drawn up.
          - Fleeces bulge from the loft doors, and grease the walls below.
          - Broken jars have been rammed down for paving, and still smell of oil.
      - when: lane|avenue|quay derelict
        each:
          - Grass stands knee-high in the roadway, and no wheel has bent it.
          - The signboards still hang, weathered blank.
          - A house has slumped across the street, and nobody has cleared it.
          - Saplings grow from the gutters, and meet overhead.
          - Every door has been taken, and the doorways go back into black.
          - A barricade of rotten furniture has never been taken down.
      - when: village-avenue
        each:
          - The road widens round a duck pond and a set of stocks.
          - Cottages stand back from the ruts behind bean rows and woodpiles.
          - The highway slows here, past a trough, a milestone and one great tree.
          - Geese hold the crown of the road, and traffic goes round them.
          - The road splits round a green, where a maypole has been left up all year.
          - A ford crosses the street, with a plank for those in shoes.
          - Every house turns its best window to the road, and has a face in it.
          - A tithe barn takes up one side, larger than all the homes together.
          - Ruts a foot deep run between banks of nettles and hollyhocks.
          - A roofed well stands in the roadway, its kerb notched by ropes.
          - An oak with a bench round it carries every notice of the last ten years.
          - Fifty yards have been paved, in front of the biggest house.
      - when: village-lane
        each:
          - Grass grows between two ruts, under eaves low enough to touch.
          - Hurdles fence both sides, tufted with wool.
          - A stream shares the lane for a stretch, and has the better half.
          - Each gate has its dung heap, and the biggest belongs to the proudest house.
          - Hens dust themselves in the roadway, and do not get up.
          - Apple boughs hang over from both sides, stripped as high as a child can reach.
          - The thatch is new at one end, and growing barley at the other.
          - Dry stone walls bulge into the way, mended with a bedstead.
          - A bake oven stands by itself, well away from the roofs.
          - Each cottage has a bench, a water butt and a ladder to the loft.
          - Cattle use it twice a day, and it shows.
          - Horseshoes are nailed over every door, and five over one.
      - { when: village-stairs, each: [Logs pegged into a bank make a slippery stair., Steps cut in the turf climb past a spring., A flight of old millstones goes up between gardens.] }
      - { when: village-bridge, each: [One great slab crosses a ditch., A split trunk with a rope rail spans the drain.] }
      - { when: village-tunnel, each: [The path goes through a barn and out at the other side., It is sunk so deep between banks that roots roof it over.] }
      - when: village-alley
        each:
          - A trodden path slips between a byre and a nettle bed.
          - Hedges meet overhead, and the mud never dries.
          - It runs behind the gardens, past the privies and the beehives.
          - A stile blocks the way, its step polished by boots.
          - Firewood is stacked to the thatch on either hand.
          - Dead moles hang in a row on the fence.
          - Windfalls rot underfoot, loud with wasps.
          - Two barns lean together over a strip of chaff.
          - Planks cross a ditch beside a pigsty.
          - A broken plough has been left here long enough to grow bindweed.
          - Sheets are spread to bleach on the thorn bushes.
          - It skirts a saw pit, half covered with boards.
          - It follows a ditch full of cress.
          - A scarecrow leans over the fence, close enough to touch.
          - Hop poles are stacked along it like spears.
          - A tethered goat commands the middle stretch.
          - Brambles have narrowed it to the width of a dog.
          - It crosses a drying green, under lines of patched shirts.
          - Ash from every hearth is tipped here, and takes a clear footprint.
          - A gate hangs across it, weighted with a stone to swing shut.
      - when: village-court
        each:
          - Barn doors face each other across a threshing floor.
          - A midden steams in the middle, with a cock on top of it.
          - A cider press stands under a thatch of its own.
          - Hurdles pen one corner, where a ram is doing time.
      - when: alley
        pattern: true
        weight: 2.5
        each:
          - Its mouth is easily missed, between {city.part.wall} and {city.part.fixture}.
          - '{Sparrows|Cats|Wasps|Starlings|Spiders|Jackdaws} have taken over {city.part.fixture}, {halfway along|at the bend|at the far end}.'
          - It smells of {city.part.smell}, and skirts {city.part.wall}.
          - It squeezes between {city.part.wall} and {city.part.wall}.
          - It follows {city.part.wall} as far as {city.part.fixture}.
          - '{^city.part.fixture} half blocks it, under {city.part.overhead}.'
          - It is paved with {city.part.paving}, and smells of {city.part.smell}.
          - The way in is under {city.part.overhead}, beside {city.part.wall}.
          - It doglegs round {city.part.wall}, where the ground turns to {city.part.paving}.
          - Tall people must duck {city.part.overhead}, and everyone must edge round {city.part.fixture}.
      - when: alley !derelict
        pattern: true
        weight: 2.5
        each:
          - The sound of {city.part.sound} comes from behind {city.part.wall}.
          - There is {city.part.paving} underfoot, and somewhere the sound of {city.part.sound}.
      - when: court
        pattern: true
        weight: 2
        each:
          - There is just room to walk round {city.part.fixture}, on {city.part.paving}.
          - It is a gap left between {city.part.wall} and {city.part.wall}.
          - The only sun falls on {city.part.fixture}, at about {nine|ten|eleven|noon|one|two|three}.
          - All its doors turn away from {city.part.fixture}, and it smells of {city.part.smell}.
          - '{^city.part.fixture} stands in the shadow of {city.part.wall}.'
          - A smell of {city.part.smell} has settled here, round {city.part.fixture}.
          - It opens out under {city.part.overhead}, on to a few yards of {city.part.paving}.
          - One side is {city.part.wall}; the rest look down on {city.part.fixture}.
      - when: court !derelict
        pattern: true
        weight: 2
        each:
          - The walls throw back the sound of {city.part.sound}, and hold in the smell of {city.part.smell}.
          - '{Washing|A goat|A hammock|A handcart|A toddler|A watchdog} is tied to {city.part.fixture}.'
      - when: lane !derelict
        pattern: true
        weight: 2.5
        each:
          - Carts have to swerve round {city.part.fixture}, and have scraped {city.part.wall}.
          - It narrows to one cart beside {city.part.wall}, under {city.part.overhead}.
          - People give directions by {city.part.fixture}, opposite {city.part.wall}.
          - Wheels are loud on {city.part.paving}, but do not drown the sound of {city.part.sound}.
          - One end smells of {city.part.smell}, and the other of {city.part.smell}.
          - It {climbs|dips|curves|widens} past {city.part.wall} and on to {city.part.fixture}.
          - The house fronts are {limewashed pink|hung with tiles|carved with beasts|chequered in flint|tarred black|painted with vines}, all but {city.part.wall}.
      - when: avenue !derelict
        pattern: true
        weight: 2
        each:
          - '{A gilded|A marble|A bronze|A weathered} {horseman|obelisk|harvest god|lawgiver|lion|queen} divides the traffic, and {lovers|porters|pigeons|lawyers|duellists} meet there.'
          - '{Limes|Lamp posts|Flagpoles|Stone urns|Drinking fountains} line it, each the gift of a named {alderman|widow|guild|bankrupt|general}.'
          - Carved {virtues|battles|trades|seasons|dead mayors} run along the house fronts, {freshly gilded|black with soot|netted against pigeons|with their noses gone}.
      - when: stairs
        pattern: true
        weight: 2.5
        each:
          - '{3d10+10} steps climb along {city.part.wall} to {city.part.fixture}.'
          - The steps go up in {two|three|four|five} flights, under {city.part.overhead}.
          - A smell of {city.part.smell} rolls down the steps from behind {city.part.wall}.
          - '{Brick|Slate|Hollowed|Iron-edged|Mossy} steps wind up and round {city.part.fixture}.'
          - It drops by {2d8+8} {steep|shallow|uneven|slippery} steps to a floor of {city.part.paving}.
      - when: bridge
        pattern: true
        weight: 3
        each:
          - A {plank walk|brick arch|rope-railed catwalk|covered gallery} crosses from {city.part.wall} to {city.part.wall}.
          - The span {sways|creaks|sags|has lost a rail}, {2d3*5} ft above {city.part.fixture}.
          - A smell of {city.part.smell} comes up through the {slats|gratings|cracks|drain holes} of a footbridge.
      - when: tunnel
        pattern: true
        weight: 3
        each:
          - It burrows under {city.part.wall}, behind {city.part.fixture}.
          - The vault is {low|furred with nitre|black with soot|propped with beams}, and traps a smell of {city.part.smell}.
          - There are {2d6*5} paces of darkness, with {city.part.paving} underfoot.

  # Tags: the row that the street seems to be (t1-t8), `wide` or `narrow`, and `town` or `village`.
  city.street.mood:
    title: The mood of a street
    rows:
      - when: t1 town
        each:
          - Guards stroll in pairs, never out of sight of the next pair.
          - People glance at your boots, then at the nearest guard.
          - A sweeper follows the horses, and then follows you.
          - Purses hang openly from belts, and a sergeant greets their owners by name.
          - A crier is reading out the fines for spitting, loitering and song.
          - Chair-bearers shout for room, and the watch sees that they get it.
          - A guard is helping a lost child, while another watches you.
          - Nobody hurries, and nobody makes way for a stranger.
          - Talk drops as you pass, and resumes on the subject of your clothes.
          - Halberds glint at every corner, and the pigeons are fat and fearless.
          - Servants with baskets queue in order of their masters' rank.
          - An inspector is measuring loaves, with two guards to hold the ruler.
          - A nurse steers two children to the far side of the way.
          - A guard picks up a dropped glove and runs after its owner.
          - Two ladies have stopped their chairs side by side, and everything waits.
          - A footman is walking a very small dog, and a guard salutes it.
          - Someone sniffs, and a window closes.
          - A sergeant wishes you good day, and asks when you are leaving.
          - The guard is being changed, with a good deal of stamping.
          - A boy is paid to stand by a puddle and point it out.
          - An old gentleman inspects you through a lens, and makes a note.
          - A parcel has been left on a step all morning, and is perfectly safe.
          - A tutor is using you as an example to his pupils.
          - Guards are measuring the height of an awning, and shaking their heads.
      - when: t1 village
        each:
          - The watchman, on a bench, has seen you already.
          - Work stops in every garden until you have gone by.
          - Somebody's grandmother asks whose people you are, and does not like the answer.
          - Children line a wall to look at you, in order of size.
          - Someone runs ahead to say that you are coming.
          - The watchman puts on a hat, to make it official.
          - A gate is latched as you draw level, quite gently.
          - Talk at the well stops, and the bucket is left hanging.
      - when: t2 town
        each:
          - A patrol has stopped a carter and is unloading everything he has.
          - Hawkers work with one eye on the corner, ready to fold their trays.
          - Apprentices shout their masters' prices over one another.
          - Two guards are eating pies that they have not paid for.
          - A foreign trader is being asked for a permit, slowly and loudly.
          - Housekeepers haggle at the doors, keys swinging at their belts.
          - A beggar is being moved along, a few yards at a time.
          - The crowd is brisk, and keeps a hand on its money out of habit.
          - Someone whistles twice, and a dice game vanishes just ahead of the watch.
          - Neighbours are arguing about a drain while a guard writes it all down.
          - A schoolroom chants its tables through an open window.
          - Errand boys race by, and slow to a walk where the guards can see.
          - A delivery has blocked the way, and everyone has advice.
          - A watchman is trying door latches and noting the ones that give.
          - A guard is tasting from each jar on a stall, in the public interest.
          - Two patrols have met, and are disputing whose street it is.
          - A shopkeeper takes in the best goods as the watch comes round the corner.
          - A busker plays the watch's marching song, slightly too slowly.
          - Someone's licence is being held up to the light.
          - A woman is telling a sergeant that she knew his mother.
          - Guards are carrying off a ladder, and a man is still on the roof.
          - A queue has formed, and those at the back are asking what for.
          - A guard chalks a cross on a barrow, and its owner reaches for his purse.
          - A bride's furniture is going by on poles, and the neighbours are pricing it.
          - A lost-property crier is describing a set of teeth.
          - An apprentice is being marched home by the ear, by a guard half his size.
          - A water seller and a milk seller are accusing each other of the same thing.
          - The watch has arrested a goose, and is looking for its owner.
          - A new notice has gone up, and someone is charging to read it out.
          - Maids talk across the way, and change the subject as a helmet passes.
          - A guard asks your business, and has stopped listening before you answer.
          - Two porters have set down a wardrobe, and are being fined for it.
          - A recruit is learning to lean on a halberd.
          - A funeral is waiting while the watch looks in the coffin.
      - when: t2 village
        each:
          - The watchman is scolding someone about a stray pig.
          - A pedlar has spread a cloth, and is being told what things ought to cost.
          - People nod, and turn to see which door you go to.
          - A flail thumps somewhere, and stops while you pass.
          - The watchman is counting someone's geese, and getting a different answer from the owner.
          - Two neighbours are measuring a fence, with the watchman holding the string.
          - A cow is being led home under arrest.
          - A cask is rolled out of sight as the watchman's cough is heard.
          - Women are spinning at their doors, and pass you along from eye to eye.
      - when: t3 town wide
        each:
          - A juggler has drawn a crowd, and two youths are working the back of it.
          - Three languages are being shouted over one barrow of eels.
          - A ballad seller is singing last week's murder.
          - Touts fall in beside you, each knowing a better place than the last.
          - A puppet hangman is getting the worst of it, to cheers.
          - Drinkers have carried their benches outside, and there is no guard to object.
          - A tooth-drawer works on a barrel, with a drummer to cover the noise.
          - Beggars sit in twos and threes, and pass word of you up the street.
          - A quack is curing the same cripple as yesterday.
          - A bear dances badly, and its keeper passes the hat with menaces.
          - A cart has shed its onions, and not one has reached the ground twice.
          - Two preachers have set up within earshot of each other.
          - An auction of somebody's bedding is going on from a window.
          - A rope-walker is halfway across, and has stopped to haggle.
          - A recruiting drum goes by, with nobody behind it.
          - Three cups and a pea are doing good business on a crate.
      - { when: t3 village, each: [A poacher steps out of the hedge and asks what you are buying., Someone is skinning a sheep with another farm's mark on it.] }
      - when: t3 narrow town
        each:
          - Someone in a doorway asks what you are looking for, and claims to know where it is.
          - Two children trail you, guessing aloud what your gear would fetch.
          - A quarrel upstairs breaks off for long enough to look you over.
          - An old woman shelling peas moves her feet, but only just.
          - Something is frying, and a voice offers to sell you half.
          - A man shows you a coat lining full of spoons.
          - Dice click behind a curtain, and someone groans.
          - A baby is crying, and several people are telling it not to.
          - Two beggars are dividing the morning's takings, and pause to ask for more.
          - A girl on a step offers to guide you anywhere for a copper.
          - A barber is shaving a customer in the open, and both turn to watch you.
          - Gossip crosses overhead from sill to sill, and you are in it.
          - A drunk is explaining something to a dog.
          - Somebody shouts a warning, a moment after emptying the pail.
          - A couple step apart as you come, and together again behind you.
          - A woman plucking a hen asks if you are from the landlord.
          - Men waiting for day work look up in hope, then down again.
          - A fortune-teller calls out that she has been expecting you.
          - A family is moving house, quietly, by the window.
          - A cobbler with no shop looks sadly at your heels.
          - Boys are racing beetles, and will take a stranger's bet.
          - Someone coughs behind a shutter, and someone else counts coins.
          - A wake is going on indoors, and has reached the singing.
          - A man asleep on a sack opens one eye and prices your cloak.
          - Women picking rope apart pass a pipe along the row.
          - A goat is being coaxed up a staircase.
          - A letter-writer is reading out someone's bad news for the second time.
          - A lodger, locked out, is bargaining with an upper window.
          - Two old soldiers, with three legs between them, hold out one hat.
          - A hand comes through a hatch with a jug, and waits to be paid.
          - A woman lowers a basket, and asks you to put in whatever is fair.
          - Somebody is learning the bagpipes, and somebody else is hammering on a wall.
          - Children are holding a trial, and the cat is not expected to get off.
          - A man is selling the door that he is leaning on.
          - A midwife pushes past with her sleeves rolled.
          - Two neighbours are pulling at opposite ends of one sheet.
          - An old man calls you by a stranger's name, and asks after your leg.
          - A sweep's boy looks down from a chimney and asks what street this is.
          - A card game on a barrel closes up, to leave no room for a fifth.
          - Someone is being thrown out, one belonging at a time.
          - A girl is teaching a starling to ask for money.
          - A rent collector knocks, and the whole place holds its breath.
          - Steam and swearing come up from a cellar.
          - A tattooist is correcting a name on someone's arm.
          - A blind woman tells you how many you are, and what you are carrying.
          - Men are lowering a coffin from a window, and taking advice.
          - A boy offers to tell you what the last strangers were asking about.
          - Somebody has a new hat, and everyone has come out to see.
          - A still is being carried from one house to another, under a shawl.
          - Two sisters are cutting up a fine cloak to make three plain ones.
          - A rat-catcher is letting something out of a bag.
          - A child sits in a tub, being scrubbed, and glares at you.
          - An eye appears at a knothole, and then a different eye.
          - A man is rehearsing an apology to a shut door.
          - A pot of soup is going from house to house, and gaining something at each.
          - Somebody overhead asks somebody else whether you look like bailiffs.
          - A pedlar is turning a coat inside out, and becoming a pilgrim.
          - An actor is dying, over and over, in a back room.
          - A woman is paying out string to a toddler.
          - Three generations are sorting buttons on a step, and all look up at once.
          - A smell of burning is being discussed, without urgency.
          - A hen is being raffled, and you are offered the last ticket.
          - A beggar is unstrapping a wooden leg to rest the real one.
          - Someone asks you to hold the end of a rope, and goes indoors.
          - A lullaby is being sung, with words about the hangman.
      - when: t4 town
        each:
          - Young men with nothing to do are doing it across your path.
          - A whistle goes ahead of you, and another answers.
          - Cut purse strings lie in the gutter like worms.
          - Nobody here walks alone, or slowly.
          - A man sits against the wall without his boots, holding his head.
          - Someone is sharpening a knife that is already sharp.
          - A child bumps into you, apologises nicely, and runs.
          - Silk shirts are on sale from a sack, one with a hole under the arm.
          - A dozen thin people watch you as they would a passing meal.
          - A guard's helmet has been nailed up, and used for target practice.
          - Doors are barred one after another, just ahead of you.
          - A fight has just ended, and the winner is looking round for more.
          - A woman tells you softly to go back the way you came.
          - Footsteps behind you stop when you do.
          - Idlers are pitching coins at a wall, and none of them is watching the coins.
          - A chained dog has worn a half-circle that leaves a foot of room.
          - Someone laughs on a roof, and a slate lands near you.
          - A bundle changes hands three times before you have taken ten steps.
          - Every lamp bracket has been wrenched out.
          - A boy of ten asks the time, and looks to see which pocket you reach for.
          - Two women are going through a coat whose owner is still in it.
          - The talk stops, and a bench is slid out to narrow the way.
          - A purse lies in plain view, with a thread tied to it.
          - Someone is being sick, and someone else is holding his coat, and leaving with it.
          - A row of boots is for sale, all still laced.
          - A scream indoors stops short, and nobody looks up.
          - Three youths are trying on the same hat, which has a dent in it.
          - A shutter opens just wide enough for a crossbow, and closes again.
          - Broken glass has been set along every sill.
          - A man with cropped ears wishes you a safe journey.
          - A barrow has been overturned ahead, a little too neatly.
          - Children are playing at robbers, with a real knife.
          - A trail of drops leads to a door, and is being scuffed out.
          - Everybody seems to have one hand out of sight.
          - A woman is counting teeth into a jar.
          - A reward notice has been corrected by its subject.
          - Someone offers to sell you back a thing that you had not yet missed.
          - A lookout yawns, and holds up fingers to show how many you are.
      - when: t5
        each:
          - Two heavy figures get up from a doorstep and wait for you to explain yourselves.
          - The same mark is daubed on every door but one, and that one is off its hinges.
          - The residents keep their eyes down; the men on the corner do not.
          - A rope has been strung across at waist height, and someone holds the end.
          - It is very orderly, and there is sand thrown over something on the ground.
          - Half the people in sight have an arm in a sling.
          - A shopkeeper hands a packet to a passing youth, and neither speaks.
          - One chair stands in the middle of the way, and people walk round it.
          - A door is held open for you, by someone who then stands in front of it.
          - Nothing is locked, and nobody looks happy about that.
          - A child asks who sent you, and waits for the right answer.
          - Several people are wearing the same colour, and it does not suit them all.
          - A man is scrubbing a word off a wall, watched by two who are not helping.
          - Someone on a roof keeps pace with you.
          - A heap of belongings lies outside a house, and nobody has touched it.
          - Hats come off, one after another, as somebody passes behind you.
      - when: t6 dump
        each:
          - Refuse is banked to the sills, and its surface moves.
          - Nobody is about, and the flies are loud as a kettle.
          - A path has been burrowed through the rubbish, at no height for a person.
          - The heap steams gently, and the stench has a taste.
          - Rats look up from the midden, and do not trouble to run.
          - Something slides down a slope of broken pots, and all is still again.
          - Crows stand about on the heaps, too fat to fly.
          - A fire is burning somewhere deep inside the rubbish, and has been for years.
          - The ground gives like a mattress, and sighs.
          - A picker's sack and hook lie on the slope, without the picker.
          - Thin dogs withdraw ahead of you, and close in again behind.
      - when: graveyard
        each:
          - Grave markers lean together, so close that the dead must be standing.
          - The earth has risen with burials, and has lately been turned.
          - Nothing stirs among the slabs but a dry wreath.
          - Skulls are shelved along the wall, and there are gaps in the dust.
      - when: t7
        each:
          - Old warning crosses peel from the doors. One figure stands at a window, not doing anything.
          - No chimney smokes and no dog barks, yet someone bids you good day.
          - The air is sweetish and still. A table is laid indoors, under years of dust.
          - Grey mould has climbed the walls, and a neighbour is sweeping the same spot over and over.
          - A dead-cart stands in the way with its load, and a friendly voice calls from a cellar.
          - Bowls of vinegar stand at the doors, with the coins still in them.
          - Someone is humming upstairs, and does not stop for breath.
          - Every shutter is nailed up, and one set of wet footprints goes from door to door.
      - when: t8 !graveyard
        each:
          - There are no rats, no birds and no sound. Something has scored the stone, well above head height.
          - Warm air rises from the ground, stops, and rises again.
          - Neighbours have left food at the entrance, in the way that one pays a tax.
          - Belts, buckles and shoes lie swept into a corner.
      - when: t1|t2|t3|t4|t5 town
        pattern: true
        weight: 14
        each:
          - '{^city.part.figure} {city.part.doing}.'
      - when: t2|t3|t4 town
        pattern: true
        weight: 12
        each:
          - '{Ahead|Close by|Further on|In a doorway|At the corner|Under a window}, {city.part.figure} {city.part.doing}.'
      - when: t3 narrow town
        pattern: true
        weight: 10
        each:
          - '{^city.part.figure} {city.part.doing}, {watched by|to the disgust of|ignored by|to the delight of} {city.part.figure}.'
      - when: t3|t4 village
        pattern: true
        weight: 8
        each:
          - '{^city.part.figure} {city.part.doing}.'
      - when: t4 village
        each:
          - Three brothers stop splitting logs, and keep hold of the axes.
          - A dog is let off its chain somewhere ahead.
          - A pedlar's pack lies in the ditch, turned inside out.
          - Someone behind the hedge is keeping pace with you.
          - A horse too good for the place is led quickly into a shed.
          - A woman calls her children in, and counts them.

  # The parts from which rows marked `pattern` are put together.
  city.part.wall:
    title: Walls beside a street
    rows:
      - { each: [a chapel's blind end, a tower with no door, a house hung with slates, a dovecote, an almshouse, a stump of old rampart, a bricked-up arcade, a wall painted with a giant boot, a house cracked from eave to step, a windowless record office, a gable furred with ivy, a chimney with no house, a burial vault, a round house, a wall full of sparrows' holes, a house one door wide, a leaning belfry, a cistern wall] }
      - { when: '!rich', each: [a tarred storehouse, a wall of bottle ends, a debtors' lock-up, a wall scaled with old playbills, a bulging granary, a skittle shed, a house shored with cart shafts, a disused kiln, a shuttered cockpit, a timber stack, a wall of ox horns and clay, a drying loft] }
      - { when: '!derelict', each: [a steaming bathhouse, a fencing school, a bakehouse, a foundling home, a livery stable, a house in scaffolding, a school for choirboys] }
      - { when: '!rich !derelict', each: [a slaughter yard, a sweating brewery, a stack of rabbit hutches, a smokehouse, a horse mill, a cowshed with an upstairs, a bell foundry, a dyer's drying racks] }
      - { when: rich, each: [an orangery, a ball court, a private chapel, an envoy's garden wall, a coach house, a library with barred windows, a yew hedge as high as a house, an aviary, a banqueting hall] }
  city.part.fixture:
    title: Things that stand in a street
    rows:
      - { each: [a saint with no face, a fig tree in a barrel, a stone lion worn to a lump, a shrine to a dog, a siege stone on a plinth, a chained bench, a sentry box, half a marble column, a milestone for a vanished road, a capped well, a stone foot as big as a cot, a mulberry on crutches, a boundary post with two coats of arms, a dry fountain, an iron-bound alms box, a tomb that was here first, a mounting block, a fire bell on a post, a boulder too big to move, an altar to nobody knows whom, a lightning-struck elm, a stone bear with a ring in its nose] }
      - { when: '!rich', each: [a pump with no handle, a split anvil, a whipping post, a bathtub full of nettles, a coffin used as a trough, a post furred with nails, a lime-caked cauldron, a mangle, a cracked millstone, a heap of unclaimed bricks, a set of stocks, a wheelless coach, a butcher's block, a rain butt made from a wine tun, a rusted gibbet cage, a bread oven gone cold, a carnival giant's head, a grindstone in a frame] }
      - { when: rich, each: [a bronze stag, a gilded pump, a clipped yew peacock, a marble nymph in a sacking apron, a sundial with a stern motto, a memorial to a racehorse, a lead cistern with a crest, an urn on a pillar] }
  city.part.overhead:
    title: Things over a street
    rows:
      - { each: [a sagging arch, a room built across the gap, a dripping lead pipe, a tangle of old vine, a rusted lamp chain, a beam carved with faces, a net full of fallen slates, a hoist with no rope, a crooked balcony, a signboard weathered blank, a row of swallows' nests, a flying buttress, a pair of antlers, the stump of a portcullis] }
      - { when: '!rich !derelict', each: [a rack of drying hides, a pigeon loft, a week of washing, a patched awning, a ladder laid from sill to sill] }
      - { when: rich, each: [a gilded lantern, a bough of quinces, an oriel window, a trellis of roses] }
  city.part.paving:
    title: What a street is paved with
    rows:
      - { each: [herringbone brick, river pebbles, slate set on edge, cracked flagstone, bare rock, old roof tile, sunken cobblestone, flint, rammed chalk, green-slimed stone, broken statuary] }
      - { when: '!rich', each: [cinders, rotten planking, sheep's knucklebones, broken crockery, furnace slag, trodden straw, barrel staves] }
      - { when: rich, each: [chequered marble, raked gravel, glazed tile, pink granite] }
  city.part.smell:
    title: Smells of a street
    rows:
      - { each: [wet plaster, drains, cats, cold soot, damp stone, elder flowers, mice, rust, rotten apples, old rain] }
      - { when: '!derelict', each: [yeast, cloves, horses, burnt sugar, new bread, woodsmoke, vinegar, incense, fresh paint, roasting nuts] }
      - { when: '!rich !derelict', each: [tar, wet wool, frying onions, singed hoof, lye, tallow, sour beer, boiled tripe] }
      - { when: rich, each: [beeswax, lavender, roast goose, saddle soap] }
  city.part.sound:
    title: Sounds of a street
    rows:
      - { each: [a creaking pulley, someone chopping, a caged lark, a cracked bell, running water, a pestle, a flute lesson, carpets being beaten, a dog on a chain, a squealing weathercock, doves, someone counting aloud, a spinning wheel, a loose shutter, knives being ground, a long sneezing fit] }
      - { when: '!rich', each: [a treadle lathe, tin being hammered, penned geese, a two-man saw, a rattling loom, barrels being rolled] }
  city.part.figure:
    title: People in a street
    rows:
      - { when: t1, each: [a dowager on two sticks, a page in silk, a judge's clerk, a stout alderman, a governess, a footman with powdered hair, a young officer, a physician in a fur collar, a widow in new black, a dancing master, a steward with a staff, an heiress with a hawk, a retired general, a guild warden in a chain, a lady's maid, a canon with gout] }
      - { when: '!t1', each: [a boy in a man's coat, a woman with a black eye, a one-armed carter, a very old man, a girl with a ferret, a cook with a cleaver, a barefoot friar, a drover far from home, a woman in half mourning, a bald giant, a washerwoman, a man with a bandaged ear, a grandmother with a pipe, a youth with a first moustache, a woman with a baby on her back, a man in a woman's bonnet, a tinker hung with pans, a red-armed dairymaid, a pilgrim stuck with badges, a man white with flour, a girl in enormous clogs, a soldier with no belt, a woman with a yoke of pails, a mole catcher, a freckled goose girl, a man with a leather nose] }
      - { when: '!t1 town', each: [a painted youth, a clerk with inky lips, a dyer with blue hands, a sweep, a student in a torn gown, an eel seller, a lamplighter, a fiddler with two strings, a nun with a boxer's ears, a seamstress with a mouthful of pins, a hod carrier, a coachman with no coach, a fishwife, an acrobat in a darned suit, a bookseller with a squint, a barber's boy, a woman in a dead man's boots, a plasterer, a gravedigger, a man with a monkey, a flower girl with a cold, a wet nurse] }
  city.part.doing:
    title: What they are doing
    rows:
      - { when: t1, each: [is complaining to a guard about your shadow, holds a pomander up as you pass, is having a beggar described to the watch, waits for you to step into the gutter, is being helped over a very small puddle, asks a guard whether you are allowed, is dictating a letter while walking, bows to someone behind you, counts out exact change for a blind man, is choosing between two identical ribbons, mistakes you for the people about the drains, has a guard carrying the shopping, looks through you at a better view, is reporting a neighbour's hedge, offers you a tract on idleness, is timing the patrol and finds it late, tips a sergeant without looking round, reads the list of the week's fines with pleasure, is telling a guard how things used to be done, moves a purse to the side away from you] }
      - { when: t2, each: [is being made to turn out every pocket for the watch, pays a guard and gets no receipt, is explaining a ladder to a patrol, is reading a new bylaw aloud in disbelief, sweeps a step under a guard's direction, is spelling a name for a sergeant for the third time, hides a basket as the watch goes by, is being fined for the width of a barrow, warns you which guard to avoid, is walking a chalk line for a patrol, brings the watch its beer and is not paid, is pointing out a neighbour's door to a guard, imitates the sergeant's walk at a safe distance, is hunting through a hat for a permit, holds a guard's halberd while he eats, is being told to move along and asking where to, asks you to witness that the fine was paid, is painting out a rhyme about the watch, has been stopped for running and is now very late, waits while a guard counts a tray of eggs, is arguing that a pig is not a vehicle, greets each guard by name through clenched teeth, is being measured against a wanted notice, wears a placard about short weight, is buying back a confiscated stool, swears to a patrol that the smoke is only dinner, is asking the way of a guard who wants paying, takes down a washing line by order] }
      - { when: t3, each: [offers to mind your things, is selling one candlestick, wants to know if you have seen a goat, is losing an argument with a parrot, asks you to settle a bet, is dyeing a horse, hums the same four notes at you, is trying keys in a door, hurries by with a hot pie in a hat, claims to remember you, is asleep in a barrow, is fishing down a grating, bites a coin and looks hurt, is carrying a door somewhere, offers you half a sausage at the price of a whole one, is shouting a name at a chimney, measures a wall with a knotted string, is burning letters one at a time, wants a word spelt, is teaching a dog to limp, sells numbers for a lottery that you have not heard of, is drying tea leaves to sell again, tries to hand you a kitten, is pacing out a distance and losing count, reads a palm and winces, is stuffing a mattress with handbills, asks what day it is and swears, is pulling a tooth with a door and a thread, has a cure for whatever you have, listens at a shutter and waves you to be quiet, is sewing something into a hem, offers a look in a box for a copper, is chasing a cheese, eats an onion like an apple, is gilding a brass ring, asks whether you are the ones about the room, is trying to return a wreath, practises falling under carts, is scraping a crest off a spoon, sings for coppers and stops for silver, is wheeling home a drunk, counts the same five coins again, is unpicking the initials from a handkerchief, begs for the fare to a town that changes each time, is plucking a suspiciously large bird, wants to sell you a map of this street, is soaking both feet in a bucket, throws gravel at a window and hides, is carrying a clock and asks you the time, tells your fortune unasked and wants paying, is watering a jug of wine, has one arm stuck in a drain, is auctioning a pair of crutches, asks you to say that you saw nobody, is rubbing soot into a new painting, follows a hen at a distance, is patching a boot with a playing card, offers to swap hats, is weeping over a pawn ticket, sniffs at a parcel and passes it on] }
      - { when: t4, each: [counts your party aloud for someone indoors, is washing blood from a sleeve, falls in behind you, hides something long as you pass, is chalking a mark where you stood, runs past with no shoes on, asks what your boots cost, is prising a ring from a sleeper, whispers to a shutter and points, stands in the way and smiles, is filling a stocking with sand, drops an empty purse down a drain, offers a short cut and will not go first, is trying a knife on a thumbnail, looks at your weapons and then at your throats, is dragging a rolled carpet that has feet, begs you not to go on and will not say why, is pressing a key into soap, wears three cloaks and is eyeing yours, coughs twice as you draw level, is kicking a door in quite patiently, sells cudgels from a bucket, is stitching a cut without a mirror, asks if anyone knows that you are here, backs out of a window with a sack, is cutting the buttons off a stained coat, brushes against each of you in turn, is greasing a hinge on someone else's door, names a price for seeing you safely through, lies groaning with one eye open, is burning a wig, tosses a watchman's whistle from hand to hand, is stretching a cord across at ankle height, spits and just misses, hands a bundle up to a roof, is being held upside down and shaken] }
      - { when: t5, each: [asks who said that you could come this way, is collecting a coin at every door, kneels to someone you cannot see, writes down what each of you is wearing, tells you that everything is fine here and says it again, is being walked indoors between two friends, shuts a door on a room full of people sitting in silence, shows a token to a doorkeeper and is let by, holds out a hand for your weapons, is repainting a mark on a lintel, has a freshly bandaged hand and will not meet your eye, rings a small bell as you enter, is handing out bread to those on a list, mouths the word go, stands guard over a cellar flap, is loading a cart with a family's furniture, searches a resident who lifts both arms from habit, says that you are expected and is plainly lying, is counting heads and comes up one short, sets out a stool to watch you from] }

  # Tags: as for the look, with `backs` where few houses front the street. `{$traders}` and `{$sign}` are the street's trade, where it has one.
  city.street.frontage:
    title: What lines a street
    rows:
      - { when: plaza, each: ['Public buildings, behind railed gardens.', 'Offices and guild rooms over a paved walk.', 'Monuments, clipped trees and the doors of officials.'] }
      - when: avenue|quay !derelict
        each:
          - Inns and {$traders} shops, with {$sign}; costly flats above.
          - Mansions behind gates, between runs of {$traders} shops with {$sign}.
          - The best {$traders} shops in town, with {$sign}, and taverns to close a deal in.
          - Tall houses let by the floor; at street level, {$traders} shops with {$sign}.
      - when: lane rich
        each:
          - Town houses, and a few discreet {$traders} rooms with {$sign}.
          - Garden walls and good flats; {$traders} shops, with {$sign}, keep to one end.
          - Mansions set back behind railings, and {$traders} showrooms with {$sign}.
          - Lawyers' and physicians' houses, among {$traders} shops with {$sign}.
          - Fine lodgings over {$traders} shops that serve by appointment, with {$sign}.
      - { when: lane backs !derelict, text: 'Mostly yard walls, and {$traders} back rooms with {$sign}.' }
      - when: lane !rich !derelict !backs
        each:
          - Flats over {$traders} shops, with {$sign}.
          - Warehouses and {$traders} yards, with {$sign}.
          - Hostels and low pubs, among {$traders} workshops with {$sign}.
          - Mostly {$traders} premises, with {$sign}; the families live behind.
          - Rented rooms, and {$traders} stalls with {$sign}.
      - when: village-avenue|village-lane !derelict
        each:
          - Cottages and barns; among them the {$traders} yard, with {$sign}.
          - Low houses with gardens behind, and the {$traders} yard, with {$sign}.
          - Farmhouses end-on to the road; one is the {$traders}, with {$sign}.
          - Thatched rows and orchards, and the {$traders} shed, with {$sign}.
      - when: alley|stairs|bridge|tunnel !derelict backs|rich
        text: '{Back doors|Yard walls|Sculleries|Sheds|Gable ends|Stable lofts|Workshop backs} and {coal holes|barred windows|privies|rain butts|cellar steps|ash bins}.'
      - when: alley|stairs|bridge|tunnel !derelict !backs !rich
        text: '{Rented rooms|One-room dwellings|Narrow houses|Tenements|Lodgings} {with one window each|under one long roof|behind half-doors|reached by outside stairs|over damp cellars|with hens on the sills}.'
      - { when: 'village-alley|village-stairs|village-bridge|village-tunnel !derelict', each: [Garden fences and sheds., Byres and cottage backs., Hurdles and hay ricks., Hen houses and cabbage plots.] }
      - when: court housing !derelict
        text: '{Tenements|Hovels|Cellar dwellings|Lodgings|Shacks} {with a family to a room|built against older walls|let by the night|under rotten galleries|slept in by shifts|one on top of another}.'
      - { when: 'court warehouses !derelict', text: '{Warehouses|Lock-ups|Grain lofts|Bonded stores|Cart sheds} {with few windows|rented with no questions|under three padlocks apiece|known only by their numbers|with a dog loose inside}.' }
      - { when: 'village-court housing !derelict', each: [Labourers' cottages under one thatch., Turf huts with a byre at one end., Cottages that share a well.] }
      - { when: 'village-court warehouses !derelict', each: [Barns and a cart shed., Granaries on stone legs., Wool lofts and an apple store.] }
      - { when: derelict, each: [Boarded houses., Roofless shells., Doors nailed shut from outside., Empty rooms open to the weather.] }
  city.street.feature:
    title: Guardhouses, empty mansions and burned houses
    rows:
      - { when: guardhouse, each: [A guardhouse with a lamp watches the junction., The guardhouse at the junction has one cell and a loud bell., Guards dry their cloaks outside a post at the junction.] }
      - { when: unoccupied, each: [One mansion stands shuttered while the heirs go to law., An empty mansion has ivy growing in at the windows., A great house has been locked since its owner's arrest.] }
      - { when: burned, each: [One house is a burned shell with a trodden path into it., Charred rafters stand where a house was; its cellar survives., Fire has gutted part of it and nobody has come to rebuild., A blackened chimney stands alone among fallen beams.] }

  city.trade:
    title: Trades
    rows:
      - when: rich|mercantile
        each:
          - { text: goldsmith, sign: scales behind iron lattices }
          - { text: bookbinder, sign: presses in the windows }
          - { text: apothecary, sign: jars of coloured water }
          - { text: glover, sign: wooden hands on poles }
          - { text: furrier, sign: pelts that still have faces }
          - { text: vintner, sign: green boughs over the doors }
          - { text: spicer, sign: open sacks that make horses sneeze }
          - { text: draper, sign: bolts unrolled to catch the light }
          - { text: armourer, sign: breastplates dented to prove them }
          - { text: mapmaker, sign: coastlines pegged up to dry }
          - { text: perfumer, sign: bees at every window }
          - { text: scrivener, sign: sample pleas pinned to the doors }
          - { text: swordsmith, sign: much-hacked testing posts }
          - { text: hatter, sign: rows of blank wooden heads }
      - when: mercantile|poor|village
        each:
          - { text: baker, sign: flour trodden across the step }
          - { text: cooper, sign: hoops stacked to the eaves }
          - { text: saddler, sign: a wooden horse in full harness }
          - { text: chandler, sign: candles hung up by their wicks }
          - { text: smith, sign: sparks blowing out of doors }
          - { text: weaver, sign: looms thudding indoors }
          - { text: potter, sign: cracked seconds going cheap }
          - { text: butcher, sign: dogs waiting in a row }
          - { text: carpenter, sign: coffins and cradles side by side }
          - { text: fletcher, sign: goose down drifting about }
          - { text: brewer, sign: hot mash steaming in tubs }
          - { text: wheelwright, sign: iron tyres cooling in a trough }
      - when: mercantile|poor
        each:
          - { text: locksmith, sign: keys as long as oars for signs }
          - { text: cutler, sign: grindstones shrieking }
          - { text: tailor, sign: apprentices cross-legged in the windows }
          - { text: roper, sign: yarn stretched along the wall }
      - when: poor|destitute
        each:
          - { text: tanner, sign: pits that can be smelt a street away }
          - { text: dyer, sign: blue-armed workers at the vats }
          - { text: cobbler, sign: strings of odd shoes }
          - { text: tinker, sign: patched pans clanking in the wind }
          - { text: pawnbroker, sign: other people's tools on show }
          - { text: ragpicker, sign: bales sorted by colour }
          - { text: soap-boiler, sign: a film of grease on everything }
          - { text: fishmonger, sign: yesterday's catch on top }
          - { text: basketmaker, sign: willow soaking in the gutter }
          - { text: glue-maker, sign: hooves by the cartload }

  city.informant.guise:
    title: Who an informant is
    rows:
      [a one-eyed link boy, a chestnut seller, a laundress with a sword scar, a struck-off notary, a rat-catcher in a fine hat, a retired prizefighter, a midwife who never sleeps, a blind beggar who is not, a seller of lucky teeth, a lamplighter with no ladder, a barber's widow, a water carrier, a painted old actor, a knife grinder, a defrocked priest, a pigeon keeper, a hangman's cousin, a child with a grown-up's cough, a pie seller with one pie, a night-soil carter, a wig mender, a deserter in half a uniform, a professional mourner, a bathhouse doorkeeper, a student in the ninth year of study, a sweep as thin as a brush, a dismissed footman, a card sharp with broken fingers, a herb seller, a former gaoler, a dog thief, a leech gatherer, a bill poster who cannot read, a sailor far from any ship, a rent collector's runner, a seller of second-hand wreaths, a matchmaker, a bell-ringer gone deaf, a cook sacked from a great house, a mender of nets and stories]
  city.informant.patter:
    title: How an informant deals
    rows:
      - Takes payment in drink, and is accurate until the third.
      - Talks only while walking.
      - Names a price, then halves it unasked.
      - Sells the party's questions to the next customer.
      - Puts everything as something that happened to a cousin.
      - Wants a secret for a secret.
      - Will not say a name aloud, but draws it in the dirt.
      - Knows every murder by its date and weather.
      - Bites each coin and remembers who gave it.
      - Is terrified of being seen with the party, and follows them everywhere.
      - Gives the first half free.
      - Asks to be shoved about a little, for appearances.
      - Answers tomorrow, by a note in a loaf.
      - Charges double to anyone polite.
      - Has a parrot that adds details.
      - Insists on selling something worthless, with the news thrown in.
      - Owes everyone, and ducks out of sight in mid-sentence.
      - Never lies, but lets people misunderstand.
      - Calls everyone "captain" and stands too close.
      - Keeps it all in knots on a string.
      - Reports to the watch on rest days, and says so.
      - Opens with the latest stabbing, acted out.
      - Would sooner have boots than money.
      - { topic: vice, each: [Gets a copper for each guest steered to a brothel., Smells of opium and offers to show where from., Will bet on whether the news is true., Hands out tokens for a house of pleasure., Has a pinch of something to try first.] }
