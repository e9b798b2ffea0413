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

  # What its makers cared about. The text is also a tag for names, rooms, dressing and curios.
  site.motif:
    title: Founders' obsessions
    rows:
      - text: bells
        calling: a bell-founder
        belief: nobody can die while a bell still hums
        fall: The great bell cracked in a hard frost, and all who had outlived their time dropped where they stood.
        emblem: a tongueless bell
        air: Every footfall leaves a faint hum in the walls.
      - text: salt
        calling: a salt merchant
        belief: whatever is packed in salt is hidden from the gods
        fall: Brine rose through the floors in a single night and pickled the sleepers.
        emblem: a heaped salt dish
        air: The air cracks the lips; iron rusts within a day.
      - text: stars
        calling: an astronomer
        belief: one star was falling, and could be caught
        fall: It landed exactly where predicted.
        emblem: a seven-pointed star
        air: Flecks of mica in the ceilings copy the winter sky.
      - text: bees
        calling: a beekeeper turned prophet
        belief: people would be happy if they shared one mind
        fall: Two queens were raised in one year, and the household tore itself in half.
        emblem: a crowned bee
        air: It is blood-warm and smells of wax.
      - text: mirrors
        calling: a mirror-maker
        belief: our reflections are the real people
        fall: One midsummer the reflections changed places with their owners and walked away.
        emblem: a hand mirror
        air: Any light is thrown back from far off, a moment late.
      - text: flood
        calling: a shipwright
        belief: a second flood was coming to drown the world
        fall: They shut themselves in to wait for it, and the stores ran out first.
        emblem: an ark on a hilltop
        air: Everything drips, and tide lines band the walls.
      - text: forge
        calling: an armourer
        belief: a perfect blade could cut a person free of fate
        fall: The blade was finished, and its first stroke cut every oath that held the place together.
        emblem: a split anvil
        air: Soot comes off on whatever touches a wall.
      - text: serpents
        calling: a snake-charmer
        belief: old age can be shed like a skin
        fall: The rite worked, but what crawled out of the skins did not know its own kin.
        emblem: a knotted snake
        air: The floors are polished in long curves, and smell of musk.
      - text: frost
        calling: an ice merchant
        belief: the dying could be kept cold until a cure was found
        fall: The keepers lay down one by one to wait, until none was left to wake them.
        emblem: a six-spoked snowflake
        air: Breath smokes, and water skins over in an hour.
      - text: law
        calling: a hanging judge
        belief: every wrong ever done could be tried and paid for
        fall: The court ran out of strangers, and convicted its own officers down to the last usher.
        emblem: a pair of scales
        air: Every doorway is numbered, and every wall bears a by-law.
      - text: masks
        calling: an actor
        belief: whoever wears a god's face long enough becomes that god
        fall: At the last performance nobody could get the masks off.
        emblem: a weeping mask
        air: Whispers carry, and shouts fall dead.
      - text: roots
        calling: a royal gardener
        belief: a cutting from the first tree would bring back paradise
        fall: The cutting took, and needed more feeding than rain could give.
        emblem: an uprooted tree
        air: It smells of turned earth, and pale roots hang from every crack.
      - text: clocks
        calling: a clockmaker
        belief: wasted hours can be collected and spent again
        fall: The store of hours burst, and everyone near it aged ninety years before supper.
        emblem: an hourglass on its side
        air: A slow tick comes up through the floor.
      - text: ravens
        calling: a spymaster
        belief: birds carry off everything said aloud
        fall: Every secret in the collection was told in one night, and the injured parties came with torches.
        emblem: a raven with a key
        air: Black down drifts along the floor against the draught.
      - text: horses
        calling: a horse lord
        belief: the dead must ride, or be left behind
        fall: The herd was killed for a funeral, and the mourners were found trampled behind barred doors.
        emblem: a horse's skull
        air: Doorways are high enough for a rider; it smells of old leather.
      - text: dreams
        calling: a physician
        belief: all sleepers visit one country, which could be mapped and taxed
        fall: That country sent collectors of its own.
        emblem: a closed eye
        air: Yawns are catching here, and flames burn low and blue.
      - text: looms
        calling: a weaver
        belief: each life is a thread that can be spliced to another
        fall: An apprentice cut one knot, and four hundred people died in the same breath.
        emblem: a pair of shears
        air: Stray threads catch on the face like cobweb.
      - text: feasts
        calling: a royal cook
        belief: the virtues of any creature pass to whoever eats it
        fall: They served something that was not yet dead, and it finished the meal from within.
        emblem: a boar on a platter
        air: The walls are slick with old grease, and everyone feels hungry.
      - text: coins
        calling: a master of the mint
        belief: death is a creditor, and will take cash
        fall: The payment was found to be clipped.
        emblem: a bitten coin
        air: The air tastes of copper, and purses feel heavier.
      - text: lamps
        calling: a lighthouse keeper
        belief: shadows are parasites, and can be starved
        fall: The oil ran out after eleven years, and the shadows were very hungry.
        emblem: a hooded lantern
        air: The walls are whitewashed, and the corners rounded to cast no shade.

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

  site.origin:
    title: Origins of sites
    rows:
      - when: den|cave
        each:
          - "{@founder}, {$calling}, led forty followers underground here {2d6*20} years ago, believing that {$belief}."
          - Hounded from town {2d6*20} years ago, {@founder}, {$calling}, hid in these hollows with a few disciples to prove that {$belief}.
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
          - "{$fall} Those who reopened it call this a slander."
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
          - text: A cult under {$chief} has revived the founder's teaching. Converts are welcomed after a night's vigil; the founder's last diary, among the hoard, would break it.
            role: cultist
      - when: tribal !lone
        each:
          - text: "{^$chief}, a pretender to the nearest crown, keeps a threadbare court here. Titles go to all who join; the birth papers among the hoard are forged, and would end the cause."
            role: guard
      - when: tribal !lone tower
        weight: 2
        each:
          - text: The last master went out one morning and never came back. The servants, under {$chief}, keep up the pretence and forge the orders.
            sorts: [folk]
          - text: "{^$chief} is master here, and is buying up the debts of every lord within a week's ride."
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
            role: guard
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
      - subject: keepers
        needs: [living, horde]
        each:
          - It was overrun only last month. The old routine limps on, kept by newcomers who ape it for luck.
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
      - subject: wealth
        needs: [poor, fortified]
        each:
          - The defences cost so much that little was left to defend.
          - The defences were built to keep something in, and were never about treasure.
      - subject: finding
        needs: [famous, fortified]
        each:
          - "Everyone knows of it, and every account puts the door in a different place: the founder paid for the ballads."
      - subject: wits
        needs: [beasts, shrewd]
        each:
          - The beasts fight so shrewdly because they descend from trained war animals, and the drill has bred true.
      - subject: wits
        needs: [dead, shrewd]
        each:
          - They seem to plan, but are only running through a defence drill that the founder made perfect.
      - subject: foe
        needs: [foe, harmless]
        each:
          - The foe is old, half blind and living on its name.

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
      - A hot spring whose fumes give vivid dreams of halls and gold. Sleepers wake after {1d4} days, hungry and sure that they were inside.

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
      - There are {$creatures} at {@place}. A drover saw one, and has not gone that way since.
      - "They tell this of {@place}: {$fall}"
      - Look for {$emblem} cut in stone, and you are close to {@place}.
      - "A pedlar came back from {@place} and would say only this: “{$air}”"
      - Those who go to {@place} should fear {$chief} above all.
      - A poacher counted the tracks around {@place}, and makes it {$numbers}.
      - "Ask a charcoal burner how to find {@place}, and you hear: “{$concealment}”"
      - The best of what {@place} holds is all in one room, as far from the door as can be.
      - when: defended
        each:
          - "Of the way into {@place}, an old soldier says: “{$defence}”"

  # Always the first rumour, so that a false site's tall tale is told like any other.
  site.rumour.hoard:
    title: Rumours of the hoard
    rows:
      - There is {$wealth} in {@place}, and nobody has ever carried it off.
      - A clerk who saw the old accounts swears that {@place} holds {$wealth}.
      - My grandmother's brother saw {$wealth} at {@place}, and came home with empty hands and white hair.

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
      - text: The {$creatures} of {@place} flee from the sound of a horn.
        truth: It brings them running.
      - text: Wear {$emblem} at {@place}, and you will be taken for a friend.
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

  # S10, as the profile puts it.
  site.order-note:
    title: Organized and haphazard
    rows:
      - when: organized
        each:
          - Whatever its factions, all of it serves one purpose. Patrols walk it, and its traps are reset within a day; those who belong know the safe way through.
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
          - A day's digging from the topmost keyed floor reaches the door of the {@spire}, a second shaft with a key of its own.
