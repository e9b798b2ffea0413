# In these rows {$builder} is the builder's name, and {$emblem} the builder's device, which always follows "the".
tables:
  tower.name:
    title: Tower names
    rows:
      - { text: "The {tower.name-adjective} {tower.name-noun}", weight: 4 }
      - { text: "{tower.name-start}{~tower.name-end} {Tower|Spire|Keep}", weight: 3 }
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
        departed: true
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
        departed: true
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
        departed: true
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
        departed: true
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
        departed: true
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
        departed: true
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
        weight: 1.55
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
            hook: "{$patron}, that child, offers {$fee} gp to see {$work} done away with."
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
            departed: true
            rumour: "The owner strode off one morning with a spade, and left the kettle on."
            draw: "The door was left on the latch for a cat."
            traces:
              - "{$sign}"
              - "An old book has been thrown so hard that it is stuck in the plaster."
              - "A note says \"Back when I have had it out with him\", and names a tomb {2d6} days to the east. {$prize}"
            hook: "{$patron} has been feeding the cat for thirty years, and offers {$fee} gp to learn whether anyone is coming back."
          - text: "{$builder} {$pursuit}. Unable to sleep for fear of thieves, the builder hired a watchman, then another to watch him, and so on to nineteen."
            rumour: "A great many men went in, one behind another."
            draw: "They were hired last, when no more men would come."
            traces:
              - "{$sign}"
              - "Nineteen stools stand in a ring, each facing the back of the next."
              - "{$builder} lies under a blanket, asleep at last. A whistle on the wrist brings every guard below, running. {$prize}"
            hook: "{$patron}, the ninth watchman, offers {$fee} gp to learn whether the tenth is still following him."
          - text: "{$builder} {$pursuit}. A tax on stairs was brought in, and the builder went up to the roof and declared the rest disused."
            rumour: "The owner has not been at home to callers for forty years."
            draw: "The assessor proved them to be lodgers, and taxed them too."
            traces:
              - "{$sign}"
              - "A demand for arrears has been pushed under each stair in turn."
              - "{$builder} and the assessor lie side by side. The demand, now {2d6*100} gp, falls on whoever moves in. {$prize}"
            hook: "{$patron}, of the treasury, offers {$fee} gp for {$work} in part payment."
          - text: "{$builder} {$pursuit}. A changeling was left in the cradle while the builder was busy, and proved so helpful that the real child was never asked for."
            rumour: "The child of the house was never young."
            draw: "They are the changeling's cousins, come to stay."
            traces:
              - "{$sign}"
              - "A cradle holds a log with a face, worn smooth by kissing."
              - "{$builder} lies by a ring of toadstools. Calling \"Come home\" into it brings a child of six, sixty years late. {$prize}"
            hook: "{$patron}, who has never felt quite human, offers {$fee} gp to know who was left in the hill."
          - text: "{$builder} {$pursuit}. Each night someone undid the day's labour. The builder sat up with a crossbow, and shot the builder's own sleepwalking soul."
            rumour: "The owner was found without a mark, and with a look of recognition."
            draw: "A body with no tenant draws hopeful callers."
            traces:
              - "{$sign}"
              - "Flour has been spread on the floor. The prints in it lead back to a bed."
              - "{$builder} lies breathing, and empty. A pale shape is pinned to the parapet; drawing the bolt wakes them both. {$prize}"
            hook: "{$patron} wakes each day with tired hands, and offers {$fee} gp for the builder's notes on it."
          - text: "{$builder} {$pursuit}. A monk came to beg, asked what {$work} was for, and got no answer. The builder left with him that afternoon."
            rumour: "The owner was stolen by monks."
            draw: "The builder's last order was that nothing be turned away."
            traces:
              - "{$sign}"
              - "\"What is it for?\" is chalked on the wall, over forty answers, all struck out."
              - "Fine clothes lie folded under a begging bowl. Whoever leaves a purse in it is not attacked on the way down. {$prize}"
            hook: "{$patron}, an abbot, has a dying brother who talks only of {$work}, and offers {$fee} gp to fetch it."
          - text: "{$builder} {$pursuit}. The builder promised {$work} to two queens, and both sent for it on the same day."
            rumour: "Two embassies went in, and the war began that autumn."
            draw: "Each queen keeps a garrison there, of whatever is cheapest."
            traces:
              - "{$sign}"
              - "Two contracts hang side by side, alike but for the seal."
              - "{$builder} lies between two tow ropes. Whichever realm gets the prize, the other will send {1d4+1} assassins. {$prize}"
            hook: "{$patron}, a peace envoy, offers {$fee} gp to have {$work} lost for good."
          - text: "{$builder} {$pursuit}. A comet was named for the builder, and took it as an invitation."
            rumour: "It snowed on that hill for one whole August."
            draw: "They came in the comet's tail."
            traces:
              - "{$sign}"
              - "Everything on one side of the room is furred with frost that smells of pepper."
              - "{$builder} is frozen into a lump of black ice. It is due back in the sky in {2d6} days, with whoever is touching it. {$prize}"
            hook: "{$patron}, an astronomer, has mislaid a comet, and offers {$fee} gp for news of it."
          - text: "{$builder} {$pursuit}. The cook, forbidden to speak of {$work}, told it to the dough, and the whole village ate the secret."
            rumour: "Everyone knows what went on there, and nobody was told."
            draw: "They ate the crusts, and came to see for themselves."
            traces:
              - "{$sign}"
              - "A stone-hard loaf mutters. A bite gives the hiding place of one key."
              - "{$builder} lies here, dead of being congratulated, under a heap of unopened invitations. {$prize}"
            hook: "{$patron}, a baker, has bread that gossips, and offers {$fee} gp for the old leaven to be burned."
          - text: "{$builder} {$pursuit}. The builder's mother came for a week, and tidied. Nothing was ever found again."
            rumour: "The owner was heard shouting \"Where is it?\" for eleven years."
            draw: "She let them in because they looked thin."
            traces:
              - "{$sign}"
              - "Everything here is sorted by colour, including the knives."
              - "{$builder} lies a yard short of a box marked \"Odds and ends\". A ghostly voice asks each visitor when they last ate. {$prize}"
            hook: "{$patron}, a sibling, offers {$fee} gp for {$work}, and says that it will be in the last place that anyone would look."
          - text: "{$builder} {$pursuit}. Needing quiet, the builder paid a witch to take away all noise, and so did not hear the fire bell."
            rumour: "It burned one night without a sound."
            draw: "Things that hunt by stealth do very well there."
            traces:
              - "{$sign}"
              - "A jar is wired shut. Opened, it lets out nine years of noise, heard on every level."
              - "{$builder} sits with back to the scorched stairhead. Nothing can be heard up here, and no spell spoken. {$prize}"
            hook: "{$patron} has a newborn and no sleep, and offers {$fee} gp for the witch's address."
          - text: "{$builder} {$pursuit}. The masons had built with stones from a ring on the moor, and each midsummer a few more walked home."
            rumour: "The owner left because of the draughts."
            draw: "They come in by the gaps."
            traces:
              - "{$sign}"
              - "One block in the wall is chained, and has worn the links thin."
              - "{$builder} lies flat under a stone that has got as far as the edge. It goes over in {1d4+1} hours, on to the doorstep. {$prize}"
            hook: "{$patron}, a druid, is three stones short, and offers {$fee} gp to have their chains struck off."
          - text: "{$builder} {$pursuit}. A critic called {$work} \"promising\". The builder challenged him, chose the roof as the ground, and stepped back ten paces."
            rumour: "The owner died defending a point of honour."
            draw: "The seconds ran, and left the door wide."
            traces:
              - "{$sign}"
              - "A review is pinned to the wall with eleven knives."
              - "Nine footprints are painted on the leads. A case holds two crossbows, one with a filed trigger. {$prize}"
            hook: "{$patron}, the critic, has had second thoughts, and offers {$fee} gp for another look at {$work}."
          - text: "{$builder} {$pursuit}. The builder insured the tower against every peril but one, and the insurers saw to the one."
            rumour: "It was struck by a whale."
            draw: "The insurers keep them there to put off the loss adjuster."
            traces:
              - "{$sign}"
              - "A policy forty feet long has one clause ringed: \"Save whales\"."
              - "{$builder} lies beneath a vast ribcage. A carter's bill in the jaw, made out to the insurers, is worth {2d6*50} gp to suppress. {$prize}"
            hook: "{$patron}, the heir, offers {$fee} gp for proof of foul play."
          - text: "{$builder} {$pursuit}. To gain working hours the builder had a servant do the sleeping. The servant died, and thirty years of it came due."
            rumour: "Snoring is heard there on still nights."
            draw: "They are the dreams of thirty years, all had at once."
            traces:
              - "{$sign}"
              - "A worn pallet is labelled \"On duty\". Whoever lies on it sleeps for a friend."
              - "{$builder} is asleep in mid-stride, with {2d6} years to go. Anyone who shakes the sleeper takes on a week of it. {$prize}"
            hook: "{$patron} needs one signature from {$builder}, and offers {$fee} gp to get it."
          - text: "{$builder} {$pursuit}. A saint's finger was stolen to finish {$work}, and the rest of the saint came for it."
            rumour: "A very thin pilgrim asked the way there, pointing with a thumb."
            draw: "They trailed after the saint, hoping to be cured."
            traces:
              - "{$sign}"
              - "Bare bony footprints cross the floor, and a lily grows in each."
              - "A nine-fingered skeleton sits on {$builder}. Given the bone from the builder's locket, it heals one person of anything. {$prize}"
            hook: "{$patron}, a sacristan, has an empty shrine and a feast next week, and offers {$fee} gp to have it filled."
          - text: "{$builder} {$pursuit}. The builder's twin took the credit, the builder took the twin's spouse, and the spouse took the stairs with an axe."
            rumour: "It was a quiet household, and kept to itself."
            draw: "The spouse brought them in to dispose of the remains."
            traces:
              - "{$sign}"
              - "A portrait of two people has been cut in half, and then in half again."
              - "Two like skeletons lie here, one wedding ring between them. The axe bears the name of a living alderman. {$prize}"
            hook: "{$patron} offers {$fee} gp for an axe, and would rather not say why."
          - text: "{$builder} {$pursuit}. A travelling fair camped below for one night, and the builder, who had never had any fun, went down to complain."
            rumour: "The owner was last seen on a poster, in tights."
            draw: "The fair left its unsold attractions as a deposit."
            traces:
              - "{$sign}"
              - "A letter about the noise breaks off at \"and furthermore\"."
              - "A tightrope runs from the parapet to a far tree. It still bears one person at a time. {$prize}"
            hook: "{$patron}, an aged tumbler, is really {$builder}, and offers {$fee} gp to have {$work} fetched for the act."
          - text: "{$builder} {$pursuit}. The well was dug too deep, and something began sending up notes in the bucket, with corrections."
            rumour: "The owner had a partner whom nobody met."
            draw: "They are the partner's staff."
            traces:
              - "{$sign}"
              - "Wet slips of slate are stacked by date. The last says \"Easier if I come up\"."
              - "{$builder} lies as far from the ground as can be got. A slate on the chest claims half, and the claim is good. {$prize}"
            hook: "{$patron} has had a slate in the bucket too, and offers {$fee} gp to learn what happens next."
          - text: "{$builder} {$pursuit}. The builder made a will leaving all to whichever servant stayed longest. None would go out, even for food."
            rumour: "The staff were devoted, and never took a day off."
            draw: "The last two servants each let in something to shift the other."
            traces:
              - "{$sign}"
              - "Seven chalk squares are marked with names. Five hold bones."
              - "Two ancients glare at each other across the coffin of {$builder}. Either will give half for help with the other. {$prize}"
            hook: "{$patron}, the executor, wishes to retire, and offers {$fee} gp for a winner."
          - text: "{$builder} {$pursuit}. A knight mistook the builder for a captive, and would not be talked out of the rescue."
            rumour: "The owner was carried off on a white horse, screaming."
            draw: "The knight had said that there were monsters, and went back to make it true."
            traces:
              - "{$sign}"
              - "A note reads \"I LIVE here\", with a dent in it the shape of a gauntlet."
              - "A grapnel and 100 ft of silk rope hang from the parapet. The knight comes back yearly, and is due tomorrow. {$prize}"
            hook: "{$patron} is really {$builder}, rescued nine times now, and offers {$fee} gp for {$work} and a disguise."
          - text: "{$builder} {$pursuit}. The builder cheated a tinker of a penny. The tinker's curse doubled the debt daily, and took it in weight."
            rumour: "The owner grew thin, and was last seen in a high wind."
            draw: "They came after the pennies that roll out under the door."
            traces:
              - "{$sign}"
              - "Lead boots of rising size stand in a row."
              - "{$builder} bobs on a string, ten feet up, dry as a leaf. A penny put in the hand lets the body down. {$prize}"
            hook: "{$patron}, a tinker's child, offers {$fee} gp to have a curse called off that has gone too far."
          - text: "{$builder} {$pursuit}. A bishop came to bless {$work}, and by a slip of the tongue made the tower a tomb, with everyone in it legally dead."
            rumour: "They all died on a Tuesday, and were very angry about it."
            draw: "The dead cannot bring an action for trespass."
            traces:
              - "{$sign}"
              - "A letter to the bishop has come back marked \"Sender deceased\"."
              - "{$builder} lies in a home-made coffin. The bishop's bull, read backwards, unhallows any one grave. {$prize}"
            hook: "{$patron}, born there and so legally dead, offers {$fee} gp for the bull."
          - text: "{$builder} {$pursuit}. The builder's cat brought in a small live god, and let it go behind the furniture."
            rumour: "There were miracles in the skirting, and then the staff left."
            draw: "They are its congregation."
            traces:
              - "{$sign}"
              - "A mousetrap is baited with incense. It has been turned to gold."
              - "{$builder} knelt to look under something, and is kneeling yet. A squeak from the gutter grants one very small prayer. {$prize}"
            hook: "{$patron} is priest to a god who has gone missing, and offers {$fee} gp to have it brought back in a box with air holes."
          - text: "{$builder} {$pursuit}. Winter came early, and the builder burned the furniture, the books and the ladder sooner than give up {$work}."
            rumour: "Smoke rose from it all through the great frost, and stopped a day before the thaw."
            draw: "They came in out of that same winter."
            traces:
              - "{$sign}"
              - "Hinges and book clasps lie in a heap of ash."
              - "{$builder} sits frozen, and has never thawed. Any flame within 10 ft is drawn into the hands and goes out. {$prize}"
            hook: "{$patron} was to have brought the firewood, and offers {$fee} gp to have a faggot laid on the roof."
          - text: "{$builder} {$pursuit}. The builder was elected mayor as a joke, and hid from the deputation until it became a habit."
            rumour: "The town has had no mayor for forty years, and has never done better."
            draw: "The town clerk sends them in with the minutes."
            traces:
              - "{$sign}"
              - "A stack of agendas is marked \"Apologies for absence\"."
              - "{$builder} lies behind the stairhead. Whoever picks up the chain of office is mayor, and the clerk will know. {$prize}"
            hook: "{$patron} needs a by-law signed, and offers {$fee} gp for the mayor's seal."
          - text: "{$builder} {$pursuit}. A wounded dragon paid for a night's lodging with one coin, and told its heirs where it had left its hoard."
            rumour: "The owner came into money, and then into a great deal of fire."
            draw: "They were sent ahead to count it."
            traces:
              - "{$sign}"
              - "Every floorboard has been lifted by a very large claw."
              - "The shadow of {$builder} is burned on the leads, holding out one coin. It is still here, and the heirs can smell it. {$prize}"
            hook: "{$patron} collects coins, is not well informed, and offers {$fee} gp for that one."
          - text: "{$builder} {$pursuit}. The builder took a pupil who asked \"Why?\" of everything, and at last of the thing that held the floors up."
            rumour: "A lesson went badly."
            draw: "They came through the hole in the argument."
            traces:
              - "{$sign}"
              - "A slate shows a proof that the floor is not there. Whoever follows it falls to the level below."
              - "{$builder} is sunk in the roof to the waist. The pupil, still nine, hovers nearby and has more questions. {$prize}"
            hook: "{$patron}, a professor, offers {$fee} gp to have a former pupil kept from coming back."
          - text: "{$builder} {$pursuit}. To keep off callers the builder spread word of a ghost, and a real one applied for the post."
            rumour: "It is haunted, on Mondays and Thursdays."
            draw: "The ghost has taken on staff."
            traces:
              - "{$sign}"
              - "A sheet with eyeholes has been torn up, and marked \"Amateur\" in frost."
              - "{$builder} died of fright at the interview. The ghost wants a reference, and will scare one foe away for it. {$prize}"
            hook: "{$patron} has an inn with no custom, and offers {$fee} gp to have the ghost lured there."
          - text: "{$builder} {$pursuit}. The builder swallowed the only copy of the method to keep it from a spy, and the spy was thorough."
            rumour: "The owner was operated on by a foreign doctor."
            draw: "The spy left them to delay pursuit."
            traces:
              - "{$sign}"
              - "A false beard lies beside a case of surgeon's knives."
              - "{$builder} lies neatly sewn up. The spy missed a page, in the cheek, which names the spy's master. {$prize}"
            hook: "{$patron}, of the queen's household, offers {$fee} gp for anything written that is found on the body."
          - text: "{$builder} {$pursuit}. A flock of starlings roosted there for a winter and learned the builder's voice. The servants obeyed them for years."
            rumour: "The owner gave odder and odder orders, mostly about seed."
            draw: "The birds invited them, in the builder's name."
            traces:
              - "{$sign}"
              - "An order book runs \"Millet. Millet. Open all windows. Dismiss the cat.\""
              - "{$builder} lies hoarse and unheeded. The flock will shout any one sentence over the whole shire, for a sack of grain. {$prize}"
            hook: "{$patron} is owed for nine tons of millet, and offers {$fee} gp for {$work} instead."
          - text: "{$builder} {$pursuit}. The builder walled up a room to forget what had gone wrong in it, then another, and ran out of rooms."
            rumour: "The windows went dark one by one, and the brickmaker bought a carriage."
            draw: "They are the things that went wrong."
            traces:
              - "{$sign}"
              - "Broken bricks lie where a wall was pushed down from the far side."
              - "{$builder} lies in a brick box, closed from within. Whoever lays one brick on it forgets a thing of their choosing. {$prize}"
            hook: "{$patron} has something to forget, and offers {$fee} gp for the trowel."
          - text: "{$builder} {$pursuit}. A recruiting sergeant dropped a coin in the builder's beer."
            rumour: "The owner went out for one drink, and is said to have died a corporal."
            draw: "They are billeted there, by an order that was never withdrawn."
            traces:
              - "{$sign}"
              - "Letters from six campaigns all begin \"Do not touch anything\"."
              - "A kitbag has been sent home, with a medal and the coin. Whoever pockets that is enlisted for seven years. {$prize}"
            hook: "{$patron} served with {$builder}, and offers {$fee} gp to carry out a last wish: to have {$work} dusted."
          - text: "{$builder} {$pursuit}. The builder fed a stray piece of darkness at the back door, and it grew up."
            rumour: "The nights are longer on that side of the hill."
            draw: "They live in it, like fleas."
            traces:
              - "{$sign}"
              - "A saucer on the floor is full of bitten candle ends."
              - "{$builder} lies under a patch of night 10 ft across, which is pining. It will follow anyone who gives it a lit torch. {$prize}"
            hook: "{$patron}, a burglar, offers {$fee} gp for a tame shadow."
          - text: "{$builder} {$pursuit}. Seven suitors were each told to come back when {$work} was done. It was, and they did."
            rumour: "There was a wedding there with too many people at the front."
            draw: "Each suitor brought a present, and some were alive."
            traces:
              - "{$sign}"
              - "Seven bouquets have been used as clubs."
              - "{$builder} left by a knotted veil, which still hangs down the wall. Seven skeletons wait, and rise if a ring is shown. {$prize}"
            hook: "{$patron}, the eighth suitor, was late, and offers {$fee} gp to learn the answer."
          - text: "{$builder} {$pursuit}. The builder's own old self came back through time to say that it was not worth it. They fought, and the younger lost."
            rumour: "The owner aged forty years overnight, and then had never been there."
            draw: "They slipped in through the same hole in the week."
            traces:
              - "{$sign}"
              - "A diary has two entries for each day, arguing."
              - "{$builder} lies here, young, under an empty suit of old clothes. In its pocket is next year's almanac. {$prize}"
            hook: "{$patron}, a corn dealer, offers {$fee} gp for an almanac with the wrong date on it."
          - text: "{$builder} {$pursuit}. A guild ruled that {$work} was their trade, and picketed the door until the builder starved."
            rumour: "There was some trouble with the guild, and a brazier burned there for years."
            draw: "They are blacklegs, brought in by night."
            traces:
              - "{$sign}"
              - "An application to join has been returned for want of a seconder."
              - "{$builder} lies by a line let down for food. Whoever sells the prize will find no smith or carter to serve them for a month. {$prize}"
            hook: "{$patron}, the guild's warden, offers {$fee} gp for {$work}, to put the guild's mark on it."
          - text: "{$builder} {$pursuit}. The builder tried the last step on a condemned man, who was pardoned that morning and came back with friends."
            rumour: "A gaol cart called there every month, and always left lighter."
            draw: "They are the earlier attempts."
            traces:
              - "{$sign}"
              - "A chair with straps has been broken from the inside."
              - "{$builder} is strapped down under a drip. A list of eleven names says what was done to each, and how to undo it. {$prize}"
            hook: "{$patron} never takes off a hood, and offers {$fee} gp for a list with eleven names."
          - text: "{$builder} {$pursuit}. An angel came to say that {$work} was not allowed, and the builder asked to see that in writing."
            rumour: "A bright person has been going in and out for years, with papers."
            draw: "They came to see heaven lose an argument."
            traces:
              - "{$sign}"
              - "Scorched writs are spiked on a nail, each with a spelling mistake ringed."
              - "{$builder} died undefeated. The angel returns in {1d4+1} days with a correct writ, for whoever then has the thing. {$prize}"
            hook: "{$patron}, an advocate, offers {$fee} gp for the papers in the case."
          - text: "{$builder} {$pursuit}. The builder hid from a creditor in a trunk with a spring lock. The creditor sat down on it to wait."
            rumour: "The owner fled the country, and a bailiff died of patience."
            draw: "They have bought up the debt."
            traces:
              - "{$sign}"
              - "A bill has been added to daily, with charges for waiting."
              - "A skeleton sits on a trunk. Inside are {$builder} and the whole sum, {2d6*10} gp. {$prize}"
            hook: "{$patron} inherited the debt, and offers {$fee} gp for word of where the debtor went."
          - text: "{$builder} {$pursuit}. A tree seeded in the gutter, and its dryad claimed the tower as a pot."
            rumour: "The owner married beneath the leaves, and was not seen after the autumn."
            draw: "She keeps them for the manure."
            traces:
              - "{$sign}"
              - "A root as thick as an arm has been given a cushion and a place at table."
              - "The face of {$builder} shows in the bark of a rowan. The dryad will tell all she knows to be carried down and planted. {$prize}"
            hook: "{$patron}, a forester, hears weeping from the top of it, and offers {$fee} gp to have that seen to."
          - text: "{$builder} {$pursuit}. The builder kept a diary so frank that the household, on finding it, left in a body."
            rumour: "Twelve people gave notice in one hour, all red in the face."
            draw: "The housekeeper took the door off as she went."
            traces:
              - "{$sign}"
              - "A page is nailed up, with \"Is THAT what you think?\" across it."
              - "{$builder} lies by the last volume, which holds a shameful truth about each of {1d4+2} local worthies. {$prize}"
            hook: "{$patron} was the boot boy and is now a judge, and offers {$fee} gp for volume six."
          - text: "{$builder} {$pursuit}. Lightning killed the builder, who was too busy to notice and worked on for nine years until a caller mentioned it."
            rumour: "The owner looked very poorly toward the end."
            draw: "They noticed long before."
            traces:
              - "{$sign}"
              - "A note complains of stiffness, flies and the servants' screaming."
              - "{$builder} sits in a huff, and will answer three questions from anyone who says \"You look well\". {$prize}"
            hook: "{$patron} was that caller, and offers {$fee} gp to have an apology delivered."
          - text: "{$builder} {$pursuit}. A king asked to see {$work}, and came with his whole court for a month. The builder was eaten out of house and home."
            rumour: "It had the honour of a royal visit, and never recovered."
            draw: "They are hangers-on who missed the carriages."
            traces:
              - "{$sign}"
              - "A kitchen bill lists 900 swans."
              - "{$builder} lies with a knighthood and a boiled boot. A royal note promises \"any favour\" to the bearer. {$prize}"
            hook: "{$patron} has a son in the king's gaol, and offers {$fee} gp for that note."
          - text: "{$builder} {$pursuit}. The builder bought a cheap familiar, which turned out to belong to someone else and to be reporting back."
            rumour: "An old woman called for her toad, and left with two."
            draw: "She stores her spare stock there."
            traces:
              - "{$sign}"
              - "A tiny desk behind the wainscot holds copies of every letter."
              - "A toad in the spectacles of {$builder} lives in the gutter. Kissed, it changes places with the kisser for a day. {$prize}"
            hook: "{$patron} offers {$fee} gp for a certain toad, unharmed, and will know if it is the wrong one."
          - text: "{$builder} {$pursuit}. Rats offered to leave for a fee. The builder haggled, and they bought the tower instead."
            rumour: "It was sold to a large family from the docks."
            draw: "They are the rats' tenants, and behind with the rent."
            traces:
              - "{$sign}"
              - "A deed of sale is signed with four hundred small prints."
              - "{$builder} lived up here as a lodger. A rat in a ruff collects 1 gp a head, and sells the way past any trap for a cheese. {$prize}"
            hook: "{$patron} wants to buy the hill, and offers {$fee} gp to learn who owns it."
          - text: "{$builder} {$pursuit}. The builder swore by the moon to finish in a month, and has not been allowed to see it set since."
            rumour: "The moon seems to snag on it."
            draw: "Whatever changes at the full moon stays changed there."
            traces:
              - "{$sign}"
              - "One date is crossed off the calendar, over and over."
              - "It is always moonlit here. {$builder}, very hairy, is chained to the parapet, and is freed if someone says \"It is finished\". {$prize}"
            hook: "{$patron} locks up a brother every month, and offers {$fee} gp for whatever the builder learned."
          - text: "{$builder} {$pursuit}. A flatterer moved in and praised each day's work so warmly that the builder stopped checking the sums."
            rumour: "The last words heard from it were \"Magnificent, and now the other lever\"."
            draw: "They were told that they would be perfect for the place."
            traces:
              - "{$sign}"
              - "Every page of a ledger is marked \"Sublime\". None adds up."
              - "{$builder} is a stain. The flatterer's tongue, in a saucer, still talks, and makes any one listener friendly for an hour. {$prize}"
            hook: "{$patron} is going to court, and offers {$fee} gp for the flatterer's secret."
          - text: "{$builder} {$pursuit}. The builder drew lots with five friends, the last alive to have {$work}. All five then took up cookery."
            rumour: "Six old friends dined there yearly, then five, then four."
            draw: "Each friend left something behind for the others to find."
            traces:
              - "{$sign}"
              - "A table plan has five names struck out, and a recipe beside each."
              - "{$builder} lies by a sixth cake, with one slice gone. It looks fresh, and does 3d6. {$prize}"
            hook: "{$patron} is the last of the six, no longer eats with others, and offers {$fee} gp to collect."
          - text: "{$builder} {$pursuit}. A border was redrawn through the middle of the tower, and the builder lacked the papers to cross the room."
            rumour: "The owner was deported, a few feet at a time."
            draw: "Neither country's law can follow them across the floor."
            traces:
              - "{$sign}"
              - "A striped pole divides the room. The privy is abroad."
              - "{$builder} lies on the line. A pass, which came a day late, lets the bearer over any frontier. {$prize}"
            hook: "{$patron}, a smuggler, offers {$fee} gp for a room with a door in each country."
          - text: "{$builder} {$pursuit}. The builder shut Hunger in a cupboard so as not to stop for meals, and a new maid opened it."
            rumour: "A whole household starved in an afternoon, with the larder full."
            draw: "They go where it has been, to pick up what is left."
            traces:
              - "{$sign}"
              - "The furniture has tooth marks, all from one small jaw."
              - "A thin grey child sits by the bones of {$builder}. It eats a day's food from each pack every turn, until offered a meal freely. {$prize}"
            hook: "{$patron} feeds the poor, and offers {$fee} gp to have Hunger shut up again."
          - text: "{$builder} {$pursuit}. A sculptor came to take the builder's likeness, and was a gorgon saving on marble."
            rumour: "There is a very good statue of the owner, who has not been seen since."
            draw: "They are her next commissions, waiting their turn."
            traces:
              - "{$sign}"
              - "A price list offers \"Likenesses while you wait\"."
              - "{$builder} stands in stone, looking at a sandglass. A phial marked \"Corrections\" restores any one statue. {$prize}"
            hook: "{$patron} has bought a statue that looks like a lost aunt, and offers {$fee} gp for the remedy."
          - text: "{$builder} {$pursuit}. The builder lent the roof to a stork, which began delivering."
            rumour: "There were forty children there at one time, and no explanation."
            draw: "Not all the deliveries were human."
            traces:
              - "{$sign}"
              - "Cradles are stacked to the ceiling, the later ones made from drawers."
              - "{$builder} lies worn out beside a nest. A bundle arrives {1d6+1} turns after the party, addressed to one of them. {$prize}"
            hook: "{$patron} has longed for a child, and offers {$fee} gp to have the stork sent on."
          - text: "{$builder} {$pursuit}. The builder's hands, which had done all the work, asked for a share and were laughed at. They left in the night."
            rumour: "The owner was seen trying to open the door with an elbow."
            draw: "Something lets them in, and scuttles off."
            traces:
              - "{$sign}"
              - "Two small beds have been made in a pair of gloves."
              - "{$builder} lies with empty cuffs. The hands sit on the parapet, and will pick locks for a ring apiece and fair words. {$prize}"
            hook: "{$patron} lost both hands at a mill, and offers {$fee} gp to have an offer put to that pair."
          - text: "{$builder} {$pursuit}. An heir had the builder declared mad on the evidence of {$work}, and moved in. Within a year the heir was at it too."
            rumour: "It runs in the family, or else in the house."
            draw: "They came for a night, and have begun taking notes."
            traces:
              - "{$sign}"
              - "One notebook runs on through three handwritings without a break."
              - "Three skeletons share a bench. Whoever reads their notes must save or stay a day to try just one thing. {$prize}"
            hook: "{$patron} is next in line, and offers {$fee} gp to have the notes burned unread."
          - text: "{$builder} {$pursuit}. A pedlar sold the builder a bag of spare stairs, and it was dropped."
            rumour: "It takes longer to climb than it should. One caller took a year."
            draw: "They have been on the way up for some time."
            traces:
              - "{$sign}"
              - "A camp has been made here, with a sign: \"Day 40. Surely soon.\""
              - "{$builder} arrived, and died. The bag holds {1d4+1} more flights, each of which unfolds to 30 ft wherever thrown. {$prize}"
            hook: "{$patron}, a builder of lighthouses, offers {$fee} gp for what is left in the bag."
          - text: "{$builder} {$pursuit}. The builder robbed a barrow for the last ingredient, and its king has come each night since, one step higher."
            rumour: "Someone in old armour stands very still on the stairs."
            draw: "They are his household, and go before him."
            traces:
              - "{$sign}"
              - "The steps are numbered in chalk, with dates."
              - "{$builder} lies by a gold arm ring. The king arrives tonight; handed it, he goes home, and otherwise he follows it. {$prize}"
            hook: "{$patron} farms by the barrow, and offers {$fee} gp to have it shut again with its owner inside."
          - text: "{$builder} {$pursuit}. The builder taught the echo in the stairwell to answer the door, and it turned away the doctor."
            rumour: "The owner is always in, and always says \"Go away\"."
            draw: "They said \"Welcome\" to it first."
            traces:
              - "{$sign}"
              - "A voice here repeats the last thing said, but leaves out any \"not\"."
              - "{$builder} lies by a speaking tube. What is said into it is heard on every level in the builder's voice. {$prize}"
            hook: "{$patron}, the doctor, has never felt right about it, and offers {$fee} gp to have someone look in."
          - text: "{$builder} {$pursuit}. A poet stayed a weekend and put the builder in a comic song. Carters sang it under the window until the builder snapped."
            rumour: "There is a song about it, with actions."
            draw: "They were bought to eat carters."
            traces:
              - "{$sign}"
              - "The windows are stuffed with wool. One verse is pinned up, and corrected."
              - "{$builder} lies by a heap of throwing stones. Humming the tune here makes the bones rise and attack the singer. {$prize}"
            hook: "{$patron}, the poet, is short of a sequel, and offers {$fee} gp for the facts."
          - text: "{$builder} {$pursuit}. The builder pawned the ground under the tower, and the pawnbroker has sold it."
            rumour: "Men came with barrows and took away the garden."
            draw: "They came up through where the ground used to be."
            traces:
              - "{$sign}"
              - "A plumb line hangs here, and a list of readings that gets worse."
              - "{$builder} holds the ticket. Unless it is redeemed for {2d6*20} gp, the buyer collects in a month and the tower falls. {$prize}"
            hook: "{$patron} has bought a hill, and offers {$fee} gp to have it cleared of occupants."
          - text: "{$builder} {$pursuit}. Two armies agreed to hold their peace talks there, and the builder kept interrupting to show them {$work}."
            rumour: "The war was ended there, by both sides agreeing on something."
            draw: "They are the guard of honour, never dismissed."
            traces:
              - "{$sign}"
              - "A treaty has one clause, and it concerns the host."
              - "{$builder} lies gagged with two flags. The treaty's only signed copy is the stuffing, and the war resumes without it. {$prize}"
            hook: "{$patron}, a herald, offers {$fee} gp for the treaty before the truce runs out next month."
          - text: "{$builder} {$pursuit}. The builder stopped a leak with a page from a spell book, and the rain has been reading it."
            rumour: "The puddles round it are not to be trusted."
            draw: "They were ordinary until they drank from the gutter."
            traces:
              - "{$sign}"
              - "A drip falls upward into a bucket on the ceiling."
              - "{$builder} is a puddle with spectacles. Whoever drinks of it floats for a turn. {$prize}"
            hook: "{$patron} lives downstream, has a cow that levitates, and offers {$fee} gp to have the page pulled out."
          - text: "{$builder} {$pursuit}. The builder's dog died, and was brought back. It has been bringing others back ever since, and leaving them on the step."
            rumour: "The churchyard is emptier than it should be."
            draw: "The dog fetched them, or they came after what it fetched."
            traces:
              - "{$sign}"
              - "A basket is ringed with gifts, all dug up."
              - "A bony dog guards {$builder}, and has tried to fetch the soul. It will bring any buried thing whose scent it is given. {$prize}"
            hook: "{$patron} would like a grandfather back in his grave, and offers {$fee} gp for the dog to be called off."
          - text: "{$builder} {$pursuit}. The builder was so long about it that the village set up a lottery on the date, and the holder of \"Never\" took steps."
            rumour: "The owner had an accident, and the innkeeper built a new wing."
            draw: "The winner keeps them there, in case anyone should finish it."
            traces:
              - "{$sign}"
              - "A sawn-through step has been kept, with the saw. It bears the inn's mark."
              - "{$builder} crawled up here and did finish, and scratched the date. That ticket is now worth {2d6*50} gp. {$prize}"
            hook: "{$patron} holds a ticket for the ninth of March, and offers {$fee} gp for proof of the date."
          - text: "{$builder} {$pursuit}. A mountain spirit complained that the tower spoiled its view, and was told to move."
            rumour: "That mountain used to be further off."
            draw: "They were shaken off the mountain as it came."
            traces:
              - "{$sign}"
              - "Sketches of one window's view show a peak, larger each year."
              - "{$builder} lies under a single boulder. The mountain will stop if someone shouts an apology from here. {$prize}"
            hook: "{$patron} has a village in the mountain's path, and offers {$fee} gp to have it reasoned with."
          - text: "{$builder} {$pursuit}. The builder hired a band of adventurers to fetch one rare part, and paid them in compliments."
            rumour: "Some heroes called, and left with the spoons."
            draw: "They are what the heroes had been saving for later."
            traces:
              - "{$sign}"
              - "Every pot here has been smashed, and every wall tapped."
              - "{$builder} lies with pockets turned out. The heroes missed the real prize, and have just heard so; they are {1d6+1} hours behind. {$prize}"
            hook: "{$patron}, the heroes' old porter, offers {$fee} gp for a share of what they overlooked."
          - text: "{$builder} {$pursuit}. The builder's reflection, sick of the hours, stopped coming. Without it the builder could not be sure of being there."
            rumour: "The owner went about asking people \"Can you see me?\""
            draw: "They have no reflections either, and feel at home."
            traces:
              - "{$sign}"
              - "A mirror shows this room with a note on the floor: \"Gone to the seaside\"."
              - "{$builder} has faded to an outline. In any puddle here a tanned figure waves, and will stand in for one person's reflection. {$prize}"
            hook: "{$patron} has two reflections, and offers {$fee} gp to find the owner of the spare."
          - text: "{$builder} {$pursuit}. An oracle said that the builder would die on finishing, so one last touch was always put off. A visitor helpfully added it."
            rumour: "The owner lived to 130, and died in the middle of saying \"Don't\"."
            draw: "They smelled a death long overdue."
            traces:
              - "{$sign}"
              - "A notice in six languages reads \"Do NOT help\"."
              - "{$builder} lies with one arm out. The oracle's slip gives another such term to whoever writes a task on it. {$prize}"
            hook: "{$patron} is old and has begun a cathedral, and offers {$fee} gp for the oracle's slip."
          - text: "{$builder} {$pursuit}. The builder put the household's tempers in a crock for the sake of peace, and it fermented."
            rumour: "They were the mildest people, until the night of the axes."
            draw: "The smell of it draws anything with a grudge."
            traces:
              - "{$sign}"
              - "A sampler reads \"Never a cross word\". It has been bitten."
              - "{$builder} lies by the crock, a third full. Thrown, it sets all within 20 ft on each other unless they save. {$prize}"
            hook: "{$patron} commands timid troops, and offers {$fee} gp for the crock."
          - text: "{$builder} {$pursuit}. A lodger on the top floor paid in gold and asked only that nobody look in on Saturdays."
            rumour: "The owner had a lodger, and then a long look, and then white hair."
            draw: "They are the lodger's Saturday friends."
            traces:
              - "{$sign}"
              - "A door panel lies here, with a spy hole bored in it and scorched round the edge."
              - "{$builder} lies with hands over eyes. A cast skin 30 ft long is folded beside the rent, {2d6*10} gp. {$prize}"
            hook: "{$patron} has married someone who is never in on Saturdays, and offers {$fee} gp for advice."
          - text: "{$builder} {$pursuit}. The builder took the village's church clock for parts, and without it nobody knew when to stop the wake."
            rumour: "There was a party there once. Some say that there still is."
            draw: "They heard that there was a party."
            traces:
              - "{$sign}"
              - "Bottles lie three deep, and a fiddle plays feebly by itself."
              - "{$builder} was danced to death. The clock's bell is here; struck twelve times, it sends every guest home. {$prize}"
            hook: "{$patron}, the sexton, offers {$fee} gp for the bell, and has been guessing at noon for years."
          - text: "{$builder} {$pursuit}. The builder had a servant made of snow, for cheapness, and kept the tower colder and colder to save it."
            rumour: "There are icicles on it at harvest."
            draw: "They like the cold, or were kept in it."
            traces:
              - "{$sign}"
              - "A coal scuttle is padlocked, with a label in round wet letters: \"Please no\"."
              - "{$builder} lies frozen, wrapped round a snow figure the size of a doll. It serves whoever gets it to a mountain. {$prize}"
            hook: "{$patron}, a fishmonger, offers {$fee} gp to learn how the place is kept so cold."
          - text: "{$builder} {$pursuit}. A census taker asked how many lived there. The builder counted, got one too many, and could not leave it alone."
            rumour: "There were nine in that house, or ten."
            draw: "The extra one has sent for its family."
            traces:
              - "{$sign}"
              - "Nine names are chalked up, and ten ticks."
              - "Nine skeletons sit in a row, roped together. From now on the party counts one too many, until they lay it a place. {$prize}"
            hook: "{$patron} must close the census, and offers {$fee} gp for the right figure."
          - text: "{$builder} {$pursuit}. The builder was granted arms, and the beasts on them got down."
            rumour: "The owner was ennobled, and eaten."
            draw: "They are the supporters, the crest and their young."
            traces:
              - "{$sign}"
              - "A shield hangs here, blank but for claw marks."
              - "{$builder} lies couchant. Reading out the grant of arms puts any one creature of the tower on the shield for good. {$prize}"
            hook: "{$patron}, a herald, offers {$fee} gp to have a mistake withdrawn."
          - text: "{$builder} {$pursuit}. A wandering preacher convinced the builder that {$work} was a sin, and then offered to take it away."
            rumour: "The owner got religion, and the preacher got a broken neck."
            draw: "They are the preacher's flock, still waiting below."
            traces:
              - "{$sign}"
              - "A hair shirt lies by a valuation in the preacher's hand."
              - "Two skeletons lie tangled in a hoist. The preacher's book lists {1d4+2} more rich sinners, with notes on their locks. {$prize}"
            hook: "{$patron} was saved by the same preacher, from a farm, and offers {$fee} gp for his book."
          - text: "{$builder} {$pursuit}. The builder posted {$work} to a rival out of spite, and died of a surfeit of gloating. It came back marked \"Not known\"."
            rumour: "The owner was heard laughing for three days."
            draw: "They got in with the post."
            traces:
              - "{$sign}"
              - "A letter of forty pages begins \"You will be sorry to hear\"."
              - "{$builder} lies grinning. The carrier's imp sits on the parcel, and wants {3d6} gp postage before it lets go. {$prize}"
            hook: "{$patron}, the rival, had only moved next door, and offers {$fee} gp to know what was in the parcel."
          - text: "{$builder} {$pursuit}. Moths ate the protective circle, which the builder had had woven as a carpet."
            rumour: "There was a smell of brimstone and camphor."
            draw: "They came through the holes."
            traces:
              - "{$sign}"
              - "A round rug is eaten to lace. Darned, in an hour, it holds any one creature that steps on it."
              - "The slippers of {$builder} smoke gently. A fiend the size of a moth offers to name the rest, for wool. {$prize}"
            hook: "{$patron}, who sold the carpet with a guarantee, offers {$fee} gp to have the receipt found and lost."
          - text: "{$builder} {$pursuit}. The builder adopted a wolf child and taught it manners. It learned them perfectly, and asked first."
            rumour: "The ward was a credit to the house, and is now in politics."
            draw: "They are the ward's other family."
            traces:
              - "{$sign}"
              - "A copybook repeats \"Please may I\" down a page, and ends \"eat you\"."
              - "{$builder} lies gnawed, with the knife and fork put together. The ward's collar bears a name well known at court. {$prize}"
            hook: "{$patron} is standing against that name, and offers {$fee} gp for the collar."
          - text: "{$builder} {$pursuit}. The tower stood a yard over a witch's boundary, and she took the yard."
            rumour: "There is a slice missing from it, if you look on the right day."
            draw: "They come and go by the missing yard."
            traces:
              - "{$sign}"
              - "A bench, a rug and a portrait each lack a strip, and have closed up."
              - "{$builder} was standing on the line, and is very narrow. Her boundary peg, driven anywhere, opens a gap a yard wide for a day. {$prize}"
            hook: "{$patron}, the witch's heir, offers {$fee} gp to have the peg back."
          - text: "{$builder} {$pursuit}. The builder fell ill, and three physicians were called, who could not agree and would not leave."
            rumour: "The owner had a slight cold, and the best advice."
            draw: "They are the leeches, and other remedies."
            traces:
              - "{$sign}"
              - "Three prescriptions each begin by undoing the other two."
              - "{$builder} lies bled, blistered and aired. Of three bottles, one heals 2d6 and two do as much harm; the true one is unopened. {$prize}"
            hook: "{$patron} has the same three in the house, and offers {$fee} gp for evidence."
          - text: "{$builder} {$pursuit}. The builder won a year of a hero's luck at dice, and spent it all in a week."
            rumour: "Everything went right there, and then everything else happened."
            draw: "It was just the builder's luck."
            traces:
              - "{$sign}"
              - "A horseshoe has fallen on a mirror, under a ladder."
              - "{$builder} was hit by a tortoise. One die is left; its holder may roll anything again once, and fails the next thing tried. {$prize}"
            hook: "{$patron}, once a hero, has had a bad forty years, and offers {$fee} gp for the dice."
          - text: "{$builder} {$pursuit}. The builder kept bees in the walls for warmth, and was voted out."
            rumour: "The owner left in a hurry, followed by a cloud."
            draw: "The bees do not mind them, as they do not take honey."
            traces:
              - "{$sign}"
              - "The plaster is warm and hums. A blow on it brings a swarm, for 1d6 a round."
              - "{$builder} is sealed in wax, perfectly kept. Telling the bees of the death earns safe conduct and 20 lb of honey. {$prize}"
            hook: "{$patron}, a chandler, offers {$fee} gp to learn how much wax is in those walls."
          - text: "{$builder} {$pursuit}. A ferryman of the dead, laid off in a healthy year, took work as the builder's porter and fell into old habits."
            rumour: "Callers were shown in, and never shown out."
            draw: "They are waiting for the next crossing."
            traces:
              - "{$sign}"
              - "A bowl holds pennies, in pairs."
              - "A black punt is moored to the parapet. For two pennies it takes one person to speak with {$builder}, and for four brings them back. {$prize}"
            hook: "{$patron} has a question for a dead wife, and offers {$fee} gp to learn the fare."
          - text: "{$builder} {$pursuit}. The builder shouted at a cloud, which was a giant's child."
            rumour: "It has rained on that one spot ever since."
            draw: "They like the wet."
            traces:
              - "{$sign}"
              - "Forty buckets stand here, each under its own drip."
              - "{$builder} lies in a bath, under an umbrella. The cloud is still crying; cheered up, it will carry the party ten miles. {$prize}"
            hook: "{$patron} has a parched farm, and offers {$fee} gp to have the cloud coaxed over it."
          - text: "{$builder} {$pursuit}. The builder forged a letter from the emperor to get credit, and the emperor, who was vague, believed it and came."
            rumour: "The owner was made governor of somewhere, and taken away weeping."
            draw: "They are imperial gifts, which may not be refused or killed."
            traces:
              - "{$sign}"
              - "The imperial signature is practised all over one wall."
              - "A packing case was left behind. In it is a turnip carved as the great seal, good for {1d4+1} more uses. {$prize}"
            hook: "{$patron}, governor of a bad province, is really {$builder}, and offers {$fee} gp for {$work} and a way out."
          - text: "{$builder} {$pursuit}. The builder used a sleeping troll as a cornerstone, on the mason's word that it was daylight that mattered. Then came an eclipse."
            rumour: "It shrugged once, at noon."
            draw: "They are visiting the troll."
            traces:
              - "{$sign}"
              - "A crack runs round the room, with a huge thumbprint in it."
              - "{$builder} lies by a table of eclipses. The next is in {2d6} days, and the tower will not stand another. {$prize}"
            hook: "{$patron}, the mason, is dying, and offers {$fee} gp to have everyone got out in time."
          - text: "{$builder} {$pursuit}. The builder sold tickets for the unveiling, and then could not face the audience."
            rumour: "The owner will be down in a moment."
            draw: "They have tickets."
            traces:
              - "{$sign}"
              - "A speech has been cut to \"Ladies and\", and that crossed out."
              - "{$builder} lies behind a curtain. Drawing it brings applause from the empty air, and every creature below comes up to look. {$prize}"
            hook: "{$patron} has kept a ticket for fifty years, and offers {$fee} gp to be told what was behind the curtain."
          - text: "{$builder} {$pursuit}. The builder's portrait of a dead love was so often talked to that the love came back, to ask for some peace."
            rumour: "Two voices were heard there, and then a door slammed underground."
            draw: "They came up by the same road, and it was left open."
            traces:
              - "{$sign}"
              - "A bundle of letters has been returned, with earth in the folds."
              - "{$builder} followed, and left the body here. A black candle, lit, calls any one dead person, who will be cross. {$prize}"
            hook: "{$patron} cannot stop mourning, and offers {$fee} gp for the candle."
          - text: "{$builder} {$pursuit}. An army of ants carried off the builder's sugar, and the builder declared war."
            rumour: "The owner was at war for six years, though nobody saw with whom."
            draw: "They are mercenaries, and were paid in crumbs."
            traces:
              - "{$sign}"
              - "A campaign map of this room is stuck with pins."
              - "{$builder} is pegged down with a thousand threads. The victors will carry any message or key for a pound of sugar. {$prize}"
            hook: "{$patron} has had an ultimatum in the pantry, and offers {$fee} gp for the terms of the last peace."
          - text: "{$builder} {$pursuit}. The builder leased the tower from a stranger for \"as long as the candle burns\", and has been at great pains over the candle."
            rumour: "There is always one light, and it is very small."
            draw: "The landlord sends them, to make a draught."
            traces:
              - "{$sign}"
              - "Every crack is stopped with felt, and a notice says \"Walk slowly\"."
              - "{$builder} lies curled round a lantern with a quarter inch left. When it goes out the tower is gone in an hour. {$prize}"
            hook: "{$patron}, tall and smelling of smoke, offers {$fee} gp to have a candle snuffed."
          - text: "{$builder} {$pursuit}. The builder took a vow of silence to concentrate, and could not tell the new servants about the third stair."
            rumour: "They could never keep staff."
            draw: "They came for what collects at the foot of the stair."
            traces:
              - "{$sign}"
              - "A slate reads \"MIND THE\", and the chalk has broken."
              - "{$builder} lies here, having kept the vow. Forty years of unsaid words are in a jar; opened, it deafens all within 30 ft for an hour. {$prize}"
            hook: "{$patron} has lost three aunts to that situation, and offers {$fee} gp to know how."
          - text: "{$builder} {$pursuit}. A child's ball came over the wall, and the builder would not give it back. The child grew up to command artillery."
            rumour: "It was bombarded for a day, for no reason that anyone was told."
            draw: "They got in by the shot holes."
            traces:
              - "{$sign}"
              - "A shelf holds eleven kites, a hoop and a clean round space."
              - "{$builder} lies under a stone shot, clutching a red ball. The marshal will lend fifty soldiers to whoever returns it. {$prize}"
            hook: "{$patron}, an aide, offers {$fee} gp for a red ball, and is not at liberty to explain."
          - text: "{$builder} {$pursuit}. The builder was left a sword in a stone, used it as a coat peg, and one day pulled too hard."
            rumour: "Some people came and knelt, and the owner went off with them looking ill."
            draw: "They serve the other claimant."
            traces:
              - "{$sign}"
              - "A boulder with a slot in it has a coat lying beside it."
              - "The sword has been hidden in the gutter, with a note: \"No thank you\". Whoever takes it is followed by {2d6} loyalists. {$prize}"
            hook: "{$patron} leads a cause with no head, and offers {$fee} gp for the sword."
          - text: "{$builder} {$pursuit}. The builder grafted on a third arm to speed the work, and it had been a strangler's."
            rumour: "The owner was found throttled, in a locked room, with both hands in pockets."
            draw: "It beckons them in from a window."
            traces:
              - "{$sign}"
              - "A coat has three sleeves, one sewn shut and torn open."
              - "{$builder} lies here with two arms. The third is behind the stairhead, and goes for the last to leave, for 1d6 a round. {$prize}"
            hook: "{$patron}, a hangman, is one arm short in the accounts, and offers {$fee} gp for it."
          - text: "{$builder} {$pursuit}. The builder drained a fairy pool to fill the cistern, and its lady came with it."
            rumour: "The owner drowned in a cup of tea."
            draw: "They used to drink at her pool."
            traces:
              - "{$sign}"
              - "Every jug and basin has been turned upside down and weighted."
              - "{$builder} lies by a rain butt, from which a hand offers a rusty sword. Carried home in a flask, she will give a better. {$prize}"
            hook: "{$patron} has a dry hollow and a dying wood, and offers {$fee} gp to have the water brought back."
          - text: "{$builder} {$pursuit}. The builder had the only road moved to stop the noise of carts, and the grocer never found the place again."
            rumour: "There used to be a turning."
            draw: "They are lost too."
            traces:
              - "{$sign}"
              - "A map of the district has been redrawn eleven times, hungrily."
              - "{$builder} lies by a signal fire. The road is here, rolled up: 40 lb, and a mile long when let out. {$prize}"
            hook: "{$patron} keeps an inn that is now in a field, and offers {$fee} gp to have the road put back."
          - text: "{$builder} {$pursuit}. The builder set a riddle on the door to keep out fools, and went out to post a letter."
            rumour: "The owner lived in the porch for some years."
            draw: "They guessed it."
            traces:
              - "{$sign}"
              - "A list of wrong answers has been pushed in through the window, page by page."
              - "{$builder} climbed the outside, and got this far. A sphinx's kitten sits on the bones, and gives way only for a riddle new to it. {$prize}"
            hook: "{$patron} sets riddles for a living, and offers {$fee} gp for that one."
          - text: "{$builder} {$pursuit}. The builder hid an outlaw for one night, and the outlaw hid the takings, and each then had to watch the other."
            rumour: "Two people lived there who were never seen apart, and never seen to smile."
            draw: "They are the rest of the gang, or what it kept."
            traces:
              - "{$sign}"
              - "Two chairs face each other, worn deep, each with a knife under the cushion."
              - "Two skeletons sit with their eyes propped open. Between them is a map to a chest, {1d4+1} days away. {$prize}"
            hook: "{$patron} was robbed on the road as a bride, and offers {$fee} gp for a locket."
          - text: "{$builder} {$pursuit}. A swarm of small debts, ignored for years, got together and came in person."
            rumour: "The owner was nibbled to death, the coroner said, by sundries."
            draw: "They are the interest."
            traces:
              - "{$sign}"
              - "Bills rustle in the corners, and edge toward any purse."
              - "{$builder} is papered over. The bills cling to whoever touches the prize, and drop off for {4d6} gp. {$prize}"
            hook: "{$patron}, a grocer, has had an account book run away, and offers {$fee} gp to get it back."
          - text: "{$builder} {$pursuit}. The builder trained a successor so well that there was no need for both, as the successor pointed out."
            rumour: "The owner retired, very suddenly, from a height."
            draw: "The successor is training them."
            traces:
              - "{$sign}"
              - "A list of duties ends with \"Dispose of predecessor\", ticked in five inks."
              - "Five skeletons wear the same gown. A sixth gown hangs ready; its wearer is obeyed below until someone else wants it. {$prize}"
            hook: "{$patron} has been offered the post, and offers {$fee} gp to learn why it is vacant."
          - text: "{$builder} {$pursuit}. The builder stole an hour from every guest, and was found out by one who had only an hour left."
            rumour: "Visits there always seemed short."
            draw: "They are living on the stolen time."
            traces:
              - "{$sign}"
              - "Labelled sandglasses fill a rack. Breaking one gives its holder an extra action."
              - "{$builder} lies under a dead man's hands. One glass still runs, and the dead man gets up to finish when it stops. {$prize}"
            hook: "{$patron} missed a deathbed by an hour, and offers {$fee} gp to have it back."
          - text: "{$builder} {$pursuit}. The builder locked up the north wind's daughter to cool the workroom."
            rumour: "The roof was found in the next parish, twice."
            draw: "They were blown in, and cannot get out against the draught."
            traces:
              - "{$sign}"
              - "Everything light is pressed against the south wall."
              - "{$builder} is wedged in the parapet. A bellows sobs; slit, it frees her, and she will fill a sail or fell a door in thanks. {$prize}"
            hook: "{$patron} has lost three barns to gales that seem to be searching, and offers {$fee} gp for an end to it."
          - text: "{$builder} {$pursuit}. The builder answered a chain letter with a rude note."
            rumour: "Nine misfortunes fell on it in nine days."
            draw: "They are the seventh misfortune."
            traces:
              - "{$sign}"
              - "A list of nine dooms has eight ticks. The last is \"Visitors\"."
              - "{$builder} holds the letter. Whoever reads it must hand out nine copies in a week, or begin on the list. {$prize}"
            hook: "{$patron} has had the same letter, and offers {$fee} gp to know whether there is anything in it."
          - text: "{$builder} {$pursuit}. The builder's old nurse, long dead, kept coming to say that it was bedtime, and one night was obeyed."
            rumour: "The lights all go out there at seven."
            draw: "She has taken them on, and they are afraid of her."
            traces:
              - "{$sign}"
              - "A spoon hangs in the air, with something brown in it. It heals 1d4, and tastes dreadful."
              - "{$builder} is tucked in, too tightly to have breathed. After dusk she does the same for anyone not lying down. {$prize}"
            hook: "{$patron} has five wild children, and offers {$fee} gp to have the nurse offered a place."
          - text: "{$builder} {$pursuit}. The builder dug up a crown while laying the drains, and tried it on."
            rumour: "The owner began to say \"we\", and to speak of provinces that are under the sea."
            draw: "They are its subjects, and had been waiting."
            traces:
              - "{$sign}"
              - "Decrees in a dead script cover the wall, with the builder's \"help\" in the margins."
              - "{$builder} sits enthroned on a bucket. The crown lets its wearer command one creature a day, and takes a save to remove. {$prize}"
            hook: "{$patron}, an antiquary, offers {$fee} gp for the crown, carried in tongs."
          - text: "{$builder} {$pursuit}. A painter was hired to put {$work} on the inn sign, and so every thief in the land learned of it."
            rumour: "There is an inn named after it, where strangers ask a lot of questions."
            draw: "They live on burglars."
            traces:
              - "{$sign}"
              - "Eleven grapnels hang on the wall like antlers, each dated."
              - "{$builder} died on watch. A twelfth burglar has been hiding here for three days, and will pay to be walked out. {$prize}"
            hook: "{$patron}, the innkeeper, offers {$fee} gp for {$work}, to hang over the bar."
          - text: "{$builder} {$pursuit}. The builder cut the tower's bell rope to stop a ghost from ringing it. The ghost had been giving warning."
            rumour: "It used to ring before floods and raids. It did not ring before the last one."
            draw: "They are what it was ringing about."
            traces:
              - "{$sign}"
              - "A cut rope twitches, harder when danger is near."
              - "{$builder} lies facing the wrong way. A sad ghost mimes pulling; given a hand bell, it follows and rings before any ambush. {$prize}"
            hook: "{$patron}, the reeve, offers {$fee} gp to have the warning restored."
          - text: "{$builder} {$pursuit}. The builder agreed to be buried for three days to win a bet, in a box of earth on the roof. The other party died on the second."
            rumour: "The owner went away for a long weekend."
            draw: "They can hear knocking, and are curious."
            traces:
              - "{$sign}"
              - "A wager is pinned up, with \"Tell nobody\" underlined."
              - "A breathing tube sticks out of a long box. {$builder} is inside, dead, and asks what day it is; the stake was {2d6*20} gp. {$prize}"
            hook: "{$patron} found \"Dig up {$builder}\" in a late father's diary, and offers {$fee} gp to have it done."
          - text: "{$builder} {$pursuit}. The builder bred a vine to carry things upstairs, and it did not know when to stop."
            rumour: "Sheep go up the outside of it sometimes."
            draw: "They were carried up, and have made the best of it."
            traces:
              - "{$sign}"
              - "A tendril takes anything that is put down, and passes it to the level above."
              - "{$builder} lies on a heap of all that was ever left near the door. An hour's digging finds any common tool. {$prize}"
            hook: "{$patron} put a baby down there for one moment, an hour ago, and offers {$fee} gp."
          - text: "{$builder} {$pursuit}. The builder took the blame for a friend's crime, expecting the friend to speak up."
            rumour: "The owner was hanged, and kept looking at someone in the crowd."
            draw: "The friend put them there, to keep anyone from the papers."
            traces:
              - "{$sign}"
              - "A bag is packed for one night."
              - "The friend's confession, never sent, is under a slate. The friend is now the sheriff. {$prize}"
            hook: "{$patron}, the hangman, has had doubts, and offers {$fee} gp for any papers."
          - text: "{$builder} {$pursuit}. The builder's tears were found to be the missing ingredient, and a partner saw to the supply."
            rumour: "The owner had the worst luck with pets."
            draw: "The partner bought them, to be loved and then lost."
            traces:
              - "{$sign}"
              - "Small collars hang in a row over a funnel."
              - "{$builder} lies dry-eyed at last, with the partner's bones underneath. A last phial makes any creature weep for a turn. {$prize}"
            hook: "{$patron} cannot cry, is to be chief mourner to a king, and offers {$fee} gp for the phial."
          - text: "{$builder} {$pursuit}. The builder let a road-weary god sleep in the stable, and charged for the straw."
            rumour: "Everything that the owner touched turned to small change."
            draw: "They are under the god's protection, being also travellers."
            traces:
              - "{$sign}"
              - "A loaf, a pillow and a cat are all made of farthings."
              - "{$builder} is a heap of copper, worth {3d6} gp. Whoever takes any is refused at every inn until it is given away. {$prize}"
            hook: "{$patron}, an innkeeper, has a shabby guest who glows, and offers {$fee} gp to learn what not to do."
          - text: "{$builder} {$pursuit}. The builder had every mistake thrown down the same shaft, where they met."
            rumour: "Something came out of the drain that had the owner's nose."
            draw: "They are the mistakes' children."
            traces:
              - "{$sign}"
              - "A hatch marked \"Never mind\" has been bolted, barred and burst."
              - "{$builder} lies in the arms of something lopsided, which only wanted to be told that it would do. Told so, it helps. {$prize}"
            hook: "{$patron} has seen it at the window, and offers {$fee} gp to learn whether it is dangerous."
          - text: "{$builder} {$pursuit}. The builder went out on the roof in a fog, and came in at the wrong tower."
            rumour: "The owner was replaced by someone very like, who screamed at the sight of the sun."
            draw: "They belong to the other tower."
            traces:
              - "{$sign}"
              - "The books here are in no known script, but the margins are in the builder's hand."
              - "In fog there is a second stairhead. It leads down through the same rooms, to a country with a green sky. {$prize}"
            hook: "{$patron} claims to be from somewhere else, and offers {$fee} gp to be taken to the roof on a foggy day."
          - text: "{$builder} {$pursuit}. A bard was paid to make the builder famous, and found that it went better as a tragedy."
            rumour: "Everyone knows how it ended; there are forty verses."
            draw: "The ballad needed them for verse thirty."
            traces:
              - "{$sign}"
              - "A draft has notes such as \"Fire here?\" and \"Lose the dog\"."
              - "{$builder} lies exactly as in the song. The bard's notes for a sequel describe the party, and one of them dying well. {$prize}"
            hook: "{$patron}, a bard, offers {$fee} gp to come along and watch."
          - text: "{$builder} {$pursuit}. The builder sealed the tower against dust so well that the air was used up by a Thursday."
            rumour: "They all dozed off over their work."
            draw: "They broke in later, and the tower gasped."
            traces:
              - "{$sign}"
              - "A canary's cage has a note on it: \"Lazy bird\"."
              - "{$builder} lies a foot short of the open air, with a duster. Nothing up here has ever got dirty, and nor does whoever carries that. {$prize}"
            hook: "{$patron}, a royal laundress, offers {$fee} gp for the duster."
          - text: "{$builder} {$pursuit}. The builder had a tooth pulled by a pedlar, who sowed it."
            rumour: "An armed stranger with the owner's face came up in the turnips, and then thirty-one more."
            draw: "They were raised as an army against the teeth."
            traces:
              - "{$sign}"
              - "A pair of pliers lies by a tally of sieges."
              - "{$builder} lies toothless. A pill box holds the last {1d4+1}; each, planted, is a 1 HD soldier for a day. {$prize}"
            hook: "{$patron} is short of troops, and offers {$fee} gp for a pill box."
          - text: "{$builder} {$pursuit}. The builder gave a home to a retired war horse, a retired spy and a retired plague, and one of them got bored."
            rumour: "It was a rest home of some kind."
            draw: "They have retired too."
            traces:
              - "{$sign}"
              - "Three armchairs face the wall. One is wet, one is chewed and one has a view of both doors."
              - "{$builder} lies under a rug. The spy, who is ninety, is disguised as the rug, and trades state secrets for gossip. {$prize}"
            hook: "{$patron} offers {$fee} gp to have a pension delivered, by hand, to someone who will deny being there."
          - text: "{$builder} {$pursuit}. The builder proved that the tower could not stand, and being honest, moved out."
            rumour: "It is going to fall down any day, and has been for sixty years."
            draw: "They cannot read."
            traces:
              - "{$sign}"
              - "A sum covers the wall. Anyone who checks it feels the floor sag until they stop."
              - "The last line is chalked here, lacking one figure. Writing it in brings the tower down in ten minutes. {$prize}"
            hook: "{$patron}, a sapper, offers {$fee} gp for a copy of the proof, less the last line."
          - text: "{$builder} {$pursuit}. The builder married a fox, knowingly, and gave a hunt breakfast, forgetting."
            rumour: "The marriage ended suddenly, across four parishes."
            draw: "They are the in-laws."
            traces:
              - "{$sign}"
              - "A wedding portrait shows one sitter, and a chair with a brush hanging over it."
              - "{$builder} lies by a heap of hens, left yearly. An old vixen here will lead the party past any one danger for news of her cubs. {$prize}"
            hook: "{$patron}, who is red-haired and nervous of dogs, offers {$fee} gp for a parent's marriage lines."
          - text: "{$builder} {$pursuit}. The builder took delivery of a crate meant for another tower, and signed for it."
            rumour: "A cart came, and the carter left at a run."
            draw: "They were in the crate."
            traces:
              - "{$sign}"
              - "A label reads \"This way up. Do not feed. Do not apologise to.\""
              - "{$builder} lies by the delivery note. It gives the right address, and a word that sends any one of the contents back in. {$prize}"
            hook: "{$patron}, a wizard, has been waiting thirty years for a crate, and offers {$fee} gp to trace it."
          - text: "{$builder} {$pursuit}. The builder wrote to the sun to complain of the light, and it came closer to hear."
            rumour: "There was one very short, very hot night."
            draw: "They hatched in the heat."
            traces:
              - "{$sign}"
              - "The window glass lies in puddles."
              - "{$builder} is a pair of smoked spectacles. Their wearer cannot be dazzled, and is looked at by the sun, and never quite hidden. {$prize}"
            hook: "{$patron} grows grapes too far north, and offers {$fee} gp for the address."
          - text: "{$builder} {$pursuit}. The builder's servants were all one person, in different hats, drawing nine wages. Then the builder called a staff meeting."
            rumour: "Nine servants vanished in one night, and the owner was blamed."
            draw: "The servant has been hiring, and pockets the difference."
            traces:
              - "{$sign}"
              - "Nine hats hang by a timetable of great beauty."
              - "{$builder} died waiting for the other eight. A tenth hat makes its wearer pass for staff in any house. {$prize}"
            hook: "{$patron}, who looks somehow familiar, offers {$fee} gp for a hat left behind."
          - text: "{$builder} {$pursuit}. The builder kept the last wolf of the shire, to be sure of being left alone, and the shire wanted the bounty."
            rumour: "The owner died defending a dog."
            draw: "With the wolf gone, nothing kept them down."
            traces:
              - "{$sign}"
              - "A bounty notice has been chewed. The price has been raised four times."
              - "{$builder} lies across a kennel, full of arrows. A cub sleeps inside under a charm, and wakes for whoever lifts it. {$prize}"
            hook: "{$patron} is overrun with deer, and offers {$fee} gp for a wolf."
          - text: "{$builder} {$pursuit}. The builder borrowed a cup of fire from a volcano, and did not take it back."
            rumour: "The springs have been getting warmer, in a line, toward the tower."
            draw: "They have come ahead of it, like rats before a flood."
            traces:
              - "{$sign}"
              - "A polite reminder is burned into the floor. A less polite one is under it."
              - "{$builder} lies by a cup of lava that never cools. The lender arrives in {2d6} weeks, wherever the cup then is. {$prize}"
            hook: "{$patron} has smoke coming out of a meadow, and offers {$fee} gp to learn why."
          - text: "{$builder} {$pursuit}. The builder hid a spare life in an egg, in a duck, in a box, and came down hungry one night."
            rumour: "The owner could not be killed, and died of an omelette."
            draw: "They were to guard the duck."
            traces:
              - "{$sign}"
              - "A chart shows boxes within boxes, with \"Larder, for now\" at the bottom."
              - "{$builder} lies by a frying pan. The duck lives, and lays yearly; an egg will hold one life, until broken. {$prize}"
            hook: "{$patron} has many enemies, and offers {$fee} gp for a duck."
          - text: "{$builder} {$pursuit}. The builder's pupils barred the door for a holiday, as was the custom, and the builder was too proud to ask to come in off the roof."
            rumour: "It was the longest holiday that any school ever had."
            draw: "They were let in for a dare."
            traces:
              - "{$sign}"
              - "A list of demands begins \"No more verbs\"."
              - "{$builder} lies by a finished set of reports. Each foretells a pupil's life exactly, and three of them are now great lords. {$prize}"
            hook: "{$patron}, the ringleader, is now a bishop, and offers {$fee} gp to see that report."
          - text: "{$builder} {$pursuit}. The builder asked a mirror each day who was cleverest, and one day it named the scullion."
            rumour: "A kitchen girl ran from there one night, and has done well since."
            draw: "They were sent after her, and came back ashamed."
            traces:
              - "{$sign}"
              - "A pot has been scoured with a correction to the builder's sums."
              - "{$builder} lies among shards. The largest still answers one question a day that begins \"Who is the most\". {$prize}"
            hook: "{$patron}, head of a college, has scarred hands, and offers {$fee} gp for {$work}, having thought of it first."
          - text: "{$builder} {$pursuit}. The builder put off a visit to a dying father until the work was done. The father has come instead."
            rumour: "An old man knocks there every evening, and is told \"In a minute\"."
            draw: "They slip in behind him."
            traces:
              - "{$sign}"
              - "Eleven letters lie unopened, the last with a black edge."
              - "{$builder} is still saying \"Nearly done\", though dead. If the two are brought together, both go, and every lock opens. {$prize}"
            hook: "{$patron}, the sister, offers {$fee} gp to have them both come home to the family vault."
          - text: "{$builder} {$pursuit}. The builder fitted the tower with legs, to follow the good weather, and it threw its rider."
            rumour: "It was not there in grandfather's day, and there are dents in the fields."
            draw: "They got on at various stops."
            traces:
              - "{$sign}"
              - "A harness hangs here, with a bit as long as a bench."
              - "{$builder} hangs in the reins. A tug makes the tower take one step, of 60 ft; all inside save or fall. {$prize}"
            hook: "{$patron} has a tower on the best wheat field, and offers {$fee} gp to have it moved on."
          - text: "{$builder} {$pursuit}. The builder paid a beggar to take on all blame, and was then so blameless as to be taken up to heaven, protesting."
            rumour: "The owner was a saint, to everyone's surprise."
            draw: "They are pilgrims of a sort."
            traces:
              - "{$sign}"
              - "A contract lists sins by the dozen, with a discount."
              - "Two scorched shoes stand here. A blank contract moves one crime to any willing signer, and witnesses remember it so. {$prize}"
            hook: "{$patron}, a beggar hated by all for no reason, has scraped up {$fee} gp to have a contract torn up."
          - text: "{$builder} {$pursuit}. The builder kept a pet echo of the world's first word, and let it out for exercise."
            rumour: "For one afternoon everything near the tower was new."
            draw: "They were made that afternoon, and have no names yet."
            traces:
              - "{$sign}"
              - "The furniture here has budded."
              - "{$builder} is a baby, and has been for years, fed by doves. A shell holds the word's last syllable, which mends any one thing. {$prize}"
            hook: "{$patron}, a midwife, hears crying from the roof, and offers {$fee} gp to have it fetched down."
          - text: "{$builder} {$pursuit}. The builder was promised safe conduct to show {$work} at court, and sensibly sent a dummy. The dummy was made chancellor."
            rumour: "The owner has done very well in the capital, and never says a wrong word."
            draw: "The chancellor's friends keep them there, so that nobody finds the original."
            traces:
              - "{$sign}"
              - "Spare wax heads stand in a row, each looking wise."
              - "{$builder} died of chagrin, over a heap of gazettes. The dummy's winding key is here, and it runs down in {2d6} days. {$prize}"
            hook: "{$patron}, the chancellor's secretary, offers {$fee} gp for a small key, urgently."
          - text: "{$builder} {$pursuit}. The builder filled the moat with something cheaper than water."
            rumour: "The moat left one night, and took the household with it."
            draw: "They lived in the moat."
            traces:
              - "{$sign}"
              - "A tide mark runs round the ceiling, with buttons in it."
              - "{$builder} was treed here. The moat has shrunk to a bucketful, which eats a foot of wood or leather a round, but not glass. {$prize}"
            hook: "{$patron}, a tanner, sold the stuff, and offers {$fee} gp to have the label taken off the barrel."
          - text: "{$builder} {$pursuit}. The builder played dead to hear what people would say, and was so hurt as to stay that way."
            rumour: "It was a small funeral, and over quickly."
            draw: "They came for the ham."
            traces:
              - "{$sign}"
              - "A book of condolence has one entry, about a borrowed ladder."
              - "{$builder} lies in state, sulking. A sincere compliment raises the builder for an hour, as a guide. {$prize}"
            hook: "{$patron} offers {$fee} gp to get a ladder back."
          - text: "{$builder} {$pursuit}. The builder took a thorn from a monster's foot, and it has brought a present every day since."
            rumour: "The owner was buried under dead oxen."
            draw: "They are the latest presents, and not dead."
            traces:
              - "{$sign}"
              - "A note reads \"Thank you, but no more\", in letters a yard high."
              - "{$builder} lies under a heap of antlers, holding the thorn. The monster comes at dusk, and adores whoever has it. {$prize}"
            hook: "{$patron} loses an ox a week, and offers {$fee} gp to have it stopped."
          - text: "{$builder} {$pursuit}. The builder sublet the nights to a second tenant, and the two never met until the eclipse."
            rumour: "It had two owners, one of them very pale."
            draw: "They came with the night tenant."
            traces:
              - "{$sign}"
              - "Notes on the wall go from \"Kindly wash your cup\" to \"Whose blood is this?\""
              - "{$builder} lies by a heap of ash in a cloak. A drop of blood on the ash brings back a courteous vampire, who owes rent. {$prize}"
            hook: "{$patron}, the agent, offers {$fee} gp for an inventory, to be taken by day."
          - text: "{$builder} {$pursuit}. The builder told the neighbours that it was a windmill, and had to keep up the pretence."
            rumour: "The flour from there was never any good."
            draw: "They came for sixty years of unground corn."
            traces:
              - "{$sign}"
              - "Sacks of bought flour are being relabelled."
              - "{$builder} died turning false sails by hand. The crank still works, and sweeps the roof; all on it save or fall flat. {$prize}"
            hook: "{$patron} left ten sacks there as a lad, and offers {$fee} gp for them or their value."
          - text: "{$builder} {$pursuit}. The builder's name was drawn for the dragon's yearly tribute, and the builder sent a note asking to be excused."
            rumour: "It is the only house that ever refused, and look at it."
            draw: "They are the dragon's clerks."
            traces:
              - "{$sign}"
              - "The village's lottery bag is here. Every tile in it bears the same name."
              - "{$builder} is soot. The dragon's receipt clears the village for a century, and the elders have gone on holding the draw. {$prize}"
            hook: "{$patron} has a daughter whose name has just come up, and offers {$fee} gp for help."
          - text: "{$builder} {$pursuit}. The builder slept with {$work} under the pillow, and a fairy that buys teeth took the whole head."
            rumour: "The owner was found in bed with a very big coin."
            draw: "They collect other parts."
            traces:
              - "{$sign}"
              - "A tariff in tiny writing runs from \"Tooth, a penny\" to \"Sundries, by arrangement\"."
              - "{$builder} wanders here, headless and harmless, with a coin as wide as a plate. Left under a pillow, it buys back any lost limb. {$prize}"
            hook: "{$patron} left a leg at a siege, and offers {$fee} gp for that coin."
          - text: "{$builder} {$pursuit}. A flood drove the whole village up the tower for a week. The builder charged by the stair, and was left on top when the boats came."
            rumour: "The owner stayed behind to save others. There is a plaque."
            draw: "They were stranded by the same water."
            traces:
              - "{$sign}"
              - "A tide mark crosses a price list that rises with each floor."
              - "{$builder} lies on a sack of {3d6} wedding rings, each tagged with a name. Any family will shelter whoever brings its own back. {$prize}"
            hook: "{$patron} paid with a mother's ring, and offers {$fee} gp to have it again."
          - text: "{$builder} {$pursuit}. The builder sent the only son to sea to be rid of the noise, and then kept a lamp for him until it was all that mattered."
            rumour: "The light burned for forty years, and the owner sold the doors to buy oil."
            draw: "They came to the light, as he did not."
            traces:
              - "{$sign}"
              - "Pale patches on the wall show what was sold, in order."
              - "{$builder} lies by a dry lamp. Lit, it is seen by one lost person whom the lighter names, however far off. {$prize}"
            hook: "{$patron} is the son, has got as far as the inn, and offers {$fee} gp to have someone go in first."
          - text: "{$builder} {$pursuit}. A spy was lodged there to watch the builder, and sent such dull reports that both were forgotten. To be recalled, the spy invented a plot."
            rumour: "The owner was the head of a vast conspiracy."
            draw: "They came to join the plot."
            traces:
              - "{$sign}"
              - "A draft report has \"had soup\" altered to \"met foreign agents\"."
              - "{$builder} and the spy hang side by side. The list of plotters was copied from a laundry book, and {2d6} of them are still in gaol. {$prize}"
            hook: "{$patron}, a laundress, has lost all her customers to the dungeons, and offers {$fee} gp for the truth."
          - text: "{$builder} {$pursuit}. The builder took the pennies from a dead man's eyes to make up a weight, and he could not pay his fare."
            rumour: "Someone wet stands at the gate, asking for change."
            draw: "They are others who missed the boat."
            traces:
              - "{$sign}"
              - "A pair of scales has been knocked over, and the floor searched by muddy fingers."
              - "{$builder} lies with two holes for eyes. The pennies are in a crack; a ghost gives the place of one trap for each. {$prize}"
            hook: "{$patron} has a dead uncle back in the spare room, and offers {$fee} gp for two particular pennies."
          - text: "{$builder} {$pursuit}. The builder cured the valley's cattle for nothing, and the cow doctor called it witchcraft."
            rumour: "A witch lived there, and the cows have never been so well since."
            draw: "The cow doctor turns his failures loose there."
            traces:
              - "{$sign}"
              - "Thank-you gifts fill a shelf. The same names are on a warrant beside it."
              - "A stake stands in a ring of melted lead. The recipe is scratched beneath, and cures any beast in a night. {$prize}"
            hook: "{$patron} has a herd dying, signed that warrant, and offers {$fee} gp for the cure."
          - text: "{$builder} {$pursuit}. The builder hired a knocker-up to call at five each morning until told to stop, and died without telling him."
            rumour: "There is a tapping at the top window before dawn, from a very long pole."
            draw: "They like a place with regular hours."
            traces:
              - "{$sign}"
              - "One shutter is worn through, in a spot the size of a thumb."
              - "{$builder} gets up at five, dead, works for an hour and lies down. Spoken to then, the builder answers one question truly. {$prize}"
            hook: "{$patron}, the knocker-up, is eighty and owed for all of it, and offers {$fee} gp for a signed discharge."
          - text: "{$builder} {$pursuit}. The builder drew a plan of the tower so exact that it showed the builder drawing it, and leaned too close."
            rumour: "The owner is in there somewhere, but further in than you would think."
            draw: "They climbed out of the margins."
            traces:
              - "{$sign}"
              - "A plan of this floor has small moving dots on it, one for each of the party."
              - "A sheet is pinned to a board, with {$builder} waving from it, a speck. It shows every creature in the tower, and tears if moved. {$prize}"
            hook: "{$patron}, an architect, offers {$fee} gp for a tracing of the plans."
          - text: "{$builder} {$pursuit}. A neighbour's tower was a foot taller. The builder added a course, and so did the neighbour, until one of them used cheese."
            rumour: "There used to be two towers."
            draw: "They moved across when the other one fell."
            traces:
              - "{$sign}"
              - "A mason's bill goes from granite to brick to \"what there is\"."
              - "{$builder} died of triumph, holding a tape. The top yard of the parapet is painted wicker, and gives way if leaned on. {$prize}"
            hook: "{$patron}, the neighbour's heir, offers {$fee} gp to have the height measured by someone impartial."
          - text: "{$builder} {$pursuit}. The builder shut a rival's soul in a doorknob for a joke, and then had all the doors changed."
            rumour: "Two scholars used to quarrel there, and one became very quiet and dribbled."
            draw: "The rival has been whispering to them through keyholes."
            traces:
              - "{$sign}"
              - "A crate of old doorknobs has been gone through many times, and each one asked its name."
              - "{$builder} died searching. The right knob is on the stairhead; it talks, and can tell if any door is trapped. {$prize}"
            hook: "{$patron} has spoon-fed a parent for thirty years, and offers {$fee} gp for a doorknob."
          - text: "{$builder} {$pursuit}. The builder was warned never to work on the last night of the year, when the dead walk home, and only wanted ten more minutes."
            rumour: "A procession went in at the door one midwinter, and came out one longer."
            draw: "They dropped out of the procession."
            traces:
              - "{$sign}"
              - "A track is worn across the floor, straight through the furniture. It is icy to stand on."
              - "A lamp and a chair are pushed aside. Whoever sits here at midnight sees {$builder} go by, and may ask one thing. {$prize}"
            hook: "{$patron} offers {$fee} gp to have a message passed to someone in that procession."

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
      - { text: "was knotting a net to catch echoes", work: "the net", sign: "Scraps of mesh hang on nails, each whispering half a word.", prize: "The net is pegged out; hung in a doorway, it keeps an hour's talk until shaken." }
      - { text: "spent thirty years on a kettle that would boil when watched", work: "the kettle", sign: "Dented kettles are ranged before a row of painted eyes.", prize: "The kettle stands on a brick; stared at, it boils in a round, with no fire." }
      - { text: "was cobbling a boot that would always know the way home", work: "the boot", sign: "Odd boots stand about, their toes all to one wall.", prize: "The boot is tethered to a ring; let go, it hops to wherever its last wearer was born." }
      - { text: "tried to spin a rope from smoke", work: "the rope", sign: "A spinning wheel stands over a cold brazier, black to the hub.", prize: "The rope is in a corked jar; let out, it rises 100 ft and bears one climber, until a wind blows." }
      - { text: "was carving a flute to call fish", work: "the flute", sign: "Split reeds lie about, and one very surprised dried pike.", prize: "The flute is in an eelskin; it brings all that swims within 100 yards, whatever its size." }
      - { text: "set out to brew an ink that only a friend could read", work: "the ink", sign: "Blank letters are filed here, with hurt replies.", prize: "The ink fills a horn, enough for {2d6} pages; none who wish the writer ill can see it." }
      - { text: "was breeding a goat that could smell gold", work: "the goat", sign: "Chewed purses lie in a heap, by a chart of noses.", prize: "The goat is alive, on moss; it bleats within 30 ft of gold, and eats a coin a day." }
      - { text: "laboured at a glove that could pick up a flame", work: "the glove", sign: "Burnt gloves are nailed up in order, each with more fingers left.", prize: "The glove is under a pot; it lifts any fire up to a hearth's size, and carries it for a turn." }
      - { text: "meant to bake a loaf that would never be finished", work: "the loaf", sign: "Crusts are labelled \"Nine days\", \"A month\" and \"Bit back\".", prize: "The loaf is in a crock; it feeds two a day for ever, if the heel is left." }
      - { text: "was piecing a quilt that would mend whoever slept in it", work: "the quilt", sign: "Patches cut from surgeons' aprons are sorted by stain.", prize: "The quilt is in a tarred bag; a night in it doubles healing, and it takes the scars." }
      - { text: "gave twenty years to a chalk that would draw real holes", work: "the chalk", sign: "Circles are drawn all over the wall, and a draught comes from one.", prize: "The chalk is in a tin; it draws {1d4+1} holes, each a yard wide and a foot deep." }
      - { text: "was building a clockwork mouse to spy for the crown", work: "the mouse", sign: "Tiny cogs lie in saucers, and a cat has been sick with springs.", prize: "The mouse is in a snuffbox; wound, it scouts one room and squeaks once for each creature there." }
      - { text: "sought a candle that would burn backwards", work: "the candle", sign: "Pools of wax are slowly climbing their sticks.", prize: "The candle is in a lantern; its light shows the spot as it was a day ago, for {2d6} minutes in all." }
      - { text: "was blowing a bottle to hold a summer's day", work: "the bottle", sign: "Cracked flasks are labelled \"Drizzle\", and one has a wasp in it.", prize: "The bottle is wrapped in felt; uncorked, it gives an hour of true sunlight, once." }
      - { text: "tried to cut a coin that would always come back", work: "the coin", sign: "A ledger lists one coin spent 900 times, and the shops now barred.", prize: "The coin is under a cup; it is back in its owner's purse by dawn, and is known in every local shop." }
      - { text: "was teaching a skull to keep watch", work: "the skull", sign: "Jawbones hang on wires, with notes such as \"Mumbles\".", prize: "The skull sits on a spike; it shouts if anything comes within 30 ft, and chats if nothing does." }
      - { text: "laboured at a ladder that would fold into a pocket", work: "the ladder", sign: "Hinges fill a barrel, by a box of finger bandages.", prize: "The ladder is the size of a book; it opens to 40 ft, and 1 time in 6 shuts early." }
      - { text: "was moulding a mask of nobody in particular", work: "the mask", sign: "Plaster faces line the wall, and none can be recalled a moment later.", prize: "The mask lies face down; nobody can afterwards describe its wearer." }
      - { text: "meant to raise an oak that would fit in a teacup", work: "the oak", sign: "Tiny axes hang by a woodpile an inch high.", prize: "The oak is in its cup, with {1d4+1} acorns; each, thrown down, is a full-grown tree in a round." }
      - { text: "was stitching a tent with an upstairs", work: "the tent", sign: "Canvas models lie about, one with a very long chimney.", prize: "The tent packs to 15 lb; it sleeps two below, and eight in a loft that cannot be seen from outside." }
      - { text: "spent a fortune on a needle that would point to danger", work: "the needle", sign: "Compasses lie about, all pointing at the stair.", prize: "The needle floats in a bowl; it points to the strongest creature within 100 yards." }
      - { text: "was tuning a drum to keep off rain", work: "the drum", sign: "Burst drumheads are marked \"Hail\", \"Frogs\" and \"Worse\".", prize: "The drum is in the one dry spot; while it is beaten, no rain or arrow falls within 10 ft." }
      - { text: "tried to whittle a spoon that would taste for poison", work: "the spoon", sign: "Blackened spoons lie by a row of small graves in a seed tray.", prize: "The spoon is in a case; it screams in anything poisoned, and sighs at bad cooking." }
      - { text: "was forging a nail that would fix anything in place", work: "the nail", sign: "A hat, a raindrop and part of a sneeze are nailed to the air.", prize: "The nail is stuck in nothing, at head height; driven anywhere, it holds a ton until drawn." }
      - { text: "set out to hatch a pocket-sized horse", work: "the horse", sign: "Horseshoes dwindle along the wall to the size of a lentil.", prize: "The horse grazes in the gutter, four inches high; it carries a letter fifty miles a day." }
      - { text: "was boiling a soap to wash off curses", work: "the soap", sign: "Basins of grey water mutter and bear grudges.", prize: "The soap is in a dish, good for {1d4+1} washes; the curse goes to whoever next touches the water." }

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
      - { crown: battlements, furniture: ballista*2 crate*2 brazier rubble*3@bay bush*3@bay, text: "Rotted ballistas point at the road.", find: "One can be mended in an hour, and has {1d4+1} bolts that do 3d6." }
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
