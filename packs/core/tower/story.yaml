# In these rows {$builder} is the builder's name, and {$emblem} the builder's device, which always follows "the".
tables:
  tower.name:
    title: Tower names
    rows:
      - { text: "The {tower.name-adjective} {tower.name-noun}", weight: 4 }
      - { text: "{tower.name-start}{tower.name-end} {Tower|Spire|Keep}", weight: 3 }
      - { text: "The {Tower|House|Stair} of {tower.name-of}", weight: 2 }
      - { text: "The {tower.name-owner}'s {tower.name-noun}", weight: 2 }
  tower.name-adjective:
    title: Adjectives for a tower's name
    rows: [Hollow, Shuttered, Weeping, Unlit, Sleepless, Widowed, Thirteenth, Patient, Forfeit, Whistling, Wintering, Unblessed, Listening, Barren, Jealous, Last, Sunless, Silent, Borrowed, Unpaid]
  tower.name-noun:
    title: Nouns for a tower's name
    rows: [Spire, Needle, Spindle, Candle, Finger, Tooth, Watch, Stack, Lantern, Chimney, Perch, Pillar, Vigil, Distaff, Thorn, Nail]
  tower.name-start:
    title: First halves of a tower's name
    rows: [Rook, Gall, Mire, Harrow, Cinder, Thistle, Scar, Wither, Marl, Dun, Brack, Yarrow, Gloam, Shrike, Tarn, Sallow]
  tower.name-end:
    title: Second halves of a tower's name
    rows: [fell, moor, holt, wick, mere, gate, barrow, combe, crag, stead]
  tower.name-of:
    title: What a tower is named for
    rows: [Nine Winds, Cold Hearths, the Late Bell, Small Hours, Lost Keys, the Long Shadow, Owls, Second Thoughts, the Grey Guest, Salt, No Echo, Spent Candles]
  tower.name-owner:
    title: Owners in a tower's name
    rows: [Widow, Miser, Heretic, Exile, Hermit, Usurer, Regent, Hangman, Bride, Pretender]

  tower.calling:
    title: Who built the tower
    rows:
      - an astrologer who foretold one death too many at court
      - an alchemist grown rich on a purple dye
      - a mercenary captain paid off in land
      - a deposed abbot who left with the library
      - a tax farmer with reason to fear crowds
      - a clockmaker who thought time ran slower high up
      - a royal physician banished after a funeral
      - a conjuror who wanted no neighbours
      - a sea captain who swore never to see water again
      - a judge who took bribes in building stone
      - a mapmaker set on seeing the whole province at once
      - a king's twin, given anything but a name at court
      - a weather-witch who sold rain by the acre
      - a locksmith who won the hill at dice
      - a tomb robber retired on a single night's work
      - a bell-founder gone deaf and devout
      - a spymaster who kept copies of everything
      - a beast-tamer to three emperors
      - a poet with a rich and absent spouse
      - a necromancer who claimed to have given it up
      - "a hangman who invested well"
      - "a falconer to a queen who went blind"
      - "a salt merchant afraid of the damp"
      - "a pirate pardoned by a clerical error"
      - "a midwife who knew whose children were whose"
      - "a glassblower who fled an island guild"
      - "a herald struck off for inventing ancestors"
      - "a hermit left a fortune by mistake"
      - "a siege engineer who wanted one thing left standing"
      - "a bishop's cook who had the bishop's ear"
      - "a champion duellist tired of being called on"
      - "a ferryman who found something in a drowned man's coat"
      - "a dowser who struck silver"
      - "a general who lost one battle on purpose"
      - "a banker to three sides of one war"
      - "a court fool who had been listening"
      - "a surgeon who practised on the willing"
      - "a foundling who married five times, upward"
      - "an almanac maker who was once right"
      - "an ambassador from a country that sank"

  tower.emblem:
    title: The builder's device
    rows: [heron, moth, fox, pike, stag, bee, hare, raven, toad, serpent, boar, owl, crab, swan, lynx, ram, bat, salamander]

  tower.stone:
    title: What a tower is built of
    rows: [black basalt, red sandstone, knapped flint, yellow brick, grey granite, green-veined marble, chalk-white limestone, blue slate, rust-streaked ironstone]

  tower.look:
    title: A tower's look
    rows:
      - Built of {tower.stone}, banded with lead at every floor.
      - Its {tower.stone} was laid without mortar, and a knife will not go into the joints.
      - Faced with {tower.stone} on the sunward side and plain rubble on the other.
      - Gargoyles crowd its {tower.stone}, all looking in at the windows.
      - Its {tower.stone} is cut with one line of script that winds from door to roof.
      - Old gravestones show among the {tower.stone}, some upside down.
      - A ship's anchor chain is wrapped three times round its {tower.stone}.
      - Shards of mirror stud the {tower.stone}; at sunset it can be seen for ten miles.
      - The {tower.stone} of its foot is far older than the rest, and laid in blocks as big as carts.
      - Hundreds of clay pipes are set in its {tower.stone}, and hum in a west wind.
      - Its {tower.stone} is carved to look like bark, knots and all.
      - The {$emblem} is painted three storeys high on its {tower.stone}.
      - Iron spikes bristle from its {tower.stone}, hung with rags by passers-by.
      - Its {tower.stone} is warm to the hand, and snow never lies near it.
      - Every course of its {tower.stone} bears a different mason's mark; none stayed long.
      - A copper rod as thick as a thigh runs down the {tower.stone} into scorched turf.
      - "Its {tower.stone} twists a quarter turn between the ground and the roof."
      - "Hundreds of stone hands reach from its {tower.stone}, some holding nests."
      - "Its {tower.stone} is hung with shields, rusted to one colour."
      - "A carved procession winds up its {tower.stone}, losing members as it climbs."
      - "Every window in its {tower.stone} is the mouth of a carved face."
      - "Its {tower.stone} is full of fossil shells, and smells of low tide after rain."
      - "Nets hang from its {tower.stone}, full of small dry bones."
      - "A sundial covers one face of its {tower.stone}, marked with thirteen hours."
      - "Its {tower.stone} has been glazed by some great heat, and rings when struck."
      - "Stubs of scaffolding stick from its {tower.stone}, and have come into leaf."
      - "Painted windows outnumber the real ones in its {tower.stone}, and have painted people at them."
      - "Cartwheels are built into its {tower.stone} as window frames."
      - "Antlers are mortared into its {tower.stone} by the thousand."
      - "Its {tower.stone} is chequered with white tile, like a gaming board."
      - "One handprint, 6 ft across, is pressed into its {tower.stone}."
      - "Wind bells hang all over its {tower.stone}, every clapper tied."

  tower.repair:
    title: A tower's state of repair
    rows:
      - { wear: sound, text: "It looks as if it were left yesterday; even the gutters are clear." }
      - { wear: sound, text: "The walls are sound, but every shutter has rotted off its pins." }
      - { wear: sound, text: "Rooks have whitened the ledges, and nothing worse has touched it." }
      - { wear: sound, text: "Siege stones lie about its foot, and have barely chipped it." }
      - { wear: ivy, text: "Ivy as thick as rope has the lower floors, and is prising at the sills." }
      - { wear: ivy, text: "A wild vine has climbed one side, and wasps work the fallen fruit." }
      - { wear: ivy, text: "Briars smother its foot; one narrow path has been chewed through to the door." }
      - { wear: ivy, text: "A burst cistern has greened one face with moss and fern." }
      - { wear: cracked, text: "Lightning has split the facing from the parapet halfway down." }
      - { wear: cracked, text: "It has settled on one side, and dropped things roll north." }
      - { wear: cracked, text: "Frost has scaled the walls, and a gale brings down stones." }
      - { wear: cracked, text: "Iron cramps hold an old crack shut, and tick as the day warms." }
      - { wear: sound, text: "Someone still whitewashes it, as high as an arm can reach." }
      - { wear: sound, text: "Smoke has blackened the stone over every window, but the walls are true." }
      - { wear: sound, text: "Sheep have rubbed its foot to a polish, and all the rest is as built." }
      - { wear: sound, text: "Blown sand has rounded its corners and drifted against the step." }
      - { wear: ivy, text: "A rose has gone wild over it, and flowers out of season." }
      - { wear: ivy, text: "Hops have climbed it from an old garden, and hang in ropes." }
      - { wear: ivy, text: "Creeper has reddened one whole side, and is loud with sparrows." }
      - { wear: ivy, text: "Honeysuckle has pulled down the gutters, and holds them still." }
      - { wear: cracked, text: "Farmers have robbed the facing stones, and the core is splitting." }
      - { wear: cracked, text: "An earthquake has left a crack that swallows fly in and out of." }
      - { wear: cracked, text: "Something very large has sharpened its claws on one side." }
      - { wear: cracked, text: "A ram has starred the wall beside the door, which it missed." }

  # The traces are found in order: on the first floor, halfway up, and on the roof.
  tower.fate:
    title: Why the tower was abandoned
    rows:
      - text: "{$builder} bargained with something for a hundred more years, and was not told they would be spent as stone."
        rumour: The owner went up to watch a comet and never came down.
        draw: The bargain promised that the house would never lack guests, and it still calls them in.
        traces:
          - A crutch and one slipper lie by the wall; the slipper is full of grit.
          - "A page in a stiffening hand: \"Both knees now. The contract says nothing of this.\""
          - "{$builder} sits here, grey stone, with {3d10} years to run. The eyes move. Burning the contract in the stone fist ends it."
        hook: "{$patron} cannot inherit until {$builder} is proved dead, and offers {$fee} gp to have it so."
      - text: The servants, unpaid for six years, locked {$builder} out on the roof one January and walked home.
        rumour: The whole household came down to the village one morning, and would never say why.
        draw: The cook's grandchildren tip scraps at the door so that something fierce will keep the curious away.
        traces:
          - Eleven liveries lie folded in a row, with the badges cut off.
          - A wage book shows six years of noughts, and eleven thumbprints under the word "Agreed".
          - The bones of {$builder} lie by the stairhead in a nightshirt. Eleven names are scratched in the lead.
        hook: "{$patron}, last of the servants and dying, offers {$fee} gp to have what lies on the roof decently buried, and no questions."
      - text: "{$builder} made a double to attend dull dinners. Each came to believe the other was the copy."
        rumour: The owner was seen in two towns on one day, and in neither afterwards.
        draw: Each of the two brought in guards against the other, and nobody has stood them down.
        traces:
          - Two identical cloaks hang on pegs, each slashed in the same place.
          - "Chalked on the wall: \"IT knows everything I know.\" Beneath, in the same hand: \"So do I.\""
          - Two skeletons lie with their hands at each other's throats. Both are wax. Boot prints in the lead go to the edge and stop.
        hook: "{$patron} lately met someone calling themself {$builder}, and offers {$fee} gp to learn what is in the tower."
      - text: A fever came in a bale of cloth, and {$builder} locked the household in rather than let it reach the valley.
        topic: disease
        rumour: The owner went mad and murdered the household.
        draw: The fever is long dead, but fear of it has kept hunters away, and things that are hunted have noticed.
        traces:
          - A basket on a long rope stands by a bowl of coins crusted with dried vinegar.
          - Nineteen names are inked on the plaster, and eighteen struck through in one steady hand.
          - "{$builder} lies under a yellow flag, with a casebook that gives the cure, found a day too late."
        hook: The same fever has reached a town nearby. {$patron} offers {$fee} gp for any notes that {$builder} left.
      - text: "{$builder} mortgaged the tower to three lenders at once, and left by kite on the night they met."
        rumour: The owner was carried off by a giant bird.
        draw: The lawsuit goes on, and each lender has let something loose inside to keep the others out.
        traces:
          - Three bailiffs' seals are pasted on the wall, each over the last.
          - Offcuts of red silk and cane lie round a sum that ends "weight of self, plus diamonds".
          - A great reel is bolted here, its line cut. On the drum is a forwarding address, {2d6+10} days to the south.
        hook: "{$patron}, one of the lenders, offers {$fee} gp to learn where {$builder} went."
      - text: "{$builder} took to stealing the valley's dreams for study, until the jars were full and burst."
        rumour: Nobody within five miles dreamed for nine years; then everyone woke screaming, and the tower was dark.
        draw: What lives here was dreamed by somebody, and answers to that sleeper's name if it can be learned.
        traces:
          - Curved shards crunch underfoot, with labels such as "Miller's wife, falling".
          - One jar is whole. Whoever unstops it sleeps for a turn, and dreams the layout of the next floor.
          - "{$builder} lies asleep and unaged beneath a copper funnel, and will wake, wholly mad, if it is turned aside."
        hook: "{$patron} has dreamed of this tower's roof every night for a year, and offers {$fee} gp to make it stop."
      - text: The crown besieged {$builder} for sheltering a rival heir, and the garrison slipped away a few each night.
        rumour: It held out for a year against the crown, and was found empty.
        draw: The besiegers drove beasts and worse inside to flush out the defenders, and did not collect them.
        traces:
          - Straw dummies in helmets are propped at the windows.
          - A child's height is marked on the wall for thirteen months, each notch with a little crown.
          - "{$builder} sits in armour amid the cords that worked the dummies. A letter in the gorget names the farm where the child was left."
        hook: "{$patron} has a birthmark and a theory, and offers {$fee} gp for word of the child who was hidden here."
      - text: "{$builder} grew sure that something was climbing the tower, a floor a year, and kept moving up ahead of it."
        rumour: The lit window was one floor higher every year, until there were no more floors.
        draw: Guardians were bought for each floor as it was given up. Some have bred.
        traces:
          - A bed has been dragged toward the stair, leaving grooves. Beside them go wet, bare footprints that never dry.
          - "A diary: \"Heard it on the floor below. It has learned the cook's voice.\""
          - A cot stands against the parapet, neatly made. The wet footprints reach it, turn, and start back down.
        hook: "{$patron}, heir to {$builder}, has found wet footprints in the cellar at home, and offers {$fee} gp to learn what they mean."
      - text: "{$builder} caged a storm on the roof to drive the tower's engines, and one night oiled the wrong hinge."
        rumour: It was struck by lightning forty times in one night, from a clear sky.
        draw: The charge left in the stones wakes dead things and quickens live ones; they bask in it.
        traces:
          - Every nail here has been drawn half out, and points at the ceiling.
          - A fern-shaped burn covers one wall, round the clean outline of someone running.
          - A copper cage stands burst. In it are the boots of {$builder}, and a thundercloud the size of a cat, which follows anyone who feeds it iron.
        hook: It has not rained in the valley since spring. {$patron} blames the tower, and has collected {$fee} gp.
      - text: An apprentice poisoned {$builder} for the secret of the tower's locks, and found that it had never been written in one place.
        rumour: The owner died at supper, and the apprentice was never seen to leave.
        draw: The apprentice summoned helper after helper to search the place, and could dismiss none of them.
        traces:
          - Two cups stand on a tray, one eaten through at the bottom.
          - Hundreds of filed and failed keys are heaped under a tally of {2d6+10} years.
          - "The apprentice lies here, grown old, by an opened casket. The note in it reads: \"I knew. I drank it anyway. Enjoy the stairs.\""
        hook: "{$patron} offers {$fee} gp to clear the name of a grandparent, once apprenticed to {$builder}."
      - text: "{$builder} fell in love with a voice in the wind, built ever higher to hear it, and at last stepped off to meet it."
        rumour: The masons were kept on for thirty years, and dismissed in an afternoon.
        draw: The voice still calls on gusty nights, and whatever hears it comes here and tries to climb.
        traces:
          - Ear trumpets of rising size hang along the wall.
          - Half of a long courtship is written on the plaster, with gaps left for the answers.
          - Wedding shoes stand side by side on the parapet. The wind here asks, in two voices, for news of the ground.
        hook: "{$patron} has had to tie a child to the bed on windy nights, and offers {$fee} gp to have the voice asked to stop."
      - text: "{$builder} struck false coin here, so good that the mint sent assassins rather than judges."
        rumour: The owner was generous to a fault, and died of a fall.
        draw: The mint stocked the place with horrors, that being cheaper than finding the dies.
        traces:
          - A coin is nailed to the wall. The king on it is very slightly smiling.
          - A ledger of "gifts" names half the great families of the province.
          - The dies are sunk in the rain gutter, wrapped in a glove with the hand of {$builder} still in it.
        hook: "{$patron}, who does not look like a collector, offers {$fee} gp for a pair of coin dies."
      - text: "{$builder} lost the tower at cards to a stranger, who has not yet come to take possession."
        rumour: The owner walked out one dawn in a shirt, leaving the door key on the step.
        draw: The dwellers are the stranger's household, sent ahead. Each carries or guards a playing card.
        traces:
          - Every stick of furniture has a numbered ticket tied to it with black hair.
          - An inventory in red ink lists the contents of the tower. Its last lines describe the party.
          - A card table is set for two, with a fresh deck. Whoever cuts it brings the stranger, who will stake the tower against a shadow.
        hook: "{$patron} also lost something to that stranger, and offers {$fee} gp to be brought safely to a rematch."
      - text: "{$builder} opened a door for a moment to see what was on the other side, and has been holding it shut ever since."
        rumour: One night the stars over the tower were the wrong ones.
        draw: The dwellers slipped through in that moment, or came since to sniff at the draught.
        traces:
          - All the dust here has drifted toward the stair, as if the tower were breathing in.
          - "A note: \"Gone up to try the new door. Back for supper. If not, bring nails.\""
          - A door frame stands alone, with {$builder}, withered but alive, braced against the door. A dozen iron spikes would do the job instead.
        hook: "{$patron} has measured a new star that grows each night, straight above the tower, and offers {$fee} gp for a look from the roof."
      - text: "{$builder} trained ravens to carry tales from every house in the shire, until the ravens saw who held the power."
        rumour: "The owner knew everyone's business, and one day stopped calling to mention it."
        draw: "The ravens let rooms to anything that will keep people out, and take the rent in eyes."
        traces:
          - "Tiny message cases litter the floor, all slit open by a beak."
          - "A blackmail ledger changes halfway from ink to claw marks, and its prices double."
          - "{$builder} is here, a skeleton in a cage, with a dish of seed. An old raven offers any one secret for a better."
        hook: "{$patron} has had a demand for money, delivered by a bird, and offers {$fee} gp to end it."
      - text: "{$builder} stopped the clocks at the hour a daughter was to die, and the household could not bear the endless evening."
        rumour: "The sun sets an hour late on that hill, and the servants came home younger than their children."
        draw: "Little ages here, so the old and the wounded of many kinds creep in to put off the end."
        traces:
          - "A dropped cup hangs an inch above the floor."
          - "A physician's note gives \"until sunset\". It has been read until the folds wore through."
          - "A girl lies on a couch facing the west, with {$builder} asleep beside her. She asks for someone to start the clock, or bring a cure for snakebite."
        hook: "{$patron}, now eighty, was betrothed to the daughter of {$builder}, and offers {$fee} gp to have a letter delivered."
      - text: "{$builder} built over a giant's grave to keep it down, and fled when the tower began to rise and fall with its breath."
        rumour: "The ground there is bad for building, and the owner lost heart."
        draw: "The sleeper's warmth comes up through the stones, and draws things in to winter."
        traces:
          - "A marble rolls slowly across the floor, and slowly back."
          - "A chart records one breath a day, then two, then five. It has been {1d4+6} since the party came."
          - "A heap of millstones has been hauled up here, with a note: \"More weight. Forty tons would buy a century.\" Carrying treasure out makes the tower lighter."
        hook: "Wells nearby have begun to run warm. {$patron} offers {$fee} gp for the measurements that {$builder} kept."
      - text: "{$builder} was made very small by a mislabelled flask, and the servants, finding nobody, took their wages and left."
        rumour: "The owner vanished from a locked room, leaving a heap of clothes."
        draw: "Its dwellers follow orders whispered in their ears as they sleep, and think them their own ideas."
        traces:
          - "A ladder of thread and pins runs up the wall."
          - "A mouse skin is pegged out to dry beside a needle with a bound grip."
          - "A thimble fort stands in the gutter. {$builder}, two inches high and very fierce, will trade the answer to any lock for a lift to an alchemist."
        hook: "{$patron} has had a letter from {$builder}, written on a grain of rice, and offers {$fee} gp to have it looked into."
      - text: "{$builder} founded an order to await the end of the world from the roof, and was wrong about the date."
        rumour: "A hundred people in white went in singing, and came out by twos and threes, not speaking."
        draw: "The faithful gave away all they had, and left the door open to \"all creatures\", who came."
        traces:
          - "White robes lie in a heap, trodden with muddy boots."
          - "A great calculation covers the wall. Someone has ringed a slip in the second line."
          - "{$builder} died here, still working. The corrected date is scratched on the parapet, and falls {2d6} months from now."
        hook: "{$patron} gave the order a farm, and offers {$fee} gp to get the deed back."
      - text: "{$builder} married someone from the sea and hid their sealskin at the top of the tower. The sea came inland to ask for it."
        rumour: "It was flooded out in a dry summer, forty miles from the coast."
        draw: "The tide left things behind, and the damp has suited others since."
        traces:
          - "Barnacles crust the walls, and open when it rains."
          - "Every panel here has been prised off and put back, by someone searching for years."
          - "The skin is under the lead flashing, still wet. The bones of {$builder} lie on top, with a crab in the ribs."
        hook: "{$patron}, who has very dark eyes and never seems dry, offers {$fee} gp in wreck gold for a fur coat left in the tower."
      - text: "{$builder} had a portrait painted so well that it took over the correspondence, then the keys, and at last changed places with its sitter."
        rumour: "The owner grew flat and glossy in manner, and at last stopped receiving."
        draw: "The portrait sent for them, by letter, with references."
        traces:
          - "A smear of flesh-coloured oil paint runs along the wall at hand height."
          - "Every jar of turpentine in the house has been brought here and smashed."
          - "A canvas is left out to fade in the sun. In it {$builder} beats on the surface. Cutting it from the frame lets the sitter out."
        hook: "{$patron} shook hands with a courtier and came away with paint on the palm, and offers {$fee} gp to learn why."
      - text: "Two heirs of {$builder} were left a half each, and fought over the stairs until there was nobody left to wind the traps."
        rumour: "The family was very close, and died within a week of one another."
        draw: "Both sides hired what they could get, and the hirelings stayed on in lieu of pay."
        traces:
          - "A white line is painted across the floor, the furniture and a dead cat."
          - "A barricade faces both ways, with a slot for passing lawyers' letters."
          - "Tied to the flagstaff is a later will, which leaves everything to whoever first troubles to come up and see the view."
        hook: "{$patron}, a notary with a conscience, offers {$fee} gp for the last will of {$builder}."
      - text: "{$builder} sold a shadow to pay the masons, then an echo, then a reflection, and in the end had too little left to lift a latch."
        rumour: "The owner faded from society, and nobody can now recall the face."
        draw: "What is left of the builder is lonely, and leaves food out."
        traces:
          - "A pawnbroker's tickets are pinned in a row: shadow, echo, footprints, name."
          - "A cushion sinks slightly, and a pen scratches \"please\" without ink."
          - "An empty suit of clothes stands at the parapet. Lent a shadow for a day, {$builder} can speak, and tell where everything is hidden."
        hook: "{$patron} has bought a second-hand shadow that keeps pointing at the tower, and offers {$fee} gp to know why."
      - text: "{$builder} kept a menagerie, one beast to a floor, and taught the ape to do the feeding. The ape learned the keys."
        rumour: "There was a great noise one night, and for a year afterwards nobody could keep sheep."
        draw: "They are the exhibits, or their young, or what came to eat them."
        traces:
          - "A painted board lists feeding times. The last line is in a different, hairier hand."
          - "A cage holds a chair, a chamber pot and a label: \"{$builder}. Do not tease.\""
          - "An ape's skeleton sits in a dressing gown, with a pipe and a ring of keys that rust has made one lump."
        hook: "{$patron} supplies the royal menagerie, and offers {$fee} gp for anything brought out alive."
      - text: "{$builder} showed false lights to lead caravans into the marsh, until the drowned came up the road to collect their goods."
        rumour: "It was a beacon for travellers, kept at the owner's own expense."
        draw: "So much stolen wealth has a smell, and they followed it."
        traces:
          - "Bales and boxes bear the marks of a dozen merchants, and a line of dried mud."
          - "Marsh weed hangs from the handrail, all the way up."
          - "A shuttered lamp points at the marsh. {$builder} lies under it with lungs full of peat. Lit and turned to the road, it lets the drowned go home."
        hook: "{$patron}, whose father's caravan never arrived, offers {$fee} gp for any goods that bear his mark."
      - text: "{$builder} wished never to be disturbed, and the wish was granted so well that the household forgot the way upstairs."
        rumour: "Nobody ever lived there. It has always been empty. Everyone is oddly sure."
        draw: "Whatever wants to be forgotten is safe here, and word has got about."
        traces:
          - "Trays of food are stacked by the stair, each set down by someone who forgot the errand."
          - "Notes on weighted strings hang outside the window: \"Tea, please.\" \"Anyone?\" \"I take it back.\""
          - "{$builder} lies by a huge finished manuscript and a ring with one wish left. Anyone who leaves without writing this down forgets it."
        hook: "{$patron} has found forty years of wages from an employer nobody recalls, and offers {$fee} gp for an explanation."
      - text: "{$builder} hid from Death by having the tower struck off every map. Death is working through the district house by house."
        rumour: "Surveyors are paid to leave it out, and the neighbours die oddly young."
        draw: "Nothing can die of age in a place that Death cannot find, and word has reached the very old."
        traces:
          - "The name has been chiselled off the wall, and off the doormat."
          - "A parish map has a pin in every house but this one, each pin with a date."
          - "{$builder}, aged 160 and light as a leaf, sits under a tarpaulin and offers a deed to the tower for not being mentioned."
        hook: "A thin, courteous stranger has been asking {$patron} the way to the tower, and {$patron} offers {$fee} gp to see the errand over with."
      - text: "{$builder} took a toll from the wild hunt, which passes at roof height, and was invited to ride along."
        rumour: "Horns are heard over it at midwinter, and slates are found in the next county."
        draw: "They are what the hunt has dropped, lamed or lost."
        traces:
          - "A tariff board reads: \"Riders 1 gp. Hounds 1 sp. Quarry free.\""
          - "A strongbox is full of dead leaves, neatly counted into hundreds."
          - "A toll bar juts over the drop. Lowered at night, it halts the hunt, and {$builder} may be pulled from the saddle."
        hook: "The hunt took a brother from {$patron}, who offers {$fee} gp to learn where it can be made to stop."
      - text: "{$builder} was paid to keep a hostage for one year. Nobody came to collect, and the two grew old waiting on each other."
        rumour: "A prince was murdered there, and the gaoler never dared come out."
        draw: "Both kingdoms have since sent things to make sure that there is no heir."
        traces:
          - "A row of letters, all returned unopened, asks for further instructions."
          - "A pair of manacles has been padded with velvet and used as a toast rack."
          - "Two graves lie in a bed of carried earth. In one are a signet and a marriage contract that would join two crowns."
        hook: "{$patron}, an envoy, offers {$fee} gp for the hostage's signet and a promise to have read nothing."
      - text: "{$builder} bricked a living mason into the wall for luck. The mason has been moving through the stonework ever since, taking it apart."
        rumour: "The owner complained of mice, and slept in a different room each night."
        draw: "The mason opens gaps for anything that might have frightened the builder."
        traces:
          - "A trowel taps inside the wall, and keeps pace with the party."
          - "A neat row of bricks has been pushed out from within, each stamped with a day's wage."
          - "{$builder} is built into the parapet up to the eyes. Laying {2d6*10} gp of back pay on the stones ends the tapping."
        hook: "{$patron}, the mason's grandchild, offers {$fee} gp to have the bones brought out or the debt collected."
      - text: "{$builder} won a lawsuit against the river, which was ordered to go round. It has appealed."
        rumour: "The well rose up the stairs one night, and went down again with the furniture."
        draw: "They came in with the water, as witnesses."
        traces:
          - "A writ is nailed up at knee height, furred with silt."
          - "A drowned lawyer sits at a drowned desk, with {1d4+2} live eels in the gown."
          - "A spring bubbles from the leads through the ribs of {$builder}. It will stop if the judgment in the skeleton's hand is torn up."
        hook: "The river has left the mill of {$patron} dry, and {$patron} offers {$fee} gp to have the case settled."
      - text: "{$builder} swapped bodies with a passing goose for an afternoon, and the goose would not swap back."
        rumour: "The owner took to hissing at callers and eating the lawn, and was put away by the family."
        draw: "A goose with a scholar's mind has been luring them here as guards."
        traces:
          - "Every low thing in the room has been opened, and every high thing is untouched."
          - "A spell has been copied out forty times by a pen held in a beak."
          - "{$builder}, a very old goose, nests on the notes for the reversal. It needs hands, and the other party from the county asylum."
        hook: "{$patron}, keeper of an asylum, has a patient who looks like {$builder}, and offers {$fee} gp for any papers on the case."
      - text: "{$builder} borrowed one day from next year, found it easy, and kept on until the bill came."
        rumour: "The owner did the work of ten, then aged fifty years over a breakfast."
        draw: "The borrowed days are still lying about, and short-lived things come to feed on them."
        traces:
          - "A calendar has forty days in every month, the extra ones in red."
          - "A patch of next spring stands in a corner, with primroses and rain."
          - "A heap of dust in good shoes lies by a sundial. Turning the dial gives a day in which nobody else moves, and takes a year."
        hook: "The village of {$patron} had no harvest month last year, and has raised {$fee} gp to get it back."
      - text: "{$builder} raised a dragon from the egg in the top room, and never thought about the size of the door."
        rumour: "The tower used to be one floor taller."
        draw: "It still smells of dragon, which keeps off everything with any sense."
        traces:
          - "A leather muzzle hangs on the wall, with six larger ones beside it."
          - "A butcher's account rises from a penny a week to the price of a farm."
          - "Melted stone rings a nest with the spectacles of {$builder} in it. A whistle on a chain calls the dragon, who misses being scratched."
        hook: "A dragon has been landing on towers and looking in at the windows. {$patron} offers {$fee} gp to learn what it wants."
      - text: "{$builder} sat as judge in secret over those whom the law had missed, and one night had to hear a case against the judge."
        rumour: "Wicked people used to vanish from these parts. Then that stopped, and so did the lights."
        draw: "They were the court's bailiffs, or were awaiting trial."
        traces:
          - "A row of black hoods hangs on pegs, each with a neighbour's laundry mark."
          - "A register lists sixty verdicts. Beside one, in later ink: \"Wrong brother.\""
          - "A gibbet holds {$builder}, with the sentence pinned on, correctly signed. The right brother's present name is on the back."
        hook: "{$patron} wants a hanged father's name cleared, and offers {$fee} gp for the court's register."
      - text: "{$builder} taught the furniture to do the housework, and it worked out what made all the mess."
        rumour: "The owner was put out with the ashes one morning, and the door would not open again."
        draw: "They are tolerated as pets, so long as they wipe their feet."
        traces:
          - "Muddy prints fade a few seconds after they are made."
          - "A list headed \"Sources of dust\" has every name in the household ticked."
          - "{$builder} lies folded in a linen press, with lavender. The bell on top dismisses the staff for good."
        hook: "A chair that {$patron} bought has begun throwing out the family, and {$patron} offers {$fee} gp for the means to stop it."
      - text: "{$builder} agreed to mind a parcel for a god, and opened it."
        rumour: "There was a light like noon at midnight, and the hens laid pearls for a week."
        draw: "They have come on pilgrimage, and each thinks that the others are heretics."
        traces:
          - "Shadows are burned on the floor, all kneeling but one."
          - "A sheet of wrapping, as blue and deep as the sky, is labelled \"Back shortly\"."
          - "A small box lies open beside a pillar of salt in the clothes of {$builder}. Shut and tied again, it earns one miracle when called for."
        hook: "{$patron}, a priest, has dreamed that the owner is on the way back, and offers {$fee} gp to have the parcel made to look untouched."
      - text: "{$builder} sheltered the last of a hunted people, and walled up the stair when the soldiers came. The soldiers camped for three years."
        rumour: "The owner hoarded grain in a famine, and got what hoarders get."
        draw: "The soldiers left their beasts and their worst men behind."
        traces:
          - "A hundred small bowls are stacked, more than any household would need."
          - "Lessons in a forbidden alphabet cover the plaster, getting better as they go."
          - "A loom stands by scraps of a great balloon. {$builder} stayed to cut the rope, and holds a chart of where the wind was blowing."
        hook: "{$patron}, who hides a forbidden alphabet in embroidery, offers {$fee} gp to learn where the others went."
      - text: "{$builder} mined the cloud that always sat on the tower, until it was hollow and fell in."
        rumour: "It rained silver for an hour, and nobody has been seen there since."
        draw: "They lived in the cloud, or came for the silver."
        traces:
          - "Picks and lamps hang in a row, all beaded with dew."
          - "A sack tugs upward against its rope. It holds enough cloud to carry 50 lb."
          - "A ladder goes up to nothing. {$builder} lies at its foot, plated with {2d6*10} gp of silver lining."
        hook: "{$patron} holds shares in the mine, and offers {$fee} gp for an honest report."
      - text: "{$builder} wrote a history so true that everyone in it came to complain, the dead included."
        rumour: "There was a queue at the door for a month, and some in it wore very old fashions."
        draw: "They are in the second volume, and want to see the proofs."
        traces:
          - "A ticket roll by the door has reached number 9,114."
          - "A manuscript has been corrected in forty hands, several of them bone."
          - "{$builder} is pinned to a desk by {2d6} ancient daggers. Page 300 says who the rightful ruler is."
        hook: "{$patron}, of an ancient family, offers {$fee} gp for page 300, unread."
      - text: "{$builder} kept a lighthouse here for ships that sail the fog, and one night forgot the oil."
        rumour: "There was a noise of breaking timber, eighty miles from any sea."
        draw: "They are the ship's company, or its cargo."
        traces:
          - "A log lists arrivals from ports that are on no chart."
          - "A bowsprit has come through the wall, and fades when the weather is dry."
          - "{$builder} hangs in a rope of mist by a cold lamp. Lit in fog, it brings a ship that will take passengers anywhere, one way."
        hook: "{$patron} has a ticket for that ship, dated sixty years ago, and offers {$fee} gp to be seen aboard."
      - text: "{$builder} took in a beggar one winter's night, and was too well bred ever to ask him to leave."
        rumour: "The owner had a guest, and moved to the stable, and then to the ditch."
        draw: "They are the guest's relations."
        traces:
          - "A tactful note about the coach times has been used to light a pipe."
          - "The family portraits have been replaced, one by one, with the same smiling stranger."
          - "{$builder} lies in a tent of towels. A fat old man in the best dressing gown vanishes, with all he has eaten, if told plainly to go."
        hook: "{$patron} has had a guest since spring, and offers {$fee} gp to learn how the last host got rid of him."
      - text: "{$builder} bet a giant that the tower could not be lifted, and won, but only just."
        rumour: "It used to stand on the other side of the road."
        draw: "They moved in through the gap while it was off the ground."
        traces:
          - "Everything loose lies in a heap against one wall."
          - "Four dents as long as boats run across the ceiling, side by side."
          - "{$builder} lies under a fallen chimney, holding the giant's note for one day's labour, payable to the bearer."
        hook: "{$patron} needs a river moved, and offers {$fee} gp for a giant's note of hand."
      - text: "{$builder} cut out a troublesome conscience and kept it upstairs in a jar, where it grew."
        rumour: "The owner prospered wonderfully for ten years, and then gave everything away and ran into the snow."
        draw: "The conscience takes in anything that has been badly treated."
        traces:
          - "A surgeon's bill is marked \"Paid, with no regrets\"."
          - "Burst jars of rising size end with a bath."
          - "A grey, sighing thing the size of a calf asks each visitor about one particular day. It tells a secret for an honest answer."
        hook: "{$patron} would like the same operation, and offers {$fee} gp for the surgeon's notes."
      - text: "{$builder} ran a school here for the children of witches, and set one punishment too many."
        rumour: "Term never ended. Parents who called were told that everyone was very happy."
        draw: "They are the staff, as the children left them, or else the school pets."
        traces:
          - "\"I must not\" is written five hundred times, and the last line is finished differently."
          - "A dunce's cap has been cut to fit over horns."
          - "{$builder} stands facing a corner, and has for forty years. Anyone under twelve can give permission to stop."
        hook: "{$patron}, an old pupil, has begun to feel bad about it, and offers {$fee} gp to have the head let off."
      - text: "{$builder} was the last to speak a language, and shut the door so as not to hear it mispronounced."
        rumour: "The owner was foreign, and died of it."
        draw: "The old words still work on them, and they like to be near where they were said."
        traces:
          - "Every object has a label in a script like bird tracks."
          - "One side of a conversation is written out, with pauses, for company."
          - "{$builder} lies by a finished dictionary. Its word for \"enough\" ends any fight for a round, once for each speaker."
        hook: "{$patron} has begun to talk in an unknown tongue while asleep, and offers {$fee} gp for a way to translate it."
      - text: "{$builder} sold the tower's shadow to a desert prince, and found that the sun then never left it alone."
        rumour: "It was too bright to look at, one summer, and the lead ran down the walls."
        draw: "They are things that like it hot, or that fear their own shadows."
        traces:
          - "Every candle has slumped into a pool."
          - "The windows have been stuffed with bedding, now scorched brown."
          - "{$builder} is a dry husk beneath a parasol, with the bill of sale. The shadow can be bought back for {2d6*100} gp."
        hook: "A tower's shadow has turned up without its tower on the land of {$patron}, who offers {$fee} gp to learn whose it is."
      - text: "{$builder} swore not to come down until an enemy apologised. The enemy swore the same, in another tower."
        rumour: "Two great families feuded here, until both somehow stopped."
        draw: "The enemy has been sending them, one each birthday."
        traces:
          - "A catapult has been used to return presents."
          - "A list of grievances goes twice round the room. The first is about a hedge."
          - "{$builder} sits at a spyglass, dead. In it another skeleton, far off, holds up a board that says \"Sorry\"."
        hook: "{$patron} farms between the two towers, and offers {$fee} gp for proof that the feud is over and the land can be sold."
      - text: "{$builder} hid a plague of locusts in a chest for a fee, and the children got hold of the key."
        rumour: "The owner's fields were the first to go, and then the thatch, and then the owner."
        draw: "Nothing else would live where so little was left."
        traces:
          - "Not a thread of cloth or leather from the old household remains, only buckles and buttons."
          - "A small key hangs on a nail, above a stool on a chair on a table."
          - "The bones of {$builder} are spread over a humming chest, having got most of them back in. It weighs 40 lb."
        hook: "{$patron}, at war with a neighbour, offers {$fee} gp for a chest that hums."
      - text: "{$builder} was crowned in secret by six friends, and reigned over the tower for thirty years until the revolution."
        rumour: "They were all mad up there, and had their own flag and money."
        draw: "They have been granted asylum, and some have titles."
        traces:
          - "A customs post stands just inside, with a list of forbidden cheeses."
          - "A barricade of three chairs bears the banner of the Republic of the Upper Floors."
          - "{$builder} lies by a very small scaffold. A treaty in the crown, signed by a drunken envoy, really does free the tower from all taxes."
        hook: "{$patron}, a merchant, has heard of a place where no tax can be levied, and offers {$fee} gp for the treaty."
      - text: "{$builder} fished from the roof for what swims in the night sky, and hooked something too big."
        rumour: "The owner went up in the world very suddenly."
        draw: "They were the bait, or the catch."
        traces:
          - "Hooks hang in order of size. The last peg would hold an anchor."
          - "A stuffed thing with fins and feathers is labelled \"A small one\"."
          - "A chair is bolted to the leads, with two boots strapped to it. The spare rod lands a fallen star worth {2d6*10} gp on 1 night in 6."
        hook: "A hat belonging to {$builder} fell in the garden of {$patron} last week, who offers {$fee} gp to know from where."
      - text: "{$builder}, dying, had one happy day repeated daily by hired actors, and the actors' children have only lately given up."
        rumour: "The owner never seemed to age, but was taller in some years than others."
        draw: "They were engaged as extras."
        traces:
          - "Chalk crosses on the floor show where to stand."
          - "A prompt book gives one day's talk in full, with \"Again\" on the last page."
          - "The real {$builder} lies embalmed in the best seat. A chest beneath holds the next ten years' wages, {2d6*50} gp."
        hook: "{$patron} played the cook for twenty years, and offers {$fee} gp for help in collecting the arrears."
      # Each of these ends any row of tower.pursuit, whose fields it may use.
      - pursued: true
        weight: 3
        each:
          - text: "{$builder} {$pursuit}. A rival came to dinner to admire {$work}, and each poisoned the other."
            rumour: "Two carriages stood at the door for a month, until the horses were stolen."
            draw: "The rival's heirs send in something new each year to clear the way."
            traces:
              - "{$sign}"
              - "Two place cards lie by two cups, and scratches show that the cups were switched three times."
              - "Two skeletons sit on a bench, each with an empty antidote bottle. {$prize}"
            hook: "{$patron}, heir to the rival, offers {$fee} gp for {$work}."
          - text: "{$builder} {$pursuit}. The villagers blamed {$work} for a bad harvest, and came with torches."
            rumour: "The owner moved away. Everyone in the village says so, in the same words."
            draw: "The village drives any monster that it finds toward the tower, to keep visitors from looking."
            traces:
              - "{$sign}"
              - "A pitchfork is stuck in a beam, with a family's mark burned on the haft."
              - "{$builder} lies where the stones were thrown, with a list of who threw them. {$prize}"
            hook: "{$patron} was a child in the crowd that night, and offers {$fee} gp to have {$work} brought out and seen to be harmless."
          - text: "{$builder} {$pursuit}. On the day it was finished there was nothing left to want, and the builder sat down and stayed there."
            rumour: "There was one great shout of joy, and never another sound."
            draw: "Nobody troubled to shut the windows."
            traces:
              - "{$sign}"
              - "A list of things to do has every line crossed off. The last is \"Finish\"."
              - "{$builder} sits facing the view, with a wren's nest in the ribs. {$prize}"
            hook: "{$patron} paid in advance for {$work}, and offers {$fee} gp to have it collected."
          - text: "{$builder} {$pursuit}. The crown declared {$work} a state secret, and had the tower sealed with everyone in it."
            rumour: "Soldiers came by night, and the owner is said to have a post at court."
            draw: "The crown put them in as guards, and has lost the file."
            traces:
              - "{$sign}"
              - "A petition for food has been drafted eleven times, each more polite."
              - "{$builder} lies by a bedsheet painted \"WE WILL NOT TELL\". {$prize}"
            hook: "{$patron}, who has a foreign accent and no clear trade, offers {$fee} gp for {$work}."
          - text: "{$builder} {$pursuit}. It was really all done by an apprentice, who at last asked for the credit and was pushed downstairs."
            rumour: "The owner's genius failed overnight, and shame did the rest."
            draw: "The apprentice's ghost invites them in, out of spite."
            traces:
              - "{$sign}"
              - "Every note is in one young hand, and signed in another. There is a stain at the foot of the stair."
              - "{$builder} died here among failed attempts, with small cold handprints on the back. {$prize}"
            hook: "{$patron} offers {$fee} gp for proof that a dead sister made {$work}."
          - text: "{$builder} {$pursuit}. A devil lent the money, against \"whatever in the house is loved best\", and the builder wrongly supposed that meant the child."
            rumour: "The owner sent a child away to safety, and was next seen weeping at an empty table."
            draw: "They are the devil's bailiffs, waiting out the term of the loan."
            traces:
              - "{$sign}"
              - "A child's room has been lined with charms. None was needed."
              - "{$builder} lies by a receipt that says \"To be called for\". {$prize} Whoever takes it takes on the debt."
            hook: "{$patron}, that child, offers {$fee} gp to see {$work} smashed."
          - text: "{$builder} {$pursuit}. Thieves came for {$work}, and fell out over shares with the job half done."
            rumour: "Five strangers asked the way there, and left their bill unpaid at the inn."
            draw: "The last thief has been turning them loose inside, to keep the place until a buyer is found."
            traces:
              - "{$sign}"
              - "Four burglars lie in a ring, each stabbed by the next. There are five packs."
              - "{$builder} is still tied to a chair, where everyone forgot to come back. {$prize}"
            hook: "{$patron}, who is old and walks like a burglar, offers {$fee} gp for {$work} and knows the ground floor suspiciously well."
          - text: "{$builder} {$pursuit}. A spouse, long neglected for {$work}, left with the servants, and the builder did not notice until the food ran out."
            rumour: "The household drove off in three carts, and the lamp upstairs burned for another month."
            draw: "The spouse left the larder open on purpose."
            traces:
              - "{$sign}"
              - "A farewell letter, unopened, has been used for sums."
              - "{$builder} lies with one hand on a bell pull. {$prize}"
            hook: "{$patron}, the spouse's second family's heir, has a claim to half of everything, and offers {$fee} gp for {$work}."
          - text: "{$builder} {$pursuit}. The temple called {$work} blasphemy and laid a curse on the door, so that the builder could never find it from inside."
            rumour: "It was preached against by name, and nobody has dared to knock."
            draw: "The curse holds them too. Only the uninvited can leave."
            traces:
              - "{$sign}"
              - "A thread is tied to the furniture, and goes round the room nine times without reaching the stair."
              - "{$builder} got as far as this, and lies by a rope that is 10 ft too short. {$prize}"
            hook: "{$patron}, a young priest, thinks that the temple was wrong, and offers {$fee} gp for {$work} as evidence."
          - text: "{$builder} {$pursuit}. A fairy lord admired {$work}, was refused it, and put the household to sleep until the builder should think better."
            rumour: "Everyone in it yawned at once, and so did people a mile off."
            draw: "They are the lord's pets, boarded here."
            traces:
              - "{$sign}"
              - "A maid sleeps on her feet, with moss on the tray. She cannot be woken or harmed."
              - "{$builder} sleeps, muttering \"No\". Saying \"It is yours\" over {$work} wakes everyone, and it vanishes. {$prize}"
            hook: "{$patron} has a grandmother of nineteen asleep in there, and offers {$fee} gp to have her woken."
          - text: "{$builder} {$pursuit}. Fearing for {$work}, the builder added a lock or a trap each year, and at last forgot how to get down."
            rumour: "Locksmiths went in and out for years. Then a basket was let down for food, until one day it was not."
            draw: "They were bought as guards, and nobody recalls the word that calls them off."
            traces:
              - "{$sign}"
              - "A note reads: \"Third stair, or fourth? Left lever. NOT left.\""
              - "{$builder} lies by a basket on a rope, wearing forty keys. {$prize}"
            hook: "{$patron}, a locksmith who was never paid, offers {$fee} gp for {$work} in settlement."
          - text: "{$builder} {$pursuit}. Ruined by the cost of {$work}, the builder staged a death and is living nearby under another name."
            rumour: "The owner was blown to pieces. They found a hat."
            draw: "The builder brings them in, to keep the creditors from taking an inventory."
            traces:
              - "{$sign}"
              - "A scorch mark has been painted on, and the bones in it are a pig's."
              - "A bedroll and fresh crumbs show that someone still visits. {$prize}"
            hook: "{$patron} is really {$builder}, too old now for the climb, and offers {$fee} gp for {$work}."
          - text: "{$builder} {$pursuit}. An army marched by, and its general wanted the tower for one night as a lookout."
            rumour: "It changed hands five times in a week, in a war that nobody can now explain."
            draw: "Each army left something behind, and none has heard of the peace."
            traces:
              - "{$sign}"
              - "Five flags lie in a heap, each used to wipe the boots of the next."
              - "{$builder} lies between two sentries of different sides, holding a claim for damages. {$prize}"
            hook: "{$patron}, a veteran, saw {$work} for a moment that week, and offers life savings of {$fee} gp to see it again."
          - text: "{$builder} {$pursuit}. A fortune-teller said that {$work} would be the builder's death, so the builder carried it up to throw it off, and tripped."
            rumour: "The owner was found at the foot of the tower, looking annoyed."
            draw: "The prophecy went on to list them, and they felt bound to come."
            traces:
              - "{$sign}"
              - "A prophecy is pinned up, with \"Nonsense\" written across it and then struck out."
              - "One slipper is caught in a loose sheet of lead by the edge. {$prize}"
            hook: "{$patron}, the fortune-teller, offers {$fee} gp for {$work}, and has already written down which of the party will come back."
          - text: "{$builder} {$pursuit}. Crowds came to see {$work}, and one visitor was not a person and did not leave."
            rumour: "It was open to the public on feast days, until more went in than came out."
            draw: "They followed the visitor, as gulls follow a ship."
            traces:
              - "{$sign}"
              - "A tally at the turnstile shows 212 in and 190 out."
              - "Twenty-one sightseers and {$builder} stand in a neat queue, hollow as wasp comb. {$prize}"
            hook: "{$patron}, a showman, offers {$fee} gp for {$work} and has had the bills printed."
          - text: "{$builder} {$pursuit}. Told that {$work} had been done better a century before, the builder set out to find the grave and shout at it."
            rumour: "The owner strode off one morning with a spade, and left the kettle on."
            draw: "The door was left on the latch for a cat."
            traces:
              - "{$sign}"
              - "An old book has been thrown so hard that it is stuck in the plaster."
              - "A note says \"Back when I have had it out with him\", and names a tomb {2d6} days to the east. {$prize}"
            hook: "{$patron} has been feeding the cat for thirty years, and offers {$fee} gp to learn whether anyone is coming back."

  tower.pursuit:
    title: The builder's life's work
    rows:
      - { text: "spent twenty years breeding a black rose", work: "the rose", sign: "Pots of dead seedlings are ranked by shade, from red to nearly black.", prize: "The rose grows in a tub; a cutting is worth 300 gp, and its scent brings back one lost memory." }
      - { text: "laboured to cast a bell that could be heard by the dead", work: "the bell", sign: "Cracked hand bells fill a bin, each tagged \"Only dogs\".", prize: "The bell, 20 lb, hangs from a hook; rung over a corpse, it gets one answer, then cracks." }
      - { text: "set out to grind a lens that would show tomorrow", work: "the lens", sign: "Glass dust glitters in every crack, round discs labelled \"Yesterday\" and \"Tuesday\".", prize: "The lens is in a felt bag; once a day it shows the spot in view as it will be in an hour." }
      - { text: "gave a fortune to building a chess player of brass", work: "the chess player", sign: "Brass fingers lie about, and chessmen that have been crushed in temper.", prize: "The chess player, 60 lb, waits under oilcloth; it gives sound advice on any battle, once beaten." }
      - { text: "meant to draw a map that kept itself up to date", work: "the map", sign: "Spoiled charts are heaped here, on which the rivers still wriggle.", prize: "The map is in a lead tube; it shows all roads and fires within ten miles, as they are now." }
      - { text: "tried for years to distil sleep", work: "the cordial", sign: "Dormice snore in rows of jars, each with a date.", prize: "The cordial fills one flask, of {1d4+2} doses; each is a night's rest in a minute." }
      - { text: "worked at a lamp that would burn darkness", work: "the lamp", sign: "Soot marks on the wall are white.", prize: "The lamp stands in a niche; it lights 30 ft without oil, but only where there is no other light." }
      - { text: "was teaching a starling every language", work: "the starling", sign: "Grammars in nine scripts are stacked under a perch, and much soiled.", prize: "The starling is still alive and bored; it will interpret for anyone who talks to it daily." }
      - { text: "sought a perfume that nobody could refuse", work: "the perfume", sign: "Hundreds of paper slips are pinned up, and wasps crawl lovingly on one.", prize: "The perfume is in a stoppered shell; each of its {1d4+1} drops gets one small request granted." }
      - { text: "was weaving a coat from fog", work: "the coat", sign: "A loom is strung with nothing, and drips.", prize: "The coat hangs on a spike; its wearer is unseen at 30 ft out of doors, and always damp." }
      - { text: "spent a lifetime on a key to fit every lock", work: "the key", sign: "Locks from all over the world are screwed to the wall, all open.", prize: "The key hangs on a wire; it opens any lock, but wears away after {1d4+2} uses." }
      - { text: "was composing a tune to make stones dance", work: "the score", sign: "Pebbles lie in rings and figures of eight.", prize: "The score is under a brick that twitches; played well, it walks a ton of stone 30 ft." }
      - { text: "laboured at a pair of wings", work: "the flying harness", sign: "Sacks of feathers are sorted by size, beside a stack of crutches.", prize: "The harness is lashed down; it glides 200 lb ten feet for each foot dropped." }
      - { text: "was compiling the true name of every wind", work: "the book of winds", sign: "Knotted cords hang from the beams, and each strains a different way.", prize: "The book is chained shut; reading a page aloud sets the wind for a day, and blanks the page." }
      - { text: "tried to grow a pearl the size of a head", work: "the pearl", sign: "Tubs of dried brine hold oyster shells as broad as shields.", prize: "The pearl lies in a rain tank, only fist-sized; it is worth 800 gp, and has a face." }
      - { text: "built a balance to weigh lies", work: "the balance", sign: "Little brass weights are stamped Fib, Boast and Oath.", prize: "The balance is in a case; it dips when the person holding it lies, and any court would pay 500 gp." }
      - { text: "was training bees to make a healing wax", work: "the hive", sign: "Straw skeps are stacked by bundles of bandage.", prize: "The hive is thriving; it holds {1d4+2} combs, each of which heals 1d6." }
      - { text: "set out to forge a sword that would not harm the innocent", work: "the sword", sign: "A row of blades is labelled \"Too strict\", \"Too lenient\" and \"Cuts only lawyers\".", prize: "The sword stands in a rain butt; it passes through anyone who has never killed, and is +1 against the rest." }
      - { text: "was painting a door that would open on a childhood home", work: "the painted door", sign: "Sketches of one farm kitchen cover the wall, none quite right.", prize: "The door is on a roll of canvas; hung up, it opens on that kitchen for an hour a day." }
      - { text: "meant to hatch a phoenix from a hen's egg", work: "the egg", sign: "Scorched nesting boxes line the wall, with fire buckets between.", prize: "The egg sits in a brazier, still hot; it will hatch in {2d6} weeks, and be mostly hen." }

  tower.hook:
    title: Reasons to enter a tower
    rows:
      - A shepherd's child went in after a lamb two days ago. A small face was seen at a window on floor {$floor}.
      - A light shows on floor {$floor} at each new moon, and smugglers want to know who else is signalling.
      - The local lord will grant the tower to whoever flies a flag from its roof for three days.
      - A surveyor must take one bearing from the roof, and will pay {$fee} gp to get there alive.
      - A rival band of {1d4+2} sets out tomorrow, with a ladder and no scruples.
      - A dying thief sells the party a plan of floor {$floor}. It is right in all but the trap.
      - A quarry master means to pull the tower down in a week, whatever is in it.
      - A carrier has a parcel for {$builder}, {2d6*5} years late, and gets no pay until someone inside signs.
      - A murderer has fled inside. The reward is {$fee} gp alive, and half that otherwise.
      - A pigeon arrives with a note in fresh ink, signed {$builder}. It says only "Floor {$floor}. Hurry."
      - Two villages each claim the tower's stone, and will fight at harvest unless it is shown to be cursed.
      - A scholar will pay {$fee} gp for a rubbing of every inscription that bears the {$emblem}.
      - "A tax collector must count its hearths, and will pay {$fee} gp to anyone who does it instead."
      - "A bride has run inside on her wedding morning. Each family offers {$fee} gp, for opposite results."
      - "A prize hawk is sitting on the roof, with {$fee} gp on its head and a message on its leg."
      - "A stone falls from it each noon, wrapped in a page of a diary. The dates are catching up."
      - "A young noble must spend a night on floor {$floor} for a bet, and wants company at {$fee} gp."
      - "A drover's dog has sat at the door for nine days, and will not be led away."
      - "Something comes out on wet nights and takes one boot from each doorstep. The parish offers {$fee} gp."
      - "An army will pass in a week, and its scouts will pay {$fee} gp for the tower, empty."
      - "One of the party has inherited floor {$floor}, and only that."
      - "A beggar wears a ring with the {$emblem} on it, and will say where it came from for a meal."
      - "A well nearby has begun to echo with talk from floor {$floor}. The party's names came up."
      - "A painter left a masterpiece on floor {$floor} while running away, and offers {$fee} gp for it."

  tower.roof:
    title: What is on the roof
    rows:
      - { crown: battlements, furniture: ballista*2 crate*2 brazier rubble*3@bay bush*3@bay, text: "Rotted ballistas point at the road.", find: "One can be mended in an hour, and has {1d4} bolts that do 3d6." }
      - { crown: battlements, furniture: campfire cask*3 sacks*2 rubble*3@bay bush*3@bay, text: "A beacon stands ready laid.", find: "Lit, it is answered from a hill where nobody lives." }
      - { crown: battlements, furniture: tree@centre bush*6 urn*4 bench rubble*3@bay bush*3@bay, text: "A roof garden has run wild round one pear tree, whose fruit is excellent." }
      - { crown: battlements, furniture: nest bones*4 rubble*2 rubble*3@bay bush*3@bay, text: "A nest of fence rails fills the middle of the leads.", find: "Its owner, an eagle that can lift a calf, comes back each spring." }
      - { crown: spire, furniture: column@centre cage*3 sacks rubble*3@bay bush*3@bay, text: "A slated spire on one great post shelters rows of pigeon cages.", find: "One dead bird still wears a message: \"Do not send anyone else.\"" }
      - { crown: spire, furniture: column@centre bench*2 web*2 rubble*3@bay bush*3@bay, text: "Under an open spire hangs a bell without a clapper.", find: "Struck, it is heard on every level." }
      - { crown: dome, furniture: telescope@centre desk lectern rubble*3@bay bush*3@bay, text: "A green copper dome, jammed half open, covers a telescope that is trained on a window in the nearest town." }
      - { crown: dome, furniture: fountain bench*3 urn*2 rubble*3@bay bush*3@bay, text: "A dome of cracked glass drips into a cistern, where one old carp circles." }
      - { crown: turrets, furniture: statue*4 well rubble*3@bay bush*3@bay, text: "Stone sentries stand between the turrets, round a rain cistern.", find: "One has been turned to face inward, and points at {2d6} gp in the cistern." }
      - { crown: turrets, furniture: tent campfire crate*2 rubble*3@bay bush*3@bay, text: "Between the turrets is the camp of some earlier party, with a rope that ends 20 ft short of the ground." }
      - { crown: horns, furniture: circle brazier*3 rubble*3@bay bush*3@bay, text: "Two stone horns curve over a circle inlaid in silver.", find: "In a storm, lightning strikes it once a turn, for 6d6." }
      - { crown: horns, furniture: altar@centre bones*3 urn*2 rubble*3@bay bush*3@bay, text: "A slab lies between two stone horns.", find: "Kites gather overhead as soon as anyone lies down." }
      - { crown: battlements, furniture: cauldron*2 rubble*3 cask*2 rubble*3@bay bush*3@bay, text: "Cauldrons stand on pivots at the edge, full of rain and tadpoles.", find: "Tipped, one lands squarely on the doorstep, for 2d6." }
      - { crown: battlements, furniture: grave*4 urn*2 bush*2 rubble*3@bay bush*3@bay, text: "Earth has been carried up to make a few small graves.", find: "They are dogs'. One collar is set with garnets worth {2d6*10} gp." }
      - { crown: battlements, furniture: table bench*2 urn*3 rubble*3@bay bush*3@bay, text: "A table is laid for a picnic, with stones on the napkins.", find: "The one corked bottle is still good, and worth {2d6} gp." }
      - { crown: spire, furniture: column@centre chains*3 crate*2 rubble*3@bay bush*3@bay, text: "A weathervane as big as a cart groans on the spire.", find: "Its gilding would fetch {2d6*10} gp, for a day's scraping over the drop." }
      - { crown: spire, furniture: column@centre bedroll*2 sacks*2 rubble*3@bay bush*3@bay, text: "Bats hang in the spire as thick as thatch.", find: "A noise brings them down, putting out every flame." }
      - { crown: dome, furniture: pedestal@centre lectern bench*2 rubble*3@bay bush*3@bay, text: "Brass planets hang on arms beneath a dome pricked with stars.", find: "Cranked, they show an eclipse {2d6} days from now." }
      - { crown: dome, furniture: bush*6 workbench urn*4 rubble*3@bay bush*3@bay, text: "Vines press against the panes of a glass dome, and the air is like a bath.", find: "There are {2d6} ripe lemons, and a wasps' nest." }
      - { crown: turrets, furniture: cage*3 bones*2 rubble*3@bay bush*3@bay, text: "Iron cages swing from the turrets.", find: "One has a false bottom, and a file." }
      - { crown: turrets, furniture: brazier@centre crate*3 rubble*3@bay bush*3@bay, text: "A great signal mirror stands between the turrets.", find: "Its code book is in the frame. The nearest fort still knows the sign for help." }
      - { crown: turrets, furniture: statue*2 bench*2 urn*2 rubble*3@bay bush*3@bay, text: "Washing lines run from turret to turret, with one shirt left.", find: "They make 80 ft of sound cord." }
      - { crown: horns, furniture: throne@centre bones*2 rubble*3@bay bush*3@bay, text: "A stone chair faces north between two horns.", find: "Whoever sits in it hears all that is said at the front door." }
      - { crown: horns, furniture: chains*3 crystals*3 rubble*3@bay bush*3@bay, text: "An anchor is hooked round one of two stone horns, its cable slanting up into the sky.", find: "Three tugs bring down a bucket, with a coin in it and a shopping list." }

  tower.below:
    title: Names for what lies below a tower
    rows: ["the {Under|Nether|Root|Cold}-{Galleries|Workings|Halls|Warrens}", "the {Old|Drowned|Blind|Whispering|Masons'} {Delvings|Deeps|Hollows|Roads}"]

  # What a creature is about when it is met. Each follows "Now:".
  tower.doing:
    title: What a tower's dwellers are doing
    rows:
      - { when: rooted, each: [quite still, stirring at the warmth of a torch, spread across the way onward, digesting something, leaning toward the stair] }
      - { when: mindless mobile, each: [motionless and grey with dust, going round and round a worn track, pressed against the far wall, stirring at the first footfall, blocking the way onward, half buried in fallen plaster, turned toward the stair, worrying at a dead rat, gathered where the draught comes in, waiting just beside the way in, wedged behind the furniture] }
      - { when: animal mobile, each: [asleep after a meal, tearing up bedding, licking a fresh wound, listening at the stair, dragging a carcass into a corner, drinking from a drip, hungry and pacing, guarding a new nest, marking the walls, "hidden, and already aware of the party", playing with a boot] }
      - { when: dim|average|clever spirit mobile, each: [going through the motions of an old chore, calling a name up the stair, counting something that is not there, staring at one spot on the floor, trying to pick up a spoon, rising slowly through the floor, humming half a tune] }
      - { when: dim|average|clever !spirit !folk !townsfolk !giant mobile, each: [lying in wait by the way in, brooding over a trinket, listening to the level above, feigning sleep, bored enough to talk, arranging bones in a pattern, muttering over an old slight, watching from the darkest corner, practising a human voice, in no hurry at all, eating something that had boots on] }
      - { when: dim|average|clever folk|townsfolk|giant mobile, each: [prising at a flagstone, eating with bad grace, keeping a poor watch, sorting worthless loot, chalking a tally of days, trying on the builder's clothes, mending gear, "listening, ear to the floor", piling up a barricade, cursing the neighbours, dozing, rehearsing a threat, searching for something dropped] }
      - { when: mobile, pattern: true, weight: 2, text: "{resting|stirring|lurking|moving about|half hidden|keeping still} {by the north wall|by the east wall|by the west wall|near the way onward|in the middle of the floor|just inside the way in}, {tower.part.state}" }
  tower.part.state:
    title: How a dweller is found
    rows: [facing away, alert, among old bones, slow to notice anything, over a fresh stain, grey with plaster dust, with an arrow stuck in somewhere, in a draught from the stair, tangled in old rope, beside a dropped lantern, dripping wet, on a heap of torn paper]

  # Each follows "Way past the locks:".
  tower.passing:
    title: How dwellers pass the locks
    rows:
      - { when: rooted, each: [spores on the draught, cuttings on a boot, an inch of growth a year, runners under the floor, none; it was planted here, seeds in rats' droppings] }
      - { when: spirit mobile, each: [straight through the floors, the bell wires, stairs that were taken out long ago, the draught through keyholes, the damp in the walls, the echo of any footstep, the smoke of a snuffed candle] }
      - { when: construct mobile, each: [the locks know their own, a hoist that bears nothing living, "none, without the builder's order", a slot in the wall cut to fit, coming apart and going through in pieces, a master key built into one limb] }
      - { when: undead mobile, each: ["none, unless carried", the bone chute, "the flues, a bone at a time", waiting for the living to open them, a shaft dug by fingernails, the coffin hoist, a gap that would crush anything that breathed] }
      - { when: vermin|beast|lurker mobile, each: [the chimney flues, gnawed runs in the wall, the waste chute, a crack behind the stair, a gap behind the joists, a dry cistern pipe, an old bell shaft, the hollow core of the wall] }
      - { when: fungus|abomination mobile, each: [seeping through the joints, the drains, growing through the mortar, none; the way in has been outgrown, oozing under doors, the rainwater pipe, dripping through the ceiling] }
      - { when: folk|townsfolk|impostor mobile, each: [a knotted rope hidden in the flue, pegs driven into an air shaft, "a bent wire and patience, locking up after", "a loose floor slab, always put back", a basket and pulley in the privy shaft, a mason's crawlway behind the plaster, knocking out hinge pins and replacing them] }
      - { when: giant|dragon mobile, each: [lifting out a piece of wall and putting it back, none since growing too big for the stair, a burrow stopped with a boulder, heaving up the floor at one corner, lifting each door out with its frame] }
      - { when: otherworldly mobile, each: [any reflection, corners that others cannot turn, wherever a true name is spoken, a step from shadow to shadow, any flame, the gap between one moment and the next] }
      - { when: mobile !spirit !otherworldly !giant !dragon, pattern: true, weight: 0.2, text: "a {crawlway|breach|chute|drain|flue|burrow} in the {north|east|west} wall, {behind a loose stone|stopped with rags|just under the ceiling|hidden by a fall of plaster|level with the floor}" }

  tower.plight:
    title: The prisoner who is still alive
    rows:
      - was taken on the road a week ago, and knows what lives on the level above
      - came to rob the place, and will trade a share for the way out
      - has lived on drips and mushrooms for years, and fears the sky
      - lies in a charmed sleep, and still thinks that {$builder} is master here
      - was left by companions as bait, and wants a word with them
      - is worth a ransom, and mentions it often
