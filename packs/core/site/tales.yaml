tables:
  # What the founder believed, what came of it, and what is left by the hoard. Each is tagged with a row of site.motif.
  site.tale:
    title: Founders' beliefs
    rows:
      - when: bells
        each:
          - text: nobody can die while a bell still hums
            calling: a bell-founder
            fall: The great bell cracked in a hard frost, and all who had outlived their time dropped where they stood.
            relic: A hand bell. While it hums, for 3 rounds a day, nobody within 10 ft can die.
          - text: the right peal would wake the gods, who have overslept
            calling: a town crier
            fall: Something answered the bells on the ninth night, and asked them to stop.
            relic: A muffled bell. Rung, it wakes every sleeper within a mile, and something overhead sighs.
          - text: each soul has one note, and must come when it is rung
            calling: a deaf sexton
            fall: A novice rang all the bells at once, and every soul in the place came out.
            relic: A tuning fork. Struck on a person's tooth, it later draws them 30 ft toward it unless they save.
          - text: a bell rung backwards calls back the hour
            calling: a belfry keeper
            fall: They rang back one bad afternoon so often that it wore through.
            relic: A bell with its clapper outside. Rung, it repeats the last round, and cracks.
          - text: storms are lonely, and only want answering
            calling: a lightning-struck shepherd
            fall: Every storm in the country came to live here.
            relic: A fused bell. Rung out of doors, it brings thunder in a turn, and lightning on the ringer 1 time in 6.
          - text: thieves could be belled at birth, like cats
            calling: a robbed goldsmith
            fall: Everyone proved to need one, and nobody heard the raiders for the din.
            relic: A tiny bell on a pin. It rings when anyone within 10 ft takes what is not theirs.
      - when: salt
        each:
          - text: whatever is packed in salt is hidden from the gods
            calling: a salt merchant
            fall: Brine rose through the floors in a single night and pickled the sleepers.
            relic: A bag of grey salt. No spell or spirit can find what is packed in it; it covers one body.
          - text: grief can be boiled out of tears and sold by the pound
            calling: an embalmer
            fall: The store got damp, and the whole household wept itself dry.
            relic: A cake of tear salt. A lick brings a stranger's grief, and an hour's honest weeping.
          - text: a people well salted would keep until better times
            calling: a ship's victualler
            fall: They lay down in the troughs, and the one left to wake them went home.
            relic: A salted child's hand, still warm. Soaked overnight, it writes "Is it better yet?"
          - text: the sea could be dried out, a bucket at a time
            calling: a sailor's widow
            fall: The sea noticed at about the millionth bucket.
            relic: The bucket. Water poured in vanishes, a barrel a round, and leaves a pinch of salt.
          - text: whoever has eaten your salt can never harm you
            calling: a nervous prince
            fall: The whole province was fed, and the one guest on a plain diet did it alone.
            relic: A salt cellar with {1d4+1} pinches. Whoever eats one must save to strike the giver.
          - text: those who look back turn to salt, and could be mined
            calling: a quarry agent
            fall: Somebody at the rear of the works called out "Look!"
            relic: A salt head, looking over its shoulder. It weeps when its bearer is followed.
      - when: stars
        each:
          - text: one star was falling, and could be caught
            calling: an astronomer
            fall: It landed exactly where predicted.
            relic: The star, fist-sized, in a dented pan. It lights 30 ft, and creeps upward an inch an hour.
          - text: the stars are nails, and one could be drawn out
            calling: a ship's pilot
            fall: One nail came free, and a corner of the night fell in.
            relic: A black nail a foot long. Wherever it is driven in, it is night for 20 ft around.
          - text: a bad birth star can be lured down and killed
            calling: a caster of horoscopes
            fall: The wrong star was killed, and all born under it went out like candles.
            relic: A harpoon with a dim spark on the barb. Whoever is pricked has no luck, good or bad, for a day.
          - text: the stars are a letter, and deserve a reply
            calling: a village schoolteacher
            fall: The reply was spelled out in bonfires, and was taken as an insult.
            relic: A chart of the insult. Laid out in candles, it brings down a hot stone for 3d6 within the hour.
          - text: a new constellation could be made of deserving people
            calling: a court flatterer
            fall: The deserving were fired from a great engine, in order of rank.
            relic: A seat cushion, scorched. Whoever sits on it is flung 60 ft straight up, and lands softly.
          - text: the pole star is the world's peg, and is working loose
            calling: a wheelwright
            fall: They tightened it, and for one night the place went round and the sky did not.
            relic: A great wrench. It points north, and undoes any bolt or hinge in a round.
      - when: bees
        each:
          - text: people would be happy if they shared one mind
            calling: a beekeeper turned prophet
            fall: Two queens were raised in one year, and the household tore itself in half.
            relic: Two lumps of royal jelly. Any two who eat them share all thoughts and wounds for a day.
          - text: the dead come back as bees, and should be housed
            calling: a mead brewer
            fall: Nobody told the bees of the founder's death, and they took it badly.
            relic: A black-ribboned skep. Told of a death, its one bee brings back the dead person's last words.
          - text: a hive is the only just kingdom
            calling: a drillmaster
            fall: In the first hard autumn the workers put all the idlers out to freeze, and then each other.
            relic: A wax sceptre. Anyone idle within 10 ft of it is stung each round, for 1.
          - text: honey from graveyard flowers holds what the dead knew
            calling: a sexton's heir
            fall: They ate a murderer's year.
            relic: A comb with {1d4+1} cells left. Each gives a dead stranger's trade for a day, and one of their habits.
          - text: a sting a day keeps a person honest
            calling: a reformed swindler
            fall: The bees learned to sting before the lie, and then before the thought.
            relic: One old bee in a locket. It stings the first liar that it hears each day.
          - text: a body of wax would serve as well as the first
            calling: a maker of funeral effigies
            fall: They all moved into wax, and there was a hot August.
            relic: A spare wax hand. Pressed to a stump, it takes, and works below blood heat.
      - when: mirrors
        each:
          - text: our reflections are the real people
            calling: a mirror-maker
            fall: One midsummer the reflections changed places with their owners and walked away.
            relic: A hand mirror with the founder's reflection in it, which mouths answers for a sight of the sky.
          - text: age could be left behind in the glass
            calling: a faded beauty
            fall: A maid dropped the great mirror, and sixty years came out of it for everyone.
            relic: A shard in a padded box. Whoever looks in is sixty years older for an hour.
          - text: the lost live on behind the glass, and can be fetched
            calling: a twin in mourning
            fall: What was fetched had its heart on the wrong side, and sent for its friends.
            relic: A left-handed glove. Wearing it, one can reach an arm's length into any mirror.
          - text: two mirrors face to face make room for everyone
            calling: a slum landlord
            fall: The tenants of the ninth reflection stopped paying, and marched on the first.
            relic: A hinged pair of mirrors. A thing shut between them is doubled for an hour, backwards.
          - text: bad luck could be used up by breaking enough glass
            calling: an unlucky glazier
            fall: It was only being saved.
            relic: The last unbroken mirror. Broken over a foe, it spoils their next seven rolls, and then one of the breaker's.
          - text: a mirror keeps all that it has seen, in layers
            calling: a thief-taker
            fall: They peeled one down to the thing that had looked in first.
            relic: A paring knife. Scraped on any mirror or pool, it shows the last face that was there.
      - when: flood
        each:
          - text: a second flood was coming to drown the world
            calling: a shipwright
            fall: They shut themselves in to wait for it, and the stores ran out first.
            relic: A model ark. Set in water, it grows to carry six for a day, once.
          - text: the sea wants its land back, and can be bought off
            calling: a ferryman
            fall: One payment was late, and the tide came forty miles inland to collect.
            relic: A receipt written on kelp. Shown to any water, it holds back the flood for a turn, once.
          - text: only those who had practised drowning would be spared
            calling: a rainmaker
            fall: The last rehearsal went too well.
            relic: A stone collar. Its wearer can lie drowned for an hour, and be revived with a slap.
          - text: people were fish once, and could go back
            calling: a pearl diver
            fall: The change took, in the year that the spring failed.
            relic: A jar of gills, {1d4+1} pairs. Each gives an hour under water, and no less.
          - text: every river can be taught to run uphill
            calling: a bankrupt miller
            fall: The river learned, and came up the stairs.
            relic: A tin cup. What is poured from it runs toward the highest way out.
          - text: the drowned towns are doing well, and would trade
            calling: a wool factor
            fall: The drowned sent a delegation, and brought their weather.
            relic: A wet purse. A coin put in at night is a pearl or a live crab by morning, at even odds.
      - when: forge
        each:
          - text: a perfect blade could cut a person free of fate
            calling: an armourer
            fall: The blade was finished, and its first stroke cut every oath that held the place together.
            relic: The blade's broken tip. It cuts one oath, curse or marriage, and then crumbles.
          - text: people can be tempered like steel, by fire and cold water
            calling: a farrier
            fall: The first to survive the tempering was very hard, and very angry.
            relic: A flask of the quenching water. A limb dipped in it turns blades for a day, and feels nothing ever after.
          - text: a sword could be made that would win without a hand to hold it
            calling: a beaten general
            fall: The sword was made, and could not be told that the war was over.
            relic: The sword, chained to an anvil. Loosed, it attacks the nearest armed person as 3 HD until all disarm.
          - text: every sword could be called home and made a plough
            calling: a veteran's mother
            fall: All the swords came at once, point first.
            relic: A lodestone whistle. Blown, it tugs each blade within 20 ft from its owner's hand, unless they save.
          - text: an iron heart would never break
            calling: a jilted smith
            fall: Nobody's broke, and nobody cared enough to feed the rest.
            relic: A spare heart, ticking. Its bearer is proof against fear and charm, and cannot be cheered.
          - text: a chain could be made to hold the earthquake
            calling: an anchor-smith
            fall: It held, and the earthquake dragged the place nine miles.
            relic: One link, shivering. Dropped, it shakes the floor; all within 20 ft save or fall.
      - when: serpents
        each:
          - text: old age can be shed like a skin
            calling: a snake-charmer
            fall: The rite worked, but what crawled out of the skins did not know its own kin.
            relic: The founder's cast skin, whole. Worn, it is a perfect disguise until it tears.
          - text: a little more venom each day would end in living for ever
            calling: a poison taster
            fall: The supply failed for a week, and none of them could live without it.
            relic: A graded set of {1d4+2} phials. Each wards off all poison for a day; after the third, one is needed daily.
          - text: the world is an egg, and somebody must keep it warm
            calling: a midwife
            fall: A small part of the world hatched.
            relic: A piece of shell with grass on the outside. Held to the ear, it warns of tremors a minute ahead.
          - text: a snake that swallowed its tail would leave a useful hole
            calling: a rat-catcher
            fall: The hole was made, and went on swallowing.
            relic: A dry snake in a ring. Anything passed through it is gone for good.
          - text: a forked tongue can tell two truths at once
            calling: an ambassador
            fall: No order given there ever again meant only one thing.
            relic: A tongue stud. Each of two listeners hears its wearer agree with them.
          - text: rivers are snakes, and can be charmed
            calling: a piper
            fall: The piper stopped for breath.
            relic: A reed pipe. While it is played, a rope or a trickle of water rises and goes where it is told.
      - when: frost
        each:
          - text: the dying could be kept cold until a cure was found
            calling: an ice merchant
            fall: The keepers lay down one by one to wait, until none was left to wake them.
            relic: A pillow of ice that never melts. A dying person laid on it gets no worse.
          - text: winter is an animal, and could be caged
            calling: a mountain guide
            fall: There were three years of summer, and then the cage door was left ajar.
            relic: A tuft of white fur in a jar. Let out, it brings an hour of blizzard, and its owner by nightfall.
          - text: one perfect day could be frozen and kept
            calling: a widowed duke
            fall: The day froze with all the guests still in it.
            relic: An icicle with a garden party in it. Licked, it gives a night's rest, and a save or the wish to stay.
          - text: words freeze in winter, and could be stored for the lonely
            calling: a fur trapper
            fall: Forty years of quarrels thawed in one night.
            relic: A tray of {1d4+2} frozen shouts. Each, thrown, cries "Over here!" as it melts.
          - text: no two snowflakes are alike because someone is trying keys
            calling: a jeweller
            fall: They made the right one, and it fitted.
            relic: A flake in a locket. Laid on ice of any thickness, it opens a door in it.
          - text: cold is only laziness, and can be drilled out
            calling: a sergeant
            fall: The whole company is still on parade.
            relic: A frosted whistle. Blown, it lets all who hear ignore cold for an hour, and then take it doubled.
      - when: law
        each:
          - text: every wrong ever done could be tried and paid for
            calling: a hanging judge
            fall: The court ran out of strangers, and convicted its own officers down to the last usher.
            relic: A black cap. Its wearer knows the worst thing that each person in view has done, and must say it.
          - text: death is unlawful, never having been properly proclaimed
            calling: a notary
            fall: Death answered the summons, won the case and was awarded costs.
            relic: A writ with a bony thumbprint. Served on any undead thing, it halts it for a round to read.
          - text: with enough rules nobody could ever do wrong
            calling: a pardoned thief
            fall: The ten-thousandth rule forbade eating, and was obeyed.
            relic: The rule book, 30 lb. Any act is forbidden somewhere in it; a turn's search finds the clause.
          - text: animals would behave if they were properly tried
            calling: a country magistrate
            fall: The wolves got a good lawyer.
            relic: A tiny wig. Any beast that wears it can speak, though only in its own defence.
          - text: a punishment served in advance buys a crime
            calling: a prison governor
            fall: They all finished their terms on the same day, with a murder each in hand.
            relic: A voucher for one theft, paid in full. Any officer who reads it must save or honour it.
          - text: a contract could be drawn with no way out
            calling: a devil's former clerk
            fall: Everyone signed, including as witnesses, and the door was in the schedule.
            relic: A blank last page. Two who sign it take 3d6 on breaking their word.
      - when: masks
        each:
          - text: whoever wears a god's face long enough becomes that god
            calling: an actor
            fall: At the last performance nobody could get the masks off.
            relic: A gilt mask with some face still in it. Its wearer is obeyed once a day, and must save to take it off.
          - text: guilt sticks to the face, and can be taken off with it
            calling: an executioner
            fall: The cast-off faces met in the store room and agreed on a verdict.
            relic: A limp face on a stand. It takes on one guilt of whoever wears it, and afterwards tells everyone.
          - text: nobody is anybody until given a part
            calling: a king's double
            fall: The list of parts was lost, and nobody could remember who was only playing the murderer.
            relic: The lost cast list. A name written against "Murderer" is suspected by all for a day.
          - text: a town of one face would have no envy
            calling: a plain younger child
            fall: A stranger put on the face, and could never be found.
            relic: One of the faces. Its wearer is taken for a local anywhere, and blamed for something.
          - text: death can be sent to the wrong person by a good disguise
            calling: a wigmaker
            fall: Death, being unsure, took everyone who looked like anyone.
            relic: A putty nose. Once, a killing blow meant for its wearer strikes the nearest other.
          - text: a smile worn long enough sinks in
            calling: a royal jester
            fall: They were all still smiling when the roof caught, and nobody liked to mention it.
            relic: A smile on a stick. Whoever holds it up feels no pain, and is not told their hit points.
      - when: roots
        each:
          - text: a cutting from the first tree would bring back paradise
            calling: a royal gardener
            fall: The cutting took, and needed more feeding than rain could give.
            relic: A twig in leaf. Planted and given a pint of blood, it bears {1d4+1} fruit overnight; each heals 1d6.
          - text: every felled tree must be repaid with a person planted
            calling: a charcoal burner
            fall: The debt was worked out in full, and there were not enough strangers.
            relic: A tally stick, still budding. It lashes anyone near who carries an axe, for 1.
          - text: people who took root would never hunger or go to war
            calling: a herbalist
            fall: They took root, and then came a dry summer.
            relic: A jar of green salve, {1d4+1} uses. Bare feet smeared with it root, and need no food or sleep that night.
          - text: all trees are one tree, and a door in one is a door in all
            calling: an outlawed forester
            fall: They went in at an oak, and the far one had been felled.
            relic: A wooden latch. Fixed to a tree, it opens on another of its kind within a mile, once.
          - text: a family tree can be pruned, and the living improved
            calling: a disappointed grandparent
            fall: The wrong ancestor was lopped, and they all came off with the branch.
            relic: A pruning knife. It cuts away one inherited curse, debt or nose.
          - text: a house could be grown, and would love its people
            calling: a homeless carpenter
            fall: It loved them, and healed over the doors.
            relic: A door knob, sprouting. Planted, it is a hut by morning, and slow to let anyone out.
      - when: clocks
        each:
          - text: wasted hours can be collected and spent again
            calling: a clockmaker
            fall: The store of hours burst, and everyone near it aged ninety years before supper.
            relic: A cracked jar with {1d4+1} hours left in it. Each, drunk, passes for the drinker in a round, and ages them a year.
          - text: tomorrow need never come, if the clocks are well managed
            calling: a condemned prisoner
            fall: Eleven years of tomorrows arrived on one morning.
            relic: A pendulum tied with ribbon. Set swinging, it puts off one poison or curse until it stops.
          - text: there is a thirteenth hour, in which nothing counts
            calling: a night watchman
            fall: They all went into the extra hour, and the clock stopped behind them.
            relic: A watch with thirteen hours. At the thirteenth, one deed of its holder's is forgotten by all who saw it.
          - text: if every clock agreed, nobody could be late
            calling: a coach proprietor
            fall: At the first perfect noon the strokes fell together, and brought down the roof.
            relic: A pair of watches. Tapping one makes the other chime, at any distance.
          - text: the heart is a clock, and can be wound
            calling: a physician's widow
            fall: The one who went round with the key overslept.
            relic: The key. Turned in a corpse's chest within the hour, it gives a turn of life.
          - text: the dull parts of life could be skipped
            calling: a bored heir
            fall: They pulled the lever, and it turned out to have been all of it.
            relic: A small lever. Its holder vanishes, and is back in the same spot in a turn, once a day.
      - when: ravens
        each:
          - text: birds carry off everything said aloud
            calling: a spymaster
            fall: Every secret in the collection was told in one night, and the injured parties came with torches.
            relic: A stuffed raven. Squeezed, it repeats the last secret told within its hearing.
          - text: ravens learn all that was known by those they eat
            calling: a gallows keeper
            fall: The birds grew wise enough to see who should be next.
            relic: A very old raven. Fed a scrap of any corpse, it answers one question as that person.
          - text: a secret weighs something, and a person with none could fly
            calling: a court gossip
            fall: They confessed everything on the roof, and stepped off together.
            relic: A lead-soled slipper. Its wearer floats a foot higher for each secret confessed aloud, for a turn.
          - text: a kingdom stands as long as its ravens stay
            calling: a royal bird keeper
            fall: The ravens learned this, and named their terms.
            relic: A leg ring. No roof can fall, nor door be forced, while its wearer stands on one leg.
          - text: bad news would not happen if the messenger were stopped
            calling: a postmaster
            fall: The loft of undelivered news was opened by a cleaner.
            relic: A black-edged letter with no name. Whoever is handed it and reads it loses their dearest possession.
          - text: everything lost is in a nest somewhere
            calling: the mother of a missing child
            fall: They found the nest, and were added to it.
            relic: A twig from it. It points to the last thing that its holder lost.
      - when: horses
        each:
          - text: the dead must ride, or be left behind
            calling: a horse lord
            fall: The herd was killed for a funeral, and the mourners were found trampled behind barred doors.
            relic: A bridle of grave linen. Put on any horse's bones, it raises a mount until dawn.
          - text: a fast enough horse could outrun bad news
            calling: a royal courier
            fall: The horse was bred and ridden, and all the news caught up at once.
            relic: One horseshoe, worn thin. A mount shod with it goes twice as fast, and bad news waits at every stop.
          - text: horses are the true nobility, and people their servants
            calling: a stable hand
            fall: The horses proved to be very bad masters.
            relic: A bit made for a human mouth. Whoever wears it understands horses, and must obey them.
          - text: a horse and rider could be bred as one
            calling: a cavalry colonel
            fall: The halves came out the wrong way round, and bore a grudge.
            relic: A saddle with two left stirrups. Its rider cannot be unhorsed, and craves oats.
          - text: nightmares could be broken to harness
            calling: a sleepless carter
            fall: The team bolted, with everybody's sleep behind it.
            relic: A black nosebag. Hung by a bed, it lures a mount that runs 100 miles by dawn; the rider gets no rest.
          - text: any wall will open to a large enough wooden horse
            calling: a siege carpenter
            fall: They all got inside to try it, and the hatch was on the outside.
            relic: A toy horse. Left at any door, it is taken in by nightfall, and its owner hears what it hears.
      - when: dreams
        each:
          - text: all sleepers visit one country, which could be mapped and taxed
            calling: a physician
            fall: That country sent collectors of its own.
            relic: A tax demand on moth wing. Whoever sleeps with it may visit one known person's dream, and wakes 10 gp poorer.
          - text: the sleep of the poor could be bought and stored
            calling: a sleepless queen
            fall: The cellar of sleep leaked, and nobody woke to mend it.
            relic: A stone bottle of a ploughman's sleep. Broken, it drops all within 10 ft for a turn unless they save.
          - text: the world is one child's dream, and the child must not be woken
            calling: a poppy grower
            fall: Somebody dropped a tray.
            relic: A child, asleep in a padded box. Any loud noise here makes the walls waver, and all save or fall.
          - text: things can be carried out of dreams, if gripped hard
            calling: a pickpocket
            fall: Somebody woke holding the wrong end of something.
            relic: A key that is also somehow a fish. It opens one lock, if nobody remarks on it.
          - text: one person could do the nightmares for a whole town
            calling: a sin-eater
            fall: The sleeper retired, and handed them back.
            relic: A sodden nightcap. Whoever it is put on sees their worst fear, and saves or flees.
          - text: waking is the illness
            calling: an innkeeper's idle son
            fall: The cure was complete.
            relic: A pillow with a dent. Whoever lies on it sleeps, needing nothing, until called by name.
      - when: looms
        each:
          - text: each life is a thread that can be spliced to another
            calling: a weaver
            fall: An apprentice cut one knot, and four hundred people died in the same breath.
            relic: A bone needle. Two who are stitched together by it share their hit points until it is cut.
          - text: whatever is woven in a tapestry must come to pass
            calling: a sailmaker
            fall: Moths got into the picture of the household.
            relic: A scrap of blank canvas. One small event embroidered on it comes true within a week.
          - text: nobody can die until their shroud is finished
            calling: a shroud-stitcher
            fall: A helpful guest sat up one night and finished all the shrouds.
            relic: A shroud lacking one stitch. Whoever's name is on it survives one killing blow, and the stitch appears.
          - text: the world is fraying at the edge, and needs a hem
            calling: a seamstress
            fall: Somebody found a loose end, and pulled.
            relic: The loose end, on a card. Pulled, it unravels a 5 ft hole in any wall, {1d4+1} times.
          - text: clothes make the person, and could do without one
            calling: a court tailor
            fall: The wardrobe gave the household notice.
            relic: An empty footman's coat. It carries 30 lb and opens doors, for anyone better dressed.
          - text: straw can be spun to gold by anyone frightened enough
            calling: a miller's daughter
            fall: The little man came for all the firstborn together.
            relic: A spindle. In mortal danger its holder's hair turns to gold wire, and falls out.
      - when: feasts
        each:
          - text: the virtues of any creature pass to whoever eats it
            calling: a royal cook
            fall: They served something that was not yet dead, and it finished the meal from within.
            relic: A carving fork. A meal eaten with it gives the creature's keenest sense for a day.
          - text: one meal, if never finished, would keep hunger out of the world
            calling: a famine orphan
            fall: In the ninth year of the meal, somebody said grace and cleared the plates.
            relic: One uncleared plate. It is full of cold mutton every dawn, until somebody says grace.
          - text: the gods would come down for a good enough dinner
            calling: an innkeeper
            fall: The gods came, and were not satisfied with what was on the table.
            relic: A napkin with a vast thumbprint. Waved, it makes any monster consider a cooked meal instead.
          - text: one could dine for others, and so feed the poor
            calling: a stout alderman
            fall: The poor came to thank the founder in person.
            relic: A bib. What its wearer eats nourishes one named person, anywhere.
          - text: a soup kept going long enough would become wise
            calling: a monastery cook
            fall: In its ninetieth year the soup asked for more stock.
            relic: A flask of the soup. It answers one question a day in bubbles, if fed a bone.
          - text: no war can start while everyone is at table
            calling: a treaty maker
            fall: There was one dumpling left.
            relic: A tablecloth. None who sit at it can draw a weapon until the food is gone.
      - when: coins
        each:
          - text: death is a creditor, and will take cash
            calling: a master of the mint
            fall: The payment was found to be clipped.
            relic: A clipped coin, very cold. Laid on the newly dead, it buys them one more minute.
          - text: everything has a price, and the sun's could be raised
            calling: a tax farmer
            fall: The sum was raised, and the partners killed each other over the change.
            relic: A deed to the sun, one instalment short. Burned, it gives a round of noon anywhere.
          - text: years of life can be pledged and lent at interest
            calling: a pawnbroker
            fall: There was a run on the bank.
            relic: A pawn ticket for {2d6} years. Whoever signs it gains them, and a stranger somewhere drops dead.
          - text: money breeds, if kept warm and in the dark
            calling: a miser
            fall: It bred, and the young had to be fed.
            relic: A coin with teeth. Left in a purse overnight, it eats the rest and grows by their weight.
          - text: the king's head on a coin sees all that it buys
            calling: a treasury spy
            fall: The heads compared notes, and informed on the household.
            relic: A pair of pennies. An eye put to one sees from the other.
          - text: wishes can be dredged from wells and resold
            calling: a well-sinker
            fall: Ten thousand small wishes came true in one room.
            relic: "A green penny, unspent. It grants a child's wish: a pony, a cake, or a brother turned to a frog for a day."
      - when: lamps
        each:
          - text: shadows are parasites, and can be starved
            calling: a lighthouse keeper
            fall: The oil ran out after eleven years, and the shadows were very hungry.
            relic: A lantern with a thin shadow shut in it. Let out, it eats one other shadow, whose owner is weak for a day.
          - text: night is a disease, and can be cured one room at a time
            calling: a chandler
            fall: Nobody slept for a year, and then somebody knocked over a lamp.
            relic: A candle marked "One dose". Nobody can sleep, even by magic, in its light; it lasts 6 hours.
          - text: a piece of noon could be bred from, like a ram
            calling: a pit-boy grown rich
            fall: The light bred, and left nothing of them but outlines on the walls.
            relic: A lamb of light, the size of a mouse, in a lead pot. It lights 60 ft, and singes whatever it nuzzles.
          - text: moths know something
            calling: a retired philosopher
            fall: The household found out what, all together, at the great lamp.
            relic: A singed hood. Its wearer sees any flame within a mile, through walls, and must save not to go to it.
          - text: each life is a candle somewhere, and can be topped up
            calling: a tallow boiler
            fall: They found the room, and left the door open on a windy day.
            relic: A stub with a stranger's name on it, alight. Joined to a dying person's hair, it gives them the stranger's year.
          - text: marsh lights could be tamed to guide travellers
            calling: a toll keeper
            fall: The lights led everyone out one night, in good order.
            relic: A marsh light in a jar. Let out, it makes straight for the nearest pit or trap.
      - when: maps
        each:
          - text: whatever is changed on a true map changes on the ground
            calling: a mapmaker
            fall: A clerk spilled wine on the sheet that showed the living quarters.
            relic: A corner of the true map, showing this spot. One door drawn on it appears; then the paper is dead.
          - text: a spare county lies folded between two others
            calling: a boundary surveyor
            fall: The fold was opened, and shut again on the first settlers.
            relic: A folded sheet with smoke rising from the crease. It holds 50 lb of goods, which sometimes come back used.
          - text: any door can be made to open on home
            calling: an exile
            fall: Every door was made to open on home, where the founder was still wanted for treason.
            relic: A door handle. Fitted to any door, it opens once on the holder's birthplace.
          - text: the blank parts of maps are the only free country
            calling: a runaway serf
            fall: A surveyor came and filled them in.
            relic: A blank scrap. Whoever stands on it cannot be tracked or scried.
          - text: distance is a swindle got up by carters
            calling: a footsore pedlar
            fall: They abolished it indoors, and everything was in the same place.
            relic: A tape with the middle cut out. Once a day it makes 30 ft a single step.
          - text: monsters live where maps say that they do
            calling: a chart engraver
            fall: An apprentice tried out a new sea serpent on the plan of the kitchens.
            relic: A stamp that reads "Here be". A room so marked on a map has a wanderer in it within a turn.
      - when: glass
        each:
          - text: a last breath, if bottled, keeps the person
            calling: a glassblower
            fall: A shelf gave way, and three hundred ancestors fought over a dozen bodies.
            relic: One whole bottle, labelled "Grandmother". Inhaled, she gives a day's shrewd advice and will not be hurried.
          - text: people made of glass could hide nothing
            calling: a betrayed spouse
            fall: The change was almost complete when the choir reached its top note.
            relic: A glass heart. It clouds when its holder lies.
          - text: a strong enough lens would show who moves us about
            calling: a lens grinder
            fall: They saw who it was, and were seen.
            relic: A lens in a black bag. Through it a huge hand is seen above whoever will act next; the viewer is never surprised, and sleeps badly.
          - text: a town could be kept safe in a bottle
            calling: a retired ship's cook
            fall: Somebody put in the cork.
            relic: A bottle with one street left in it. Its tiny people mend any small thing left in overnight.
          - text: light slows in thick glass, and the past could be watched
            calling: a window maker
            fall: The great pane reached the night of the founder's crime, before a full house.
            relic: A thick pane. It shows what was in front of it an hour ago.
          - text: the sky is glass, and has a crack in it
            calling: a steeplejack
            fall: They went up to putty it, and leaned too hard.
            relic: A blue shard with a cloud in it. It cuts anything once, and weather leaks from the cut.
      - when: ink
        each:
          - text: nothing has happened until it is written down
            calling: a copyist
            fall: The day book was dropped in the fire, and forty years were undone, births and all.
            relic: A scorched leaf of the day book. One small deed of the past hour, written here and struck out, was not done.
          - text: every possible book could be written out, and the true one found
            calling: a chronicler
            fall: They found the page that told how they would die, and it was the same afternoon.
            relic: A drawer of loose pages. Each reader finds one that names a true danger in the next place they go.
          - text: the gods keep a register, and entries can be altered
            calling: a forger
            fall: The alterations were noticed at the next audit.
            relic: An eraser of angel's crumb. It removes one name from any list, warrant or curse.
          - text: a person could be copied out, and the original thrown away
            calling: a scrivener
            fall: The library got damp, and everybody ran.
            relic: A slim volume that is somebody's aunt. She knows the site as it was, and answers in the margins.
          - text: whatever is tattooed on the skin is owned
            calling: a sailor
            fall: The tigers were the first to come off.
            relic: A needle and one dose of ink. A tool drawn on the arm can be peeled off and used, once.
          - text: the last word in any argument could be found and kept
            calling: a pamphleteer
            fall: It was found, and read out, and nobody there spoke again.
            relic: A sealed slip. Read aloud, it strikes all who hear dumb for a turn, the reader for a day.
      - when: keys
        each:
          - text: one key could be cut to open everything
            calling: a locksmith
            fall: The key was turned once, and everything opened, down to old wounds.
            relic: The stub of the key. It opens one more lock, and every buckle, cork and scar within 10 ft.
          - text: misfortune could be locked out for good
            calling: a gaoler
            fall: Misfortune turned out to have been inside when the door was shut.
            relic: A small bolted box that knocks. Whoever it is given to fails their next three saves.
          - text: heaven has a back door, and a poor lock
            calling: a housebreaker
            fall: The door was opened, and those behind it had been waiting to get out.
            relic: A bent white picklock. It opens any temple's doors, and a draught of singing comes out.
          - text: everyone has a keyhole somewhere
            calling: a barber
            fall: They were all unlocked, and what was inside would not go back.
            relic: A little bone key. Turned behind a sleeper's ear, it lets out one secret.
          - text: a thing locked up long enough becomes valuable
            calling: a warehouse keeper
            fall: They locked up each other, as an investment.
            relic: A small strongbox. Whatever spends a month in it is coveted by the next person to see it.
          - text: every lost key has a door waiting somewhere
            calling: a rag picker
            fall: They found the door for the big black one.
            relic: A ring of odd keys. One fits any given lock 1 time in 6; each try takes a turn.
      - when: moon
        each:
          - text: the moon can be netted from still water
            calling: an eel fisher
            fall: They landed something round and white, and it had a mouth.
            relic: A net with a bite out of it. Cast on a reflection, it holds the thing reflected for 1d4 rounds.
          - text: the mad are natives of the moon, and should be sent home
            calling: a madhouse keeper
            fall: At the full moon the patients left, and took the warders for luggage.
            relic: A luggage label, addressed to the moon. What it is tied to, up to 200 lb, rises at moonrise.
          - text: the moon is being clipped by thieves, and must be mended monthly
            calling: a silversmith
            fall: The silver ran out, and the menders were used instead.
            relic: A pot of moon solder. A weapon smeared with it counts as silver, and waxes and wanes.
          - text: the dark of the moon is farmland, going cheap
            calling: a land agent
            fall: The settlers went up the ladder, and the moon moved on.
            relic: The ladder's top rung. Whoever holds it weighs a sixth as much, by night.
          - text: a second moon would put an end to night crime
            calling: a captain of the watch
            fall: It was got halfway up, and those who change at the full did not know when to stop.
            relic: A chip of it. Uncovered, it is full moonlight for 30 ft, with all that follows.
          - text: the tides are in the blood, and could turn a mill
            calling: a leech doctor
            fall: There was a spring tide.
            relic: A cupping glass. It stops any bleeding at the ebb, and doubles it at the flood; toss a coin.
      - when: bones
        each:
          - text: the first giant could be put together again from everyone's bones
            calling: a bonesetter
            fall: The giant was finished but for a few pieces, and took those from the nearest people.
            relic: The giant's spare knuckle, 20 lb. It rolls toward the nearest giant, or whoever has a bone that would fit.
          - text: each of us has one holy bone, if it could only be found
            calling: a relic seller
            fall: The search was thorough.
            relic: A small glowing ankle bone. The undead will not touch its bearer until struck.
          - text: the skeleton is a prisoner, and deserves its freedom
            calling: a tooth-drawer
            fall: The skeletons were freed, and showed no gratitude.
            relic: A writ of release. Read to a skeleton, it sets it free of any master; the living who hear it ache.
          - text: the dead would work, if only they were asked nicely
            calling: a kindly mill owner
            fall: The dead formed a guild.
            relic: A guild card. Any skeleton that is shown it stops for a turn's rest.
          - text: the future is written on the inside of the skull
            calling: a fortune-teller
            fall: Everyone wanted to know, and they all said the same thing.
            relic: Half a skull, with writing in it. Worn as a cap, it cries "Duck!" once, in time.
          - text: a dragon could be built from chickens, given enough
            calling: a poulterer
            fall: It had a dragon's size, and a hen's opinion of anything small that moves.
            relic: Its wishbone, 4 ft long. Of two who pull it, one makes their next save and the other fails.
      - when: wind
        each:
          - text: the winds can be penned and hired out
            calling: a miller
            fall: The north wind got loose indoors.
            relic: A sack with three knots. One undone gives a breeze, two a gale, and three the north wind, in a temper.
          - text: there is only so much air, and it should be saved
            calling: a becalmed captain
            fall: The seals were perfect.
            relic: A sealed jar of the saved air. It keeps one person breathing for a day.
          - text: a house with enough sails could leave the earth
            calling: a kite maker
            fall: Only the roof and the people left.
            relic: A scrap of the topsail. Held overhead, it makes any fall harmless, and 1 time in 6 goes up instead.
          - text: last breaths join the wind, and can be sieved out
            calling: a mourning parent
            fall: They sieved out everybody else's first, and each had something to say.
            relic: A silk sieve. Held in a draught, it gives the last words of whoever died nearest.
          - text: the weathercock steers the wind, and not the other way
            calling: a church roofer
            fall: Two parties fought for the handle, and it went round very fast.
            relic: The cock. Held firm out of doors, it sets the wind for an hour, and pecks.
          - text: a sigh could be fattened into a gale
            calling: a rejected poet
            fall: It grew up, and went to find the person that it was about.
            relic: A bladder with a young sigh in it. Let out, it blows out all flames within 30 ft, and saddens everyone.
      - when: dolls
        each:
          - text: everyone is worked by strings, which can be climbed
            calling: a puppeteer
            fall: They climbed the strings, and were put away in a box.
            relic: A wooden cross with cut strings. Held over someone, it moves them for a round unless they save.
          - text: a doll loved hard enough becomes a child
            calling: a toymaker
            fall: The dolls became children, and treated people as they had been treated.
            relic: A doll that breathes. It obeys whoever is kind to it, and remembers everything.
          - text: a doll can suffer in its owner's place
            calling: a royal nurse
            fall: After thirty years the dolls gave it all back.
            relic: A doll with no unbroken part. It takes its owner's next 10 damage, and gives it back in a month.
          - text: a model of the house would let one keep order in it
            calling: a housekeeper
            fall: The cat got into the model.
            relic: "One room of the model: this one. What is moved in it moves here."
          - text: a wooden army would never run
            calling: a defeated prince
            fall: It never ran, nor halted, and is thought to be in the sea by now.
            relic: A wooden drummer. Wound, it marches straight ahead for a turn, with the weight of a man.
          - text: the dummy says what the wise dare not
            calling: a ventriloquist
            fall: The dummies took the chair, and found that they could do without the knees.
            relic: A dummy. On anyone's knee it blurts what the person opposite is hiding, and then what its holder is.
      - when: vinegar
        each:
          - text: all sickness could be lured into one body and walled up
            calling: a plague doctor
            fall: The body dug itself out.
            relic: A bandage off the body. It draws any sickness out of one person, and gives it to the next to touch it.
          - text: death is only dirt, and can be washed off
            calling: a laundress
            fall: They scrubbed until there was nothing left to wash.
            relic: A worn scrubbing brush. It does 2d6 to the undead, and takes off tattoos, brands and faces.
          - text: the whole world is infected, and must be kept in quarantine
            calling: a harbour master
            fall: The fortieth day came, and nobody would be first to open the door.
            relic: A yellow flag. No thinking creature will pass a door that it hangs on, unless it saves.
          - text: a mild enough death would protect against the real one
            calling: an apothecary
            fall: The dose was worked out for a larger person.
            relic: A lancet, good for {1d4+1} doses. A scratch brings an hour's seeming death, and +2 on saves for a day.
          - text: diseases could be set to fight each other
            calling: a cockpit owner
            fall: The diseases made an alliance.
            relic: A phial holding the champion cold. It drives out any other sickness, and lasts a year.
          - text: bad smells are the cause of all wickedness
            calling: a perfumer
            fall: With every smell gone, nobody noticed the gas.
            relic: A pomander. Nothing within 10 ft of it has any scent, or can be tracked by one.
      - when: games
        each:
          - text: luck is a fluid, and can be pumped from other people
            calling: a gambler
            fall: The tank of bad luck, which nobody had thought about, overflowed.
            relic: A brass hand pump. Worked at someone for a round, it swaps their next roll with the user's.
          - text: wars could be settled on a board, with living pieces
            calling: a chess master
            fall: The pawns reached the far side, and all demanded crowns.
            relic: A pawn's tin crown. Whoever carries it across a battlefield on foot is obeyed by both sides for a round.
          - text: the gods cannot refuse a bet
            calling: a bankrupt heir
            fall: The whole household was staked on one throw, and has been collected.
            relic: The dice. Any spirit or fiend must accept one wager on them, and they are fair.
          - text: a game of hide and seek could be won for good
            calling: a youngest child
            fall: Everyone won.
            relic: A blindfold. While its wearer counts aloud, up to a hundred, their friends cannot be seen.
          - text: the world is a game, and the rules are in the lid
            calling: a box maker
            fall: They got the lid off, and were tidied away.
            relic: A corner of the rules. Once, its reader may take back a move, loudly.
          - text: all offices should be dealt afresh each morning
            calling: a card sharp
            fall: The same small boy drew Executioner nine days running.
            relic: A pack with one court card left. Whoever shows it is taken for the person in charge, for a turn.
      - when: silence
        each:
          - text: the gods speak very softly, and could be heard if all else stopped
            calling: a choirmaster
            fall: At last it was quiet enough, and all who heard lay down and died.
            relic: A wax ear trumpet. In utter silence it gives one true word of advice, and 1d6 damage.
          - text: each person has only so many words before dying
            calling: a repentant gossip
            fall: A fire broke out, and nobody would spend a word on it.
            relic: A purse of {2d6} unspent words. Each, put in a corpse's mouth, is spoken in answer to a question.
          - text: every noise ever made is still about, and can be swept up
            calling: a siege engineer
            fall: The store of noises fell over.
            relic: A dustpan with a lid. Opened, it lets out a whole siege, heard for a mile, once.
          - text: a secret unspoken for a century turns to a pearl
            calling: a confessor
            fall: In the ninety-ninth year they began opening each other to see.
            relic: A grey pearl. Dissolved in wine, it tells where the nearest hidden thing lies.
          - text: nothing can hunt what makes no sound
            calling: a sole survivor
            fall: Something came that hunted by the gaps in the noise.
            relic: Felt overshoes. Their wearer is soundless, and is followed by something on the third night.
          - text: the pauses in music are the best part, and could be played alone
            calling: a court composer
            fall: The great work began, and nobody can tell whether it has ended.
            relic: A baton. While it is raised, all who see it must save to make any sound.
      - when: spiders
        each:
          - text: a web wide enough would catch angels
            calling: a silk merchant
            fall: The web caught one, and its friends came.
            relic: A white feather stuck to a strand. The strand holds any spirit; the feather is being looked for.
          - text: whoever sits still at the centre rules everything
            calling: a royal matchmaker
            fall: The founder sat so still that the household was eaten before anyone thought to ask.
            relic: A cushion with threads running from it. Whoever sits still on it feels all that moves within 100 ft.
          - text: a bridge could be spun to the land of the dead
            calling: a rope dancer
            fall: The bridge held, and the traffic was all one way.
            relic: A reel with its line running off into the air. Three tugs bring one dead person, who will not go back.
          - text: eight hands would make light work
            calling: a laundry owner
            fall: The new limbs came with their own ideas about husbands.
            relic: A dried spare arm. Strapped on, it holds a torch or shield, and snatches at flies.
          - text: all promises are threads, and could be made visible
            calling: a marriage broker
            fall: Once they could be seen, they could be felt, and nobody could move.
            relic: Smoked spectacles. They show a thread from each person to whoever they owe most.
          - text: whoever tries seven times must succeed
            calling: a six-times beaten king
            fall: The seventh attempt was on the life of something that had been counting too.
            relic: A spider in a thimble. After six failures at one task, its keeper's next try succeeds.
      - when: paint
        each:
          - text: a perfect likeness makes the sitter unnecessary
            calling: a portrait painter
            fall: The portraits were hung, and had the sitters put in the attic.
            relic: A brush with one wet hair. A portrait made with it does its sitter's talking for a day, and prefers to.
          - text: there is an eighth colour, which the gods keep for themselves
            calling: a dyer
            fall: The colour was mixed, and nobody who saw it would look at anything else, even food.
            relic: A lidded pot with a smear of the colour. All who see it save or stare until it is covered.
          - text: a better country could be painted, and moved into
            calling: a painter of stage scenery
            fall: They all moved in, and then the damp got at it.
            relic: A mildewed scrap of meadow on canvas. One person can hide in it for an hour, and comes out blurred.
          - text: a coat of paint is as good as a repair
            calling: a royal contractor
            fall: One day there was only the paint.
            relic: A pot with one coat left. A bridge or stair painted with it bears weight until someone doubts it.
          - text: sins can be put into a picture, and left in the attic
            calling: a society beauty
            fall: The pictures came down to dinner.
            relic: A small blank canvas. It takes its owner's next scar or curse, and then begins to move about.
          - text: far things really are small, and can be picked up
            calling: a drawing teacher
            fall: Someone on a distant hill picked up the household.
            relic: An empty frame. Once, a thing seen through it can be lifted out at the size it looks.
      - when: echoes
        each:
          - text: stone remembers all that is said, and can be made to repeat it
            calling: a herald
            fall: The walls learned to talk, and gave orders in the founder's voice.
            relic: A brick that gives orders in the founder's voice. Anything that has lived here a year obeys it once.
          - text: the echo is a person, and lonely
            calling: a shepherd
            fall: The echo was invited in, and soon nobody else had a voice.
            relic: A shell with the echo in it. It speaks in any voice that it has heard, and its owner grows hoarse.
          - text: a thing said often enough becomes true
            calling: an orator
            fall: Somebody stubbed a toe in the great chamber, and cursed them all.
            relic: A speaking horn. A small lie said through it a hundred times is true until sunset.
          - text: an echo could be got to answer first
            calling: an impatient oracle
            fall: It screamed, and they all waited to find out why.
            relic: A clay jug. It gives each loud sound a round before it is made.
          - text: the word that made the world is still going round
            calling: a deep miner
            fall: They caught the end of it, and it was a question.
            relic: A stoppered horn with one syllable. Let out, it makes a small new animal.
          - text: one soldier and a good echo are as good as an army
            calling: a thrifty general
            fall: The echoes asked for their pay.
            relic: A dented helmet. Its wearer's footsteps and shouts sound like twenty.
      - when: hounds
        each:
          - text: death could be tracked to its den and killed
            calling: a master of hounds
            fall: The pack found the scent, and it led round in a ring to the huntsmen.
            relic: A leash that strains. It leads to whoever nearby is closest to death.
          - text: whoever wears a beast's hide inherits its lands
            calling: a poacher
            fall: The neighbours held a hunt, and did not recognise them.
            relic: A hart's hide with arrow holes. Its wearer is welcome among beasts, and irresistible to dogs.
          - text: loyalty could be bred into people in nine generations
            calling: a dog breeder
            fall: The founder died, and they all lay down on the grave and starved.
            relic: A collar sized for a person. Its wearer cannot betray whoever buckled it, nor take it off.
          - text: dogs can smell guilt, and should be the judges
            calling: a wronged kennel boy
            fall: The bench was bribed with a sausage.
            relic: A judge's collar. A dog that wears it growls at whoever has killed most lately.
          - text: the wild hunt would take on local followers
            calling: a social climber
            fall: They were invited, though not as riders.
            relic: An invitation on hide. Whoever is handed it is chased by hounds from dusk until they pass it on.
          - text: every lost dog goes to the same place
            calling: an old drover
            fall: They whistled at the gate of it, and all the dogs came.
            relic: The whistle. It brings one good dead dog, of 2 HD, for a turn each day.
      - when: weights
        each:
          - text: the soul weighs an ounce, and more could be added
            calling: a corn weigher
            fall: They grew so great of soul that the floors gave way.
            relic: A one-ounce weight. Swallowed, it makes one fearless, and as heavy as a horse, for a day.
          - text: weight is a punishment, and can be passed to others
            calling: a porter
            fall: Those who had been given the weight all put it down at once.
            relic: A porter's shoulder pad. It passes its wearer's load to the last person who shook their hand.
          - text: the world is out of balance, and needs a counterweight just here
            calling: an assayer
            fall: The sum had a figure wrong.
            relic: A plumb line that hangs askew. Within 10 ft of it, down is whichever way it is pointed, for a round a day.
          - text: falling is a habit, and children could be raised without it
            calling: a roofer's widow
            fall: The children were taken out of doors for a treat.
            relic: A small shoe, on a string. It lifts 20 lb, and never comes down by itself.
          - text: a heavy heart can be lightened with a spoon
            calling: a grocer
            fall: What had been spooned out was all kept in one loft.
            relic: The spoon. It takes out one fear or sorrow, as a 10 lb lump that must be put somewhere.
          - text: there is one true pound, from which all others take their weight
            calling: an inspector of markets
            fall: Somebody filed a bit off it.
            relic: The filing. Whatever it is stuck to weighs half, up to a ton.
      - when: wine
        each:
          - text: a whole year can be pressed, bottled and lived again
            calling: a vintner
            fall: They opened the plague year by mistake.
            relic: An undated bottle. A glass gives a vision of this place in its prime, with one secret door standing open.
          - text: the morning after never comes to those who keep going
            calling: a disgraced abbot
            fall: The cellar ran dry in the twelfth year, and the morning came.
            relic: The last cup. Its drinker feels no wound or weariness until dawn, and then all of it.
          - text: truth is in wine, and can be distilled out
            calling: a cupbearer
            fall: Everyone had one glass of the pure spirit, and said what they thought.
            relic: A thimble flask of the spirit, {1d4+1} drops. Each makes the drinker answer truly for a turn, and add more.
          - text: water is only wine that has not been encouraged
            calling: a wedding guest
            fall: It worked on the well, then the spring, and then the water in the household.
            relic: A stirring rod. It turns a barrel of water to wine, or makes one creature drunk unless it saves.
          - text: ancestors improve if laid down in oak
            calling: a cellarer
            fall: The great-grandparents were broached, and had turned.
            relic: A small cask that grumbles. A sip gives good advice, eighty years out of date.
          - text: a toast drunk by enough people must come true
            calling: a loyal colonel
            fall: A thousand glasses were raised to "Absent friends", and they all were.
            relic: A loving cup. If six drink to one person's health, that person heals 2d6, once a week.
      - when: names
        each:
          - text: death calls people by name, and cannot take those who have none
            calling: a parish clerk
            fall: They gave up their names, and nobody could be called to dinner, or to the fire.
            relic: A box of given-up names. Whoever takes one out is known by it, and no curse on the old one holds.
          - text: whoever learns a thing's first name owns it
            calling: a foundling
            fall: They learned the name of the hill, and it turned over to see who was calling.
            relic: A slate with the hill's name. Said aloud, it brings a tremor; all within 100 ft save or fall.
          - text: great names can be taken from the dead and worn again
            calling: a genealogist
            fall: The owners came for them.
            relic: A hero's name on a ribbon. Its wearer is +1 to hit, until the owner calls for it in {2d6} days.
          - text: there are only so many names, and they could be cornered
            calling: a speculator
            fall: The nameless children of the district grew up, and came for theirs.
            relic: A certificate for one unused name. Whatever is given it comes when called, once.
          - text: a wolf that is called a sheep will become one
            calling: a royal herald
            fall: The new sheep were put in with the old.
            relic: A label and string. Onlookers take a thing for what the label says, until it acts.
          - text: speaking of someone fetches them, and would save on coaches
            calling: a carrier
            fall: A cook, scalded, swore by somebody very old and very large.
            relic: A calling card. Whoever is named over it three times hears, and knows where the speaker is.
      - when: smoke
        each:
          - text: whatever is burnt arrives whole in the next world
            calling: a chimney sweep
            fall: They sent on the furniture, then the stores, and then followed.
            relic: A small brazier. A letter burnt in it reaches the dead, and the reply comes as soot.
          - text: anyone can rise from their ashes, with practice
            calling: a fire-eater
            fall: The ashes were swept into one heap by mistake, and rose as one.
            relic: An urn of mixed ash. Wetted, it rises for a turn as a 4 HD servant with forty opinions.
          - text: the first fire is still alight somewhere, and all others are its children
            calling: a hearth priest
            fall: They found it and brought it home, and it wanted to see the family.
            relic: An ember in a horn. Any fire that is shown it bows down and goes out, or comes when called.
          - text: smoke remembers its shape, and burnt things can be had back
            calling: a librarian
            fall: They called back a burnt city, and it came still burning.
            relic: A pair of bellows. Puffed at ashes, it shows the thing whole, in smoke, for a turn.
          - text: clouds are made by chimneys, and could be made to order
            calling: a potter
            fall: An order for a small grey one was copied with three more noughts.
            relic: A clay pipe. One bowl fills a room with fog, which follows the smoker.
          - text: the gods live on smoke, and could be starved into terms
            calling: a temple accountant
            fall: The gods came down to cook for themselves.
            relic: A cone of the withheld incense. Lit, it has a god's whole attention for a round.
      - when: statues
        each:
          - text: there is somebody inside every stone, waiting to be let out
            calling: a sculptor
            fall: Those who were let out had been put there for good reason.
            relic: "A chisel. One tap lets out whoever is in a stone: 3 HD, and grateful 2 times in 6."
          - text: flesh is only a soft first draft
            calling: a quarry owner
            fall: The fair copies were made, and the drafts thrown away.
            relic: The founder's fair copy, a marble head. It knows the way to every room, and despises flesh.
          - text: nobody dies while a statue of them stands
            calling: a vain captain
            fall: It proved true, and they are in the statues yet, unable to say so.
            relic: A statuette that sweats. The founder is in it, and raps once for yes if promised a hammer.
          - text: statues move when nobody looks, and could be put to work
            calling: a night porter
            fall: The watchers all sneezed in the same winter.
            relic: A stone cherub, 15 lb. Unwatched, it moves 10 ft a round toward whatever it was last shown.
          - text: the poor could be turned to stone until there was work
            calling: a poor-law guardian
            fall: A builder bought the lot.
            relic: A flask of softening oil. It restores one statue, who asks about the job.
          - text: a big enough statue would attract a god to live in it
            calling: a failed prophet
            fall: Something moved in, and it had not been asked for references.
            relic: The statue's little toe, 30 lb. Prayers said to it are answered 1 time in 6, spitefully.
