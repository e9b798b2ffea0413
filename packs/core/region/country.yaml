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
          - Masts show above the roofs before the water does, and the wind smells of tar and smoked fish.
          - The road comes down beside a shingle bank where nets are spread to dry for half a mile.
          - A fire burns day and night on the harbour point, and gulls follow the carts in.
          - Upturned hulls roof the outlying sheds. Children dig for bait along the shore.
      - when: settled river
        each:
          - Mill wheels are heard first. Barges wait in line below them, their crews asleep on the cargo.
          - The way runs along a towpath, and you must step aside for the oxen.
          - Washing whitens the near bank. Flood marks on the first wall are higher than a rider's head.
          - Eel traps and osier beds line the river for the last hour of the road.
      - when: settled city|town
        each:
          - Smoke lies over it like a lid. Market gardens give way to tanneries, and then to a queue of carts.
          - Bells carry three miles. By the last milestone stand a gallows and a pie stall.
          - Touts ride out to meet travellers, each swearing that the other's inn has burned down.
      - when: settled village
        each:
          - Dogs bark from a long way off. By the time you arrive the pigs have been taken indoors.
          - Strip fields, a thorn hedge, and a child on a gate who runs to tell everyone.
          - Beehives stand in rows along the lane. An old woman counts you as you pass.
          - Geese hold the road. Every door has a fresh sprig of rowan nailed to it.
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
      - when: wild hills
        each:
          - A sunken track winds up a dry valley, between cairns that each hold a sheep's skull.
          - Over the third false summit the turf is ridged with old ditches, one inside another.
          - Shepherds' huts stand roofless along the ridge, their doorways all facing away.
          - A stream comes down stained with rust. Its bed is the only way up through the gorse.
      - when: wild mountains
        each:
          - Steps are cut in the cliff, each a little too high, with the stumps of an iron rail.
          - Beyond a rope bridge with half its slats, a cleft breathes warm air into the cold.
          - The path crosses a scree in which there are roof tiles, buckles and teeth.
      - when: wild marsh
        each:
          - Black stakes mark a causeway that lies a foot under the water.
          - The reeds part on a hump of firm ground. A punt is moored there, full of rain.
          - Drowned trees stand in a ring, and the mist inside it does not move with the wind.
      - when: wild plains
        each:
          - The grass grows in a different green along the line of a buried road.
          - Crows mark the spot from half a day off. The plough has always stopped well short of it.
          - A row of leaning stones runs to the skyline, each taller than the last.
          - A fold in the ground hides the place until you are within bowshot.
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
          - Charcoal burners, {2d4} of them, who know every path and will not go out after dusk.
          - A hollow yew that sleeps six, dry in any weather. The last guests left firewood and a warning.
          - A ride cut dead straight for five miles, kept clear by nobody that anyone has seen.
          - Wild hives in a cliff. The honey sells for 5 gp a comb and brings a day of vivid dreams.
          - A hunting lodge with its table laid and its kennels broken open from inside.
          - A spring that turns whatever lies in it to stone in a year. Someone has left a shoe, and someone a dog.
          - A swathe of trees snapped off 15 ft up, all in one direction, this month.
          - A hermit on a platform in a beech, who mends wounds in return for salt.
          - An orchard gone wild inside a fallen wall; a day's picking feeds a party for three.
      - when: hills
        each:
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
          - A hospice at the pass, with {1d4+1} monks, a bell for fog and a cellar of unclaimed baggage.
          - A glacier with a mule train inside it, 20 ft down, the packs still strapped.
          - A chain bridge over a 300 ft gorge. Going round costs two days.
          - An eyrie on a pinnacle. Falconers pay 200 gp for an egg.
          - A tarn so clear that a staircase can be seen going down from its bed.
          - A slope of loose rock hangs over the only path; a shout will bring it down, 1 time in 3.
          - A vent of hot, stinking air, ringed with dead birds and yellow crystals that alchemists buy.
      - when: marsh
        each:
          - A stilt hamlet of eel catchers, who hire out a punt and a boy for 1 gp a day.
          - A belfry stands out of the water. Its bell sounds before a storm.
          - Peat cutters have found a body in a crown of tin, and want it taken away before dark.
          - An island of firm turf that is a mile from where it was last year.
          - Lights at dusk, which lead to safe ground for those who throw them a coin and to deep mud for the rest.
          - A stranded barge, far from any channel, loaded with roof slates and one locked chest.
      - when: desert
        each:
          - A well 200 ft deep with no rope. A family camped beside it owns one.
          - A field of green glass a mile wide, which cuts boots to ribbons in an hour.
          - A ship's ribs on a salt flat, the only shade for a day in any direction.
          - A caravanserai with its gate barred from within and its cistern full.
          - Dunes that boom at sunset. Guides claim to tell tomorrow's wind by the note.
          - A stone hand 30 ft high; travellers leave water in its shade, and take it at need.
      - when: sea
        each:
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
