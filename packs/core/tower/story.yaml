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

  tower.roof:
    title: What is on the roof
    rows:
      - { crown: battlements, furniture: ballista*2 crate*2 brazier, text: "Rotted ballistas point at the road.", find: "One can be mended in an hour, and has {1d4} bolts that do 3d6." }
      - { crown: battlements, furniture: campfire cask*3 sacks*2, text: "A beacon stands ready laid.", find: "Lit, it is answered from a hill where nobody lives." }
      - { crown: battlements, furniture: tree@centre bush*6 urn*4 bench, text: "A roof garden has run wild round one pear tree, whose fruit is excellent." }
      - { crown: battlements, furniture: nest bones*4 rubble*2, text: "A nest of fence rails fills the middle of the leads.", find: "Its owner comes back each spring." }
      - { crown: spire, furniture: column@centre cage*3 sacks, text: "A slated spire on one great post shelters rows of pigeon cages.", find: "One bird still wears a message." }
      - { crown: spire, furniture: column@centre bench*2 web*2, text: "Under an open spire hangs a bell without a clapper.", find: "Struck, it is heard on every level." }
      - { crown: dome, furniture: telescope@centre desk lectern, text: "A green copper dome, jammed half open, covers a telescope that is trained on a window in the nearest town." }
      - { crown: dome, furniture: fountain bench*3 urn*2, text: "A dome of cracked glass drips into a cistern, where one old carp circles." }
      - { crown: turrets, furniture: statue*4 well, text: "Stone sentries stand between the turrets, round a rain cistern.", find: "One has been turned to face inward." }
      - { crown: turrets, furniture: tent campfire crate*2, text: "Between the turrets is the camp of some earlier party, with a rope that ends 20 ft short of the ground." }
      - { crown: horns, furniture: circle brazier*3, text: "Two stone horns curve over a circle inlaid in silver.", find: "Hair stands on end within it." }
      - { crown: horns, furniture: altar@centre bones*3 urn*2, text: "A slab lies between two stone horns.", find: "Kites gather overhead as soon as anyone lies down." }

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

  # How a creature gets past the locks. Each follows "Gets about".
  tower.passing:
    title: How dwellers pass the locks
    rows:
      - { when: rooted, each: [only by spreading, only as cuttings on a boot, an inch in a year] }
      - { when: spirit mobile, each: [through the floors, along the bell wires, by stairs that were taken out long ago, on the draught through keyholes] }
      - { when: construct mobile, each: ["freely, as the locks know their own", by a hoist that bears nothing living, only on the builder's order] }
      - { when: undead mobile, each: [only when carried, through the bone chute, "by the flues, a bone at a time", only when another opens the way] }
      - { when: vermin|beast|lurker mobile, each: [by the chimney flues, through gnawed runs in the wall, by the waste chute, by a crack behind the stair, through a gap behind the joists] }
      - { when: fungus|abomination mobile, each: [by seeping through the joints, along the drains, by growing through the mortar, "no longer, having outgrown the way in"] }
      - { when: folk|townsfolk|impostor mobile, each: ["by a knotted rope, hidden in the flue", by pegs driven into an air shaft, "with a bent wire and patience, locking up after", "by a loose floor slab, always put back", by a basket and pulley in the privy shaft] }
      - { when: giant|dragon mobile, each: ["by lifting out a piece of wall, and putting it back", "no longer, having come in small and grown", by a burrow stopped with a boulder] }
      - { when: otherworldly mobile, each: [through any reflection, by corners that others cannot turn, wherever a true name is spoken, from shadow to shadow] }

  tower.plight:
    title: The prisoner who is still alive
    rows:
      - was taken on the road a week ago, and knows what lives on the level above
      - came to rob the place, and will trade a share for the way out
      - has lived on drips and mushrooms for years, and fears the sky
      - lies in a charmed sleep, and still thinks that {$builder} is master here
      - was left by companions as bait, and wants a word with them
      - is worth a ransom, and mentions it often
