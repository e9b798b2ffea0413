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
      - when: quay !derelict
        each:
          - Bowsprits reach over the roadway almost to the windows.
          - Mooring rings as thick as a wrist stud a sea wall green to the tide mark.
          - Nets dry on poles along the water, and the paving is sticky with tar.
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
          - A ship's figurehead is built into the corner, staring at the opposite wall.
          - Footsteps come back off the walls half a beat late.
          - A flood line runs along both walls, higher than a tall man's head.
          - A stone face spouts rainwater at just the height of a collar.
          - Crushed oyster shells crunch underfoot, so nobody passes quietly.
          - The wind funnels through hard enough to put out a torch.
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
      - when: alley rich
        each:
          - Tradesmen's doors, each with a bell and a spyhole, pierce two smooth garden walls.
          - Jasmine spills over the coping and almost hides the spikes.
          - It smells of stables and other people's dinners.
          - A glazed gallery crosses overhead, so that the owners need never come down.
          - The kitchen bins have padlocks.
          - Even here the flags are scrubbed, and the drain has a bronze lid.
      - when: alley mercantile
        each:
          - Packing straw drifts against barred back doors.
          - A plank runway for barrels takes up most of the width.
          - Counting-house windows, small and heavily barred, give on to it.
          - Broken signboards have been stacked here, a century of failed businesses.
          - Porters have worn a shelf in the wall where they rest their loads.
          - Owners' marks are burned into a row of loading hatches.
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
      - when: bridge
        each:
          - The way crosses a sunken yard on a single arch, with no parapet.
          - A roofed gangway runs from loft to loft, {2d3*5} ft above the ground.
          - Two ship's masts, planked over, span an old ditch.
          - A humped footbridge clears a drain, its rails knotted with rags for luck.
          - The path runs along the top of a dry aqueduct.
          - Slats on chains cross a quarry hole that the houses grew up around.
      - when: tunnel
        each:
          - The way dives under a house, through a vault too low for a hat.
          - It runs through someone's cellar, between locked cages of firewood.
          - The mouth shrinks to a coin of daylight, and the roof drips.
          - Floorboards form the ceiling, and dust sifts down at each step above.
          - It is bored through an old rampart, with niches where sentries stood.
          - One grating lights the passage halfway along, just where it kinks.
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
      - when: court housing !derelict
        each:
          - Wooden galleries go up four floors, like the inside of a barrel.
          - Windows face across a patch of cinders, no two the same size.
          - Ladders do for stairs, and can be pulled up.
          - Every roof drains here, into a row of mismatched tubs.
          - A shared oven squats in the middle, black as a beetle.
          - It was a chapel once; rooms have been hung inside the roofless walls.
          - Windows look down from all sides, stuffed with rags.
          - Huts of wreck timber lean on each other round a fire pit.
          - Hen coops and sleeping lofts are stacked together up the walls.
          - A whisper here can be heard at every window.
      - when: warehouses
        each:
          - Blank walls rise on all sides, with doors only on the upper floors.
          - A hook on a chain turns slowly over a loading step.
          - Spilled grain has sprouted between the setts.
          - Crates are stacked into walls, with a crawlway between.
          - Iron shutters face each other across a rusted weighing pan.
      - when: lane|avenue|quay derelict
        each:
          - Grass stands knee-high in the roadway, and no wheel has bent it.
          - The signboards still hang, weathered blank.
          - A house has slumped across the street, and nobody has cleared it.
      - { when: alley, pattern: true, weight: 3, each: ['Its mouth is easily missed, between {city.part.wall} and {city.part.fixture}.', '{Sparrows|Cats|Wasps|Starlings} have taken over {city.part.fixture}, halfway along.', 'It smells of {tar|yeast|wet wool|cloves|drains}, and skirts {city.part.wall}.', 'It squeezes between {city.part.wall} and {city.part.wall}.', 'It follows {city.part.wall} as far as {city.part.fixture}.', '{^city.part.fixture} half blocks it, under {city.part.wall}.'] }
      - { when: court, pattern: true, each: ['There is just room to walk round {city.part.fixture}.', 'It is a gap left between {city.part.wall} and {city.part.wall}.', 'The only sun falls on {city.part.fixture}, at about {ten|noon|two}.', 'Every drain runs to the foot of {city.part.fixture}.', 'Rain off {city.part.wall} drums on {city.part.fixture}.', '{^city.part.fixture} stands in the shadow of {city.part.wall}.', '{^city.part.wall} looms over {city.part.fixture}.'] }
      - { when: lane !derelict, pattern: true, each: ['Carts have to swerve round {city.part.fixture}.', 'It narrows to one cart beside {city.part.wall}.', 'People give directions by {city.part.fixture}, opposite {city.part.wall}.'] }
      - { when: avenue !derelict, pattern: true, each: ['{A gilded|A marble|A bronze|A toppled} {horseman|obelisk|sea god|lawgiver} divides the traffic, and {lovers|porters|pigeons|lawyers} meet there.', '{Limes|Lamp posts|Flagpoles|Stone urns} line it, each the gift of a named {alderman|widow|guild|bankrupt}.'] }
      - { when: stairs, pattern: true, weight: 4, text: '{3d10+10} steps climb along {city.part.wall} to {city.part.fixture}.' }
      - { when: bridge, pattern: true, weight: 3, text: 'A {plank walk|brick arch|rope-railed catwalk} crosses from {city.part.wall} to {city.part.wall}.' }
      - { when: tunnel, pattern: true, weight: 3, text: 'It burrows under {city.part.wall}, behind {city.part.fixture}.' }
      - when: village-avenue
        each:
          - The road widens round a duck pond and a set of stocks.
          - Cottages stand back from the ruts behind bean rows and woodpiles.
          - The highway slows here, past a trough, a milestone and one great tree.
          - Geese hold the crown of the road, and traffic goes round them.
      - when: village-lane
        each:
          - Grass grows between two ruts, under eaves low enough to touch.
          - Hurdles fence both sides, tufted with wool.
          - A stream shares the lane for a stretch, and has the better half.
          - Each gate has its dung heap, and the biggest belongs to the proudest house.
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
      - when: t1 village
        each:
          - The watchman, on a bench, has seen you already.
          - Work stops in every garden until you have gone by.
          - Somebody's grandmother asks whose people you are, and does not like the answer.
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
      - when: t2 village
        each:
          - The watchman is scolding someone about a stray pig.
          - A pedlar has spread a cloth, and is being told what things ought to cost.
          - People nod, and turn to see which door you go to.
          - A flail thumps somewhere, and stops while you pass.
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
      - { when: t3 village, each: [A poacher steps out of the hedge and asks what you are buying., Someone is skinning a sheep with another farm's mark on it.] }
      - { when: t2|t3|t4 town, pattern: true, weight: 3, text: '{^city.part.figure} {city.part.doing}.' }
      - { when: t3|t4 narrow|village, pattern: true, weight: 4, each: ['{^city.part.figure} {city.part.doing}.', '{Ahead|Close by|Further on}, {city.part.figure} {city.part.doing}.'] }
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
      - when: t4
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
      - when: t5
        each:
          - Two heavy figures get up from a doorstep and wait for you to explain yourselves.
          - The same mark is daubed on every door but one, and that one is off its hinges.
          - The residents keep their eyes down; the men on the corner do not.
          - A rope has been strung across at waist height, and someone holds the end.
          - It is very orderly, and there is sand thrown over something on the ground.
          - Half the people in sight have an arm in a sling.
      - when: t6 dump
        each:
          - Refuse is banked to the sills, and its surface moves.
          - Nobody is about, and the flies are loud as a kettle.
          - A path has been burrowed through the rubbish, at no height for a person.
          - The heap steams gently, and the stench has a taste.
          - Rats look up from the midden, and do not trouble to run.
          - Something slides down a slope of broken pots, and all is still again.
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
      - when: t8 !graveyard
        each:
          - There are no rats, no birds and no sound. Something has scored the stone, well above head height.
          - Warm air rises from the ground, stops, and rises again.
          - Neighbours have left food at the entrance, in the way that one pays a tax.
          - Belts, buckles and shoes lie swept into a corner.

  # The parts from which rows marked `pattern` are put together.
  city.part.wall:
    title: Walls beside a street
    rows: [a tarred storehouse, a steaming bathhouse, a chapel's blind end, a wall of bottle ends, a slaughter yard, a tower with no door, a sweating brewery, a house hung with slates, a dovecote, a debtors' lock-up, a wall scaled with old playbills, an almshouse, a bulging granary, a skittle shed, a stack of rabbit hutches, a house shored with oars, a disused kiln, a wall painted with a giant boot]
  city.part.fixture:
    title: Things that stand in a street
    rows: [a pump with no handle, a saint with no face, a split anvil, a fig tree in a barrel, a whipping post, a stone lion worn to a lump, a boat full of nettles, a shrine to a dog, a siege stone on a plinth, a chained bench, a coffin used as a trough, a post furred with nails, a lime-caked cauldron, a sentry box, a mangle, half a marble column]
  city.part.figure:
    title: People in a street
    rows: [a boy in a man's coat, a woman with a black eye, a one-armed porter, a very old man, a girl with a ferret, a cook with a cleaver, a barefoot friar, a painted youth, a drover far from home, a woman in half mourning, a bald giant, a clerk with inky lips, a washerwoman, a man with a bandaged ear]
  city.part.doing:
    title: What they are doing
    rows:
      - { when: t2, each: [is being made to turn out every pocket for the watch, pays a guard and gets no receipt, is explaining a ladder to a patrol, is reading a new bylaw aloud in disbelief, waits to be let out of the stocks, sweeps a step under a guard's direction] }
      - { when: t3, each: [offers to mind your things, is selling one candlestick, wants to know if you have seen a goat, is losing an argument with a parrot, asks you to settle a bet, is dyeing a horse, hums the same four notes at you, is trying keys in a door, hurries by with a hot pie in a hat, claims to remember you, is asleep in a barrow] }
      - { when: t4, each: [counts your party aloud for someone indoors, is washing blood from a sleeve, falls in behind you, hides something long as you pass, is chalking a mark where you stood, runs past with no shoes on, asks what your boots cost, is prising a ring from a sleeper, whispers to a shutter and points, stands in the way and smiles] }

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
      - when: alley|stairs|bridge|tunnel !derelict backs|rich
        text: '{Back doors|Yard walls|Sculleries|Sheds|Gable ends|Stable lofts|Workshop backs} and {coal holes|barred windows|privies|rain butts|cellar steps|ash bins}.'
      - when: alley|stairs|bridge|tunnel !derelict !backs !rich
        text: '{Rented rooms|One-room dwellings|Narrow houses|Tenements|Lodgings} {with one window each|under one long roof|behind half-doors|reached by outside stairs|over damp cellars|with hens on the sills}.'
      - { when: 'village-alley|village-stairs|village-bridge|village-tunnel !derelict', each: [Garden fences and sheds., Byres and cottage backs., Hurdles and hay ricks., Hen houses and cabbage plots.] }
      - when: housing !derelict
        text: '{Tenements|Hovels|Cellar dwellings|Lodgings|Shacks} {with a family to a room|built against older walls|let by the night|under rotten galleries|slept in by shifts|one on top of another}.'
      - { when: 'warehouses !derelict', each: [Warehouses with few windows., Lock-ups rented with no questions., Grain lofts and bonded stores.] }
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
          - { text: weaver, sign: looms thudding upstairs }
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
