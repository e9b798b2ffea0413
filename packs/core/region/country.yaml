tables:
  region.past:
    title: What happened to the region
    rows:
      - An empire held it for three centuries and left in one summer; its milestones still count the way to a capital that nobody can find.
      - The last king split it among five heirs. None of their lines survives, and every town claims to hold the true will.
      - Wizards ruled here until their apprentices rose in a single night. It is still an insult to call someone learned.
      - Two generations ago the harvest failed four years running, and the far farms were left with the tables laid.
      - It was settled by a beaten army that was never told the war had ended. Towns still elect a quartermaster.
      - A silver rush tripled its people in ten years. The silver ran out, and what the miners had dug into did not.
      - The old gods were put out by decree, and their houses walled up with the priests inside.
      - A comet hung over it for a year, within living memory. Beasts have bred strangely since.
      - Giants built the first roads and dykes. People moved in when they left, and have never learned to mend the work.
      - Three crowns claim it and none governs it. Each sends a tax collector in a different season.
      - { text: A fever emptied two towns in three. The survivors hold deeds to far more land than they dare visit., topic: disease }
      - { when: '!inland', text: The sea took the old capital in one tide. Its noble houses still quarrel over streets that lie six fathoms down. }

  region.trouble:
    title: What troubles the region now
    rows:
      - Old coins of a dead dynasty are turning up in every market, bright as new.
      - A free company of {2d6*20} spears has been dismissed unpaid and is looking for a winter billet.
      - The towns have doubled their tolls on one another, and anyone with a mule can profit by smuggling.
      - Herds are coming down from the high pastures early, and will not be driven back.
      - A child preacher is walking from town to town, with {3d6*10} followers and more each week.
      - The last {1d3+1} surveyors sent to fix the borders have not returned; the fee has gone up each time.
      - An heiress has offered her hand and lands to whoever brings back her grandfather's banner.
      - Beacons that have been cold for a century were seen burning on the same night.
      - Someone is paying 10 gp for any old map and burning what they buy.
      - The ruling houses meet at midsummer to choose a warden, and each wants a deed to boast of first.
      - Graves are being opened along the roads. Nothing is taken but the left hand.
      - { when: '!inland', text: "Black-sailed ships have been sounding the inlets, and have not yet landed." }
      - { when: cold, text: "The ice is late in breaking, and the grain will last {1d4+2} more weeks." }
      - { when: dry, text: "The wells are falling by a hand's breadth a week, all at the same rate." }

  region.approach:
    title: How a place comes into sight
    rows:
      - when: settled harbor
        each:
          - Masts show above the roofs before there is any sight of water, and the wind smells of tar and smoked fish.
          - The road comes down beside a shingle bank where nets are spread to dry for half a mile.
          - A fire burns day and night on the harbour point, and gulls follow the carts in.
          - Upturned hulls roof the outlying sheds. Children dig for bait along the shore.
      - when: settled river
        each:
          - Mill wheels are heard first. Flat boats wait below them, their crews asleep on the sacks.
          - The way runs along a towpath, and you must step aside for the oxen.
          - Washing whitens the near bank. Flood marks on the first wall are higher than a rider's head.
          - Eel traps and osier beds line the river for the last hour of the road.
          - Cattle stand in the shallows, and a ferry bell hangs from a willow with its rope worn thin.
          - Weirs step down toward it, each with a heron and a boy to throw stones at the heron.
      - when: settled city|town
        each:
          - Smoke lies over it like a lid. Market gardens give way to tanneries, and then to a queue of carts.
          - Bells carry three miles. By the last milestone stand a gallows and a pie stall.
          - Touts ride out to meet travellers, each swearing that the next one's inn has burned down.
          - Its towers are in sight for half a day. The road fills by degrees with geese, sacks and people in their best shoes.
          - Inn signs begin a mile out, each claiming to be the last before the toll.
          - The road runs between brick pits and burial grounds, and beggars have the shady side.
      - when: settled village
        each:
          - Dogs bark from a long way off. By the time you arrive the pigs have been taken indoors.
          - Strip fields, a thorn hedge, and a child on a gate who runs to tell everyone.
          - Beehives stand in rows along the lane. An old woman counts you as you pass.
          - Geese hold the road. Every door has a fresh sprig of rowan nailed to it.
          - Scarecrows stand along the last field, dressed better than the man who is mending one.
          - An anvil can be heard for a mile, and stops when you come in sight.
      - { when: settled forest, text: "The trees end at a ring of stumps, and charcoal stacks smoulder among them." }
      - { when: settled hills|mountains, text: "Sheep walls climb to it from every side, and the last mile is all steps." }
      - { when: settled marsh, text: "A causeway of sunken logs leads in, marked by poles with rags on." }
      - { when: settled desert, text: "A line of well heads leads to a smear of green, and a man who sells water by the cup." }
      - when: wild forest
        each:
          - The trees grow in rows here, too straight for nature, and the birds have stopped.
          - Old blazes on the trunks lead inward. All of them have been struck through.
          - A paved way shows in patches under the leaf mould, heaved up by roots.
          - The deer paths all bend aside, leaving a mile of wood where nothing has trodden.
          - Rags and small bells hang from the branches, more thickly as you go.
          - Woodcutters' stumps end in a line, with an axe still standing in the last.
      - when: wild hills
        each:
          - A sunken track winds up a dry valley, between cairns that each hold a sheep's skull.
          - Over the third false summit the turf is ridged with old ditches, one inside another.
          - Shepherds' huts stand roofless along the ridge, their doorways all facing away.
          - A stream comes down stained with rust. Its bed is the only way up through the gorse.
          - Spoil heaps, long grassed over, step up the hillside toward it.
          - A line of thorn trees, all bent one way, leads to a notch in the ridge.
          - The sheep stop at a fallen wall, though the grass beyond is better.
          - A cart lies at the foot of the last slope, with its traces cut.
      - when: wild mountains
        each:
          - Steps are cut in the cliff, each a little too high, with the stumps of an iron rail.
          - Beyond a rope bridge with half its slats, a cleft breathes warm air into the cold.
          - The path crosses a scree in which there are roof tiles, buckles and teeth.
          - A ledge leads round the cliff, with old pegs at the worst places and new rope on them.
          - Cloud lifts off a hanging valley for a moment, and there it is.
          - The way goes up a dry torrent bed, past boulders that were squared by someone.
      - when: wild marsh
        each:
          - Black stakes mark a causeway that lies a foot under the water.
          - The reeds part on a hump of firm ground. A punt is moored there, full of rain.
          - Drowned trees stand in a ring, and the mist inside it does not move with the wind.
          - The frogs fall silent at a certain ditch, and there are none beyond it.
      - when: wild plains
        each:
          - The grass grows in a different green along the line of a buried road.
          - Crows mark the spot from half a day off. The plough has always stopped well short of it.
          - A row of leaning stones runs to the skyline, each taller than the last.
          - A fold in the ground hides the place until you are within bowshot.
          - A boundary ditch rings it a mile out, dug with the bank facing inward.
          - The track forks at a post, and the grass has closed over the branch that you want.
      - when: wild desert
        each:
          - The wind has uncovered a row of stone heads, all looking the same way.
          - A dry canal runs straight for ten miles, floored with white shells.
          - Empty water jars lie along the track, and then the packs, and then the boots.
      - { when: wild, text: "A cold campfire lies by the way, with bedrolls for four and nobody in them." }

  region.sight:
    title: Something to come upon in a hex
    rows:
      - when: plains
        each:
          - A barn as big as a church, with no farm near it. The tithe of some dead lord is still delivered every autumn.
          - A salt lick where every beast for miles comes at dawn, and none hunts another.
          - A pedlar's cart sunk to the axles. The pedlar has given up and opened a shop.
          - Burnt stubble to the skyline, and one untouched cottage whose owner is not spoken to.
          - A ford marked by a stone knight, up to its chest in a stream that dried up long ago.
          - A maze cut in the turf. Whoever walks it to the middle knows which way is home for a month.
          - "A file of {2d6+6} pilgrims walking backwards to a shrine, who will pay to be told what is ahead."
          - A posting house with {1d4+1} fresh horses, kept for a royal courier who has not come in nine years.
          - A pit 100 ft across that opened last spring. A plough hangs half way down.
          - A wedding that has lasted three weeks, because neither family will be first to leave.
          - A lone oak hung with {3d6} shields. Taking one is a challenge to its owner's kin.
          - A drovers' inn with a ditch round it; the landlord buys news, a meal for each true item.
          - An old battlefield. An hour's digging turns up a usable weapon, and bad dreams.
          - A horse fair meets at a ring of stones each new moon; no blade may be drawn inside it.
          - A windmill turns with no wind. Grain left overnight is ground, less a tenth.
          - A dyke 20 ft high runs for miles, with one gap, where {1d6+1} old soldiers take a toll.
          - A village green, a well and a pound, with no trace of any house.
          - A herd of {3d6*10} wild horses, led by a mare that still wears a silver bit.
          - A boundary stone that the two nearest farms move every night. Both will pay for a witness.
          - A gibbet at a crossways. Its tenant gives true directions to anyone who brings it a drink.
      - when: forest
        each:
          - A pitch boilers' camp, whose smoke keeps off midges and worse; a pot of it costs 2 gp.
          - A felled oak bridges a ravine. Someone has sawn half through the middle.
          - A glade where it is always a season later than outside.
          - Swineherds with {3d6*10} pigs and one that finds truffles, coins and shallow graves.
          - A stone door frame with no wall. Animals walk round it with great care.
          - An outlaw's old lookout 80 ft up a pine, with a view of the whole hex and a rotten ladder.
          - A pool where the deer come to die. Antlers lie knee deep, and cutlers pay 1 gp a pair.
          - A shrine roofed with living hazel. What is left there is gone by dawn, and something of equal worth is in its place.
          - Charcoal burners, {2d4} of them, who know every path and will not go out after dusk.
          - A hollow yew that sleeps six, dry in any weather. The last guests left firewood and a warning.
          - A ride cut dead straight for five miles, kept clear by nobody that anyone has seen.
          - Wild hives in a cliff. The honey sells for 5 gp a comb and brings a day of vivid dreams.
          - A hunting lodge with its table laid and its kennels broken open from inside.
          - A spring that turns whatever lies in it to stone in a year. Someone has left a shoe, and someone a dog.
          - A swathe of trees snapped off 15 ft up, all in one direction, this month.
          - A hermit on a platform in a beech, who mends wounds in return for salt.
          - An orchard gone wild inside a fallen wall; a day's picking feeds a party for three more.
      - when: hills
        each:
          - A dew pond that never dries, with a bronze cup on a chain. The chain has been cut and mended many times.
          - Lime kilns glow all night. The burners let travellers sleep on the warm flags, for news.
          - A drove road 40 ft wide, with {2d6*100} cattle on it and no getting past for a day.
          - A cleft from which the wind blows outward at dawn and inward at dusk.
          - Terraces of dead vines, and a press house where one cask is still good.
          - A duelling ground on a flat summit, with two graves dug ready and a man who hires out swords.
          - A flint mine of a hundred shallow pits, hidden in bracken; a rider at speed falls 1 time in 3.
          - An aqueduct strides over a valley, dry and 4 ft wide. It saves half a day, for those with a head for heights.
          - A giant cut in the turf. Its pointing arm is scoured white each spring, toward a different place.
          - A worked-out lead mine, dry and defensible, with {1d4+1} tinkers living in the mouth.
          - A beacon, ready laid. Lighting it brings {2d6} armed riders by morning, in no good humour.
          - A rocking stone that a child can move. Oaths sworn on it are binding in any local court.
          - A hill fort's ramparts, now a sheepfold. The shepherd wears a gold torc and thinks it brass.
          - A warm spring in a stone basin; a night beside it counts as two of rest.
          - A quarry with a half-cut statue 60 ft long, still joined to the rock at the back.
          - A valley where an echo answers a full minute late, and not always in the same words.
      - when: mountains
        each:
          - A toll gate in a gorge, kept by {1d4+2} deserters who have been honest so long that they are trusted.
          - A waterfall with a dry ledge behind it, and the soot of many fires.
          - A summer village, shuttered. Custom lets travellers use one house, if they leave it stocked.
          - A cairn to which every traveller adds a stone. Those who do not are followed by small rockfalls.
          - A tunnel through the ridge, a mile long and square cut. It saves two days, and has one side door.
          - A hermit's basket hangs on a rope from a cliff. Food sent up comes down as a true weather forecast.
          - Goat hunters with {1d3+1} tame leopards, who will guide for iron but not for gold.
          - A stone face 200 ft high, whose open mouth is the only shelter on the pass.
          - A landslip has dammed the valley. The new lake will break out in {1d6} weeks.
          - A hospice at the pass, with {1d4+1} monks, a bell for fog and a cellar of unclaimed baggage.
          - A chain bridge over a 300 ft gorge. Going round costs two days.
          - An eyrie on a pinnacle. Falconers pay 200 gp for an egg.
          - A tarn so clear that a staircase can be seen going down from its bed.
          - A slope of loose rock hangs over the only path; a shout will bring it down, 1 time in 3.
          - A vent of hot, stinking air, ringed with dead birds and yellow crystals that alchemists buy.
      - when: marsh
        each:
          - A decoy pond, where a fowler and a red dog take a hundred duck a day and resent any noise.
          - A plank road that is taken up every night by the village that owns it.
          - Salt pans, worked by debtors who cannot find the way out and would pay to be shown.
          - A heronry on dead elms. Among the fish bones below are rings from {1d6} hands.
          - A sluice as tall as a house, rusted shut. Opened, it would drain a square mile and whatever lies under it.
          - Gas bubbles up through a black pool. A torch within 20 ft sets it off for 2d6.
          - A stilt hamlet of eel catchers, who hire out a punt and a boy for 1 gp a day.
          - A belfry stands out of the water. Its bell sounds before a storm.
          - Peat cutters have found a body in a crown of tin, and want it taken away before dark.
          - An island of firm turf that is a mile from where it was last year.
          - Lights at dusk, which lead to safe ground for those who throw them a coin and to deep mud for the rest.
          - A stranded barge, far from any channel, loaded with roof slates and one locked chest.
      - when: desert
        each:
          - A town's worth of chimneys sticks out of the sand. One is smoking.
          - A rock shelter painted with swimmers and boats.
          - Salt cutters with {3d6} camels, who sell water at 1 gp a skin and will not say where they get it.
          - A single thorn tree, on every map, with a guard whose whole duty is to keep goats from it.
          - A dry wash that floods without warning, from rain 50 miles off, 1 day in 20.
          - A crater with an iron stone in it, as big as a cart. Smiths pay 10 gp a pound.
          - A well 200 ft deep with no rope. A family camped beside it owns one.
          - A field of green glass a mile wide, which cuts boots to ribbons in an hour.
          - A ship's ribs on a salt flat, the only shade for a day in any direction.
          - A caravanserai with its gate barred from within and its cistern full.
          - Dunes that boom at sunset. Guides claim to tell tomorrow's wind by the note.
          - A stone hand 30 ft high; travellers leave water in its shade, and take it at need.
      - when: sea
        each:
          - A lightship with a crew of three, who have not been relieved and no longer speak to each other.
          - Pearl divers on a raft, with a priest aboard to talk to the sharks.
          - A cone of black cinders, a month old and still warm, with a flag on it already.
          - A customs cutter that stops every hull and can be bought for {2d6} gp.
          - The water shines at night, and shows the shape of everything beneath.
          - A sandbar where seals haul out. One of them wears a necklace.
          - A reef that shows only at low water, with {1d3+1} wrecks on it, one of them new.
          - A fishing fleet of {2d6+2} boats, which will trade fish and news for anything to drink.
          - A bell buoy far from any shoal. Its chain is taut, and moves.
          - A stack white with seabirds, where a castaway has lived on eggs for {1d6+1} years.
          - A current that saves two days one way and costs two the other.
          - A drifting hulk with its cargo of wool whole and its boats gone.
          - A patch of sweet water wells up in the salt; pilots fill their casks here.
          - Whales pass in spring and autumn, and the whalers after them, short of hands.
          - A fog bank that never lifts. Oars can be heard inside it.
          - Rooftops show below the keel on a calm day.
          - A tide race that spins any boat under 30 ft, except for an hour at dawn.
          - A mile of floating weed, firm enough to walk on, with crabs and a rusted anchor.
      - when: lake
        each:
          - A ferryman who takes no coin, only a secret from each passenger.
          - A village of rafts that moves with the fish.
          - An islet with one apple tree and {2d6} swords stuck in the turf.
      - when: mountains !dry
        each:
          - Red snow on a north slope, which tastes of melon and gripes for a day.
          - A glacier with a mule train inside it, 20 ft down, the packs still strapped.
