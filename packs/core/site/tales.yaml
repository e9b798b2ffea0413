tables:
  # What the founder believed, and what came of it. Each is tagged with a row of site.motif.
  site.tale:
    title: Founders' beliefs
    rows:
      - when: bells
        each:
          - text: nobody can die while a bell still hums
            calling: a bell-founder
            fall: The great bell cracked in a hard frost, and all who had outlived their time dropped where they stood.
          - text: the right peal would wake the gods, who have overslept
            calling: a town crier
            fall: Something answered the bells on the ninth night, and asked them to stop.
          - text: each soul has one note, and must come when it is rung
            calling: a deaf sexton
            fall: A novice rang all the bells at once, and every soul in the place came out.
      - when: salt
        each:
          - text: whatever is packed in salt is hidden from the gods
            calling: a salt merchant
            fall: Brine rose through the floors in a single night and pickled the sleepers.
          - text: grief can be boiled out of tears and sold by the pound
            calling: an embalmer
            fall: The store got damp, and the whole household wept itself dry.
          - text: a people well salted would keep until better times
            calling: a ship's victualler
            fall: They lay down in the troughs, and the one left to wake them went home.
      - when: stars
        each:
          - text: one star was falling, and could be caught
            calling: an astronomer
            fall: It landed exactly where predicted.
          - text: the stars are nails, and one could be drawn out
            calling: a ship's pilot
            fall: One nail came free, and a corner of the night fell in.
          - text: a bad birth star can be lured down and killed
            calling: a caster of horoscopes
            fall: The wrong star was killed, and all born under it went out like candles.
      - when: bees
        each:
          - text: people would be happy if they shared one mind
            calling: a beekeeper turned prophet
            fall: Two queens were raised in one year, and the household tore itself in half.
          - text: the dead come back as bees, and should be housed
            calling: a mead brewer
            fall: Nobody told the bees of the founder's death, and they took it badly.
          - text: a hive is the only just kingdom
            calling: a drillmaster
            fall: In the first hard autumn the workers put all the idlers out to freeze, and then each other.
      - when: mirrors
        each:
          - text: our reflections are the real people
            calling: a mirror-maker
            fall: One midsummer the reflections changed places with their owners and walked away.
          - text: age could be left behind in the glass
            calling: a faded beauty
            fall: A maid dropped the great mirror, and sixty years came out of it for everyone.
          - text: the lost live on behind the glass, and can be fetched
            calling: a twin in mourning
            fall: What was fetched had its heart on the wrong side, and sent for its friends.
      - when: flood
        each:
          - text: a second flood was coming to drown the world
            calling: a shipwright
            fall: They shut themselves in to wait for it, and the stores ran out first.
          - text: the sea wants its land back, and can be bought off
            calling: a ferryman
            fall: One payment was late, and the tide came forty miles inland to collect.
          - text: only those who had practised drowning would be spared
            calling: a rainmaker
            fall: The last rehearsal went too well.
      - when: forge
        each:
          - text: a perfect blade could cut a person free of fate
            calling: an armourer
            fall: The blade was finished, and its first stroke cut every oath that held the place together.
          - text: people can be tempered like steel, by fire and cold water
            calling: a farrier
            fall: The first to survive the tempering was very hard, and very angry.
          - text: a sword could be made that would win without a hand to hold it
            calling: a beaten general
            fall: The sword was made, and could not be told that the war was over.
      - when: serpents
        each:
          - text: old age can be shed like a skin
            calling: a snake-charmer
            fall: The rite worked, but what crawled out of the skins did not know its own kin.
          - text: a little more venom each day would end in living for ever
            calling: a poison taster
            fall: The supply failed for a week, and none of them could live without it.
          - text: the world is an egg, and somebody must keep it warm
            calling: a midwife
            fall: A small part of the world hatched.
      - when: frost
        each:
          - text: the dying could be kept cold until a cure was found
            calling: an ice merchant
            fall: The keepers lay down one by one to wait, until none was left to wake them.
          - text: winter is an animal, and could be caged
            calling: a mountain guide
            fall: There were three years of summer, and then the cage door was left ajar.
          - text: one perfect day could be frozen and kept
            calling: a widowed duke
            fall: The day froze with all the guests still in it.
      - when: law
        each:
          - text: every wrong ever done could be tried and paid for
            calling: a hanging judge
            fall: The court ran out of strangers, and convicted its own officers down to the last usher.
          - text: death is unlawful, never having been properly proclaimed
            calling: a notary
            fall: Death answered the summons, won the case and was awarded costs.
          - text: with enough rules nobody could ever do wrong
            calling: a pardoned thief
            fall: The ten-thousandth rule forbade eating, and was obeyed.
      - when: masks
        each:
          - text: whoever wears a god's face long enough becomes that god
            calling: an actor
            fall: At the last performance nobody could get the masks off.
          - text: guilt sticks to the face, and can be taken off with it
            calling: an executioner
            fall: The cast-off faces met in the store room and agreed on a verdict.
          - text: nobody is anybody until given a part
            calling: a king's double
            fall: The list of parts was lost, and nobody could remember who was only playing the murderer.
      - when: roots
        each:
          - text: a cutting from the first tree would bring back paradise
            calling: a royal gardener
            fall: The cutting took, and needed more feeding than rain could give.
          - text: every felled tree must be repaid with a person planted
            calling: a charcoal burner
            fall: The debt was worked out in full, and there were not enough strangers.
          - text: people who took root would never hunger or go to war
            calling: a herbalist
            fall: They took root, and then came a dry summer.
      - when: clocks
        each:
          - text: wasted hours can be collected and spent again
            calling: a clockmaker
            fall: The store of hours burst, and everyone near it aged ninety years before supper.
          - text: tomorrow need never come, if the clocks are well managed
            calling: a condemned prisoner
            fall: Eleven years of tomorrows arrived on one morning.
          - text: there is a thirteenth hour, in which nothing counts
            calling: a night watchman
            fall: They all went into the extra hour, and the clock stopped behind them.
      - when: ravens
        each:
          - text: birds carry off everything said aloud
            calling: a spymaster
            fall: Every secret in the collection was told in one night, and the injured parties came with torches.
          - text: ravens learn all that was known by those they eat
            calling: a gallows keeper
            fall: The birds grew wise enough to see who should be next.
          - text: a secret weighs something, and a person with none could fly
            calling: a court gossip
            fall: They confessed everything on the roof, and stepped off together.
      - when: horses
        each:
          - text: the dead must ride, or be left behind
            calling: a horse lord
            fall: The herd was killed for a funeral, and the mourners were found trampled behind barred doors.
          - text: a fast enough horse could outrun bad news
            calling: a royal courier
            fall: The horse was bred and ridden, and all the news caught up at once.
          - text: horses are the true nobility, and people their servants
            calling: a stable hand
            fall: The horses proved to be very bad masters.
      - when: dreams
        each:
          - text: all sleepers visit one country, which could be mapped and taxed
            calling: a physician
            fall: That country sent collectors of its own.
          - text: the sleep of the poor could be bought and stored
            calling: a sleepless queen
            fall: The cellar of sleep leaked, and nobody woke to mend it.
          - text: the world is one child's dream, and the child must not be woken
            calling: a poppy grower
            fall: Somebody dropped a tray.
      - when: looms
        each:
          - text: each life is a thread that can be spliced to another
            calling: a weaver
            fall: An apprentice cut one knot, and four hundred people died in the same breath.
          - text: whatever is woven in a tapestry must come to pass
            calling: a sailmaker
            fall: Moths got into the picture of the household.
          - text: nobody can die until their shroud is finished
            calling: a shroud-stitcher
            fall: A helpful guest sat up one night and finished all the shrouds.
      - when: feasts
        each:
          - text: the virtues of any creature pass to whoever eats it
            calling: a royal cook
            fall: They served something that was not yet dead, and it finished the meal from within.
          - text: one meal, if never finished, would keep hunger out of the world
            calling: a famine orphan
            fall: In the ninth year of the meal, somebody said grace and cleared the plates.
          - text: the gods would come down for a good enough dinner
            calling: an innkeeper
            fall: The gods came, and were not satisfied with what was on the table.
      - when: coins
        each:
          - text: death is a creditor, and will take cash
            calling: a master of the mint
            fall: The payment was found to be clipped.
          - text: everything has a price, and the sun's could be raised
            calling: a tax farmer
            fall: The sum was raised, and the partners killed each other over the change.
          - text: years of life can be pledged and lent at interest
            calling: a pawnbroker
            fall: There was a run on the bank.
      - when: lamps
        each:
          - text: shadows are parasites, and can be starved
            calling: a lighthouse keeper
            fall: The oil ran out after eleven years, and the shadows were very hungry.
          - text: night is a disease, and can be cured one room at a time
            calling: a chandler
            fall: Nobody slept for a year, and then somebody knocked over a lamp.
          - text: a piece of noon could be bred from, like a ram
            calling: a pit-boy grown rich
            fall: The light bred, and left nothing of them but outlines on the walls.
      - when: maps
        each:
          - text: whatever is changed on a true map changes on the ground
            calling: a mapmaker
            fall: A clerk spilled wine on the sheet that showed the living quarters.
          - text: a spare county lies folded between two others
            calling: a boundary surveyor
            fall: The fold was opened, and shut again on the first settlers.
          - text: any door can be made to open on home
            calling: an exile
            fall: Every door was made to open on home, where the founder was still wanted for treason.
      - when: glass
        each:
          - text: a last breath, if bottled, keeps the person
            calling: a glassblower
            fall: A shelf gave way, and three hundred ancestors fought over a dozen bodies.
          - text: people made of glass could hide nothing
            calling: a betrayed spouse
            fall: The change was almost complete when the choir reached its top note.
          - text: a strong enough lens would show who moves us about
            calling: a lens grinder
            fall: They saw who it was, and were seen.
      - when: ink
        each:
          - text: nothing has happened until it is written down
            calling: a copyist
            fall: The day book was dropped in the fire, and forty years were undone, births and all.
          - text: every possible book could be written out, and the true one found
            calling: a chronicler
            fall: They found the page that told how they would die, and it was the same afternoon.
          - text: the gods keep a register, and entries can be altered
            calling: a forger
            fall: The alterations were noticed at the next audit.
      - when: keys
        each:
          - text: one key could be cut to open everything
            calling: a locksmith
            fall: The key was turned once, and everything opened, down to old wounds.
          - text: misfortune could be locked out for good
            calling: a gaoler
            fall: Misfortune turned out to have been inside when the door was shut.
          - text: heaven has a back door, and a poor lock
            calling: a housebreaker
            fall: The door was opened, and those behind it had been waiting to get out.
      - when: moon
        each:
          - text: the moon can be netted from still water
            calling: an eel fisher
            fall: They landed something round and white, and it had a mouth.
          - text: the mad are natives of the moon, and should be sent home
            calling: a madhouse keeper
            fall: At the full moon the patients left, and took the warders for luggage.
          - text: the moon is being clipped by thieves, and must be mended monthly
            calling: a silversmith
            fall: The silver ran out, and the menders were used instead.
      - when: bones
        each:
          - text: the first giant could be put together again from everyone's bones
            calling: a bonesetter
            fall: The giant was finished but for a few pieces, and took those from the nearest people.
          - text: each of us has one holy bone, if it could only be found
            calling: a relic seller
            fall: The search was thorough.
          - text: the skeleton is a prisoner, and deserves its freedom
            calling: a tooth-drawer
            fall: The skeletons were freed, and showed no gratitude.
      - when: wind
        each:
          - text: the winds can be penned and hired out
            calling: a miller
            fall: The north wind got loose indoors.
          - text: there is only so much air, and it should be saved
            calling: a becalmed captain
            fall: The seals were perfect.
          - text: a house with enough sails could leave the earth
            calling: a kite maker
            fall: Only the roof and the people left.
      - when: dolls
        each:
          - text: everyone is worked by strings, which can be climbed
            calling: a puppeteer
            fall: They climbed the strings, and were put away in a box.
          - text: a doll loved hard enough becomes a child
            calling: a toymaker
            fall: The dolls became children, and treated people as they had been treated.
          - text: a doll can suffer in its owner's place
            calling: a royal nurse
            fall: After thirty years the dolls gave it all back.
      - when: vinegar
        each:
          - text: all sickness could be lured into one body and walled up
            calling: a plague doctor
            fall: The body dug itself out.
          - text: death is only dirt, and can be washed off
            calling: a laundress
            fall: They scrubbed until there was nothing left to wash.
          - text: the whole world is infected, and must be kept in quarantine
            calling: a harbour master
            fall: The fortieth day came, and nobody would be first to open the door.
      - when: games
        each:
          - text: luck is a fluid, and can be pumped from other people
            calling: a gambler
            fall: The tank of bad luck, which nobody had thought about, overflowed.
          - text: wars could be settled on a board, with living pieces
            calling: a chess master
            fall: The pawns reached the far side, and all demanded crowns.
          - text: the gods cannot refuse a bet
            calling: a bankrupt heir
            fall: The whole household was staked on one throw, and has been collected.
      - when: silence
        each:
          - text: the gods speak very softly, and could be heard if all else stopped
            calling: a choirmaster
            fall: At last it was quiet enough, and all who heard lay down and died.
          - text: each person has only so many words before dying
            calling: a repentant gossip
            fall: A fire broke out, and nobody would spend a word on it.
          - text: every noise ever made is still about, and can be swept up
            calling: a siege engineer
            fall: The store of noises fell over.
      - when: spiders
        each:
          - text: a web wide enough would catch angels
            calling: a silk merchant
            fall: The web caught one, and its friends came.
          - text: whoever sits still at the centre rules everything
            calling: a royal matchmaker
            fall: The founder sat so still that the household was eaten before anyone thought to ask.
          - text: a bridge could be spun to the land of the dead
            calling: a rope dancer
            fall: The bridge held, and the traffic was all one way.
      - when: paint
        each:
          - text: a perfect likeness makes the sitter unnecessary
            calling: a portrait painter
            fall: The portraits were hung, and had the sitters put in the attic.
          - text: there is an eighth colour, which the gods keep for themselves
            calling: a dyer
            fall: The colour was mixed, and nobody who saw it would look at anything else, even food.
          - text: a better country could be painted, and moved into
            calling: a painter of stage scenery
            fall: They all moved in, and then the damp got at it.
      - when: echoes
        each:
          - text: stone remembers all that is said, and can be made to repeat it
            calling: a herald
            fall: The walls learned to talk, and gave orders in the founder's voice.
          - text: the echo is a person, and lonely
            calling: a shepherd
            fall: The echo was invited in, and soon nobody else had a voice.
          - text: a thing said often enough becomes true
            calling: an orator
            fall: Somebody stubbed a toe in the great chamber, and cursed them all.
      - when: hounds
        each:
          - text: death could be tracked to its den and killed
            calling: a master of hounds
            fall: The pack found the scent, and it led round in a ring to the huntsmen.
          - text: whoever wears a beast's hide inherits its lands
            calling: a poacher
            fall: The neighbours held a hunt, and did not recognise them.
          - text: loyalty could be bred into people in nine generations
            calling: a dog breeder
            fall: The founder died, and they all lay down on the grave and starved.
      - when: weights
        each:
          - text: the soul weighs an ounce, and more could be added
            calling: a corn weigher
            fall: They grew so great of soul that the floors gave way.
          - text: weight is a punishment, and can be passed to others
            calling: a porter
            fall: Those who had been given the weight all put it down at once.
          - text: the world is out of balance, and needs a counterweight just here
            calling: an assayer
            fall: The sum had a figure wrong.
      - when: wine
        each:
          - text: a whole year can be pressed, bottled and lived again
            calling: a vintner
            fall: They opened the plague year by mistake.
          - text: the morning after never comes to those who keep going
            calling: a disgraced abbot
            fall: The cellar ran dry in the twelfth year, and the morning came.
          - text: truth is in wine, and can be distilled out
            calling: a cupbearer
            fall: Everyone had one glass of the pure spirit, and said what they thought.
      - when: names
        each:
          - text: death calls people by name, and cannot take those who have none
            calling: a parish clerk
            fall: They gave up their names, and nobody could be called to dinner, or to the fire.
          - text: whoever learns a thing's first name owns it
            calling: a foundling
            fall: They learned the name of the hill, and it turned over to see who was calling.
          - text: great names can be taken from the dead and worn again
            calling: a genealogist
            fall: The owners came for them.
      - when: smoke
        each:
          - text: whatever is burnt arrives whole in the next world
            calling: a chimney sweep
            fall: They sent on the furniture, then the stores, and then followed.
          - text: anyone can rise from their ashes, with practice
            calling: a fire-eater
            fall: The ashes were swept into one heap by mistake, and rose as one.
          - text: the first fire is still alight somewhere, and all others are its children
            calling: a hearth priest
            fall: They found it and brought it home, and it wanted to see the family.
      - when: statues
        each:
          - text: there is somebody inside every stone, waiting to be let out
            calling: a sculptor
            fall: Those who were let out had been put there for good reason.
          - text: flesh is only a soft first draft
            calling: a quarry owner
            fall: The fair copies were made, and the drafts thrown away.
          - text: nobody dies while a statue of them stands
            calling: a vain captain
            fall: It proved true, and they are in the statues yet, unable to say so.
