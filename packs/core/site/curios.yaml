tables:
  # Something to meddle with: what is seen, and what it does.
  site.curio:
    title: Things to meddle with
    rows:
      - text: A stone head with an open mouth and a worn tongue.
        works: Fed a coin, it answers one question a day about this place, truly but rudely.
        has: statue
      - text: A basin of black water that shows no reflection.
        works: A drop of blood makes it show the main hoard and its guard for a minute.
        has: urn
      - text: Three clay jars, sealed, one humming.
        works: That one holds a wind that slams every door here and puts out all flames; the others hold honey.
        has: urn*3
      - text: A chalk circle with one gap, and the chalk beside it.
        works: Closed, it keeps out every denizen until dawn. It works once.
        has: circle
      - text: A sword hilt juts from a block.
        works: It comes out easily, and has no blade; the block screams for a turn (check for wanderers).
        has: pedestal
      - text: A set of scales with a feather in one pan.
        works: Outweighed by a gift of 10 gp or more, it grants one reroll today. Robbing the pan costs one.
        has: pedestal
      - text: A skeleton sits over a board game, one move from losing.
        works: Make that move and it sighs and crumbles; play for it and it taps the way to {$prize}.
        has: bones
      - text: A rope hangs from a hole, labelled “Do not”.
        works: A pull drops {2d6} lb of flour, which shows up tracks and unseen things.
      - text: A brazier of green coals that give no heat.
        works: A torch lit here burns for six hours, and gutters within 10 ft of a secret door.
        has: brazier
      - text: A chair with a deep, inviting cushion.
        works: A sitter sleeps for a turn, heals 1d6, and talks aloud of their worst deed. Once each.
        has: throne
      - text: A speaking tube, plugged with a rag.
        works: It runs to {$prize}, and carries sound both ways.
      - text: A clay model of this place, much handled.
        works: It shows the rooms of this sheet, but no secret ones. Breaking a room brings down plaster in the real one (1d6).
        has: table
      - text: A caged cricket of brass, wound down.
        works: Wound, it chirps for an hour, and stops when anything living comes within 30 ft.
        has: pedestal
      - text: An idol with cupped hands, sticky with wine.
        works: A drink poured in makes the giver fearless for a day, and unable to retreat.
        has: statue
      - text: A handprint sunk in the wall, ringed with soot.
        works: A hand put in is held for a turn and comes out able to light tinder by touch, for a week.
      - text: A lump of amber as big as a barrel, with a figure inside.
        works: An hour's melting frees a page of {@founder}, who knows the old layout and nothing since.
        has: boulder
      - text: A book on a stand, open at a list of visitors.
        works: The party is already entered, with times of leaving for all but one. Striking out a name hides that person from the next wanderers.
        has: lectern
      - text: A ring of mushrooms around a silver spoon.
        works: Whoever steps in shrinks to a foot tall for {1d4+1} turns. The spoon is tin.
        has: mushrooms*2
      - text: A drum of grey hide, too big to move.
        works: One beat brings the nearest denizens at a run, leaving their room empty for two turns.
        has: cask
      - text: A lever in a slot marked with a sun and a moon.
        works: Moon puts out every flame on this sheet; sun relights them, and every dead torch too.
      - text: A bottle on a plinth, with a tiny storm in it.
        works: Thrown, it does 2d6 within 10 ft and soaks everything. It bursts if its bearer falls.
        has: pedestal
      - text: A row of five stone frogs, one with its mouth shut.
        works: Prised open, it spits a pebble that sweetens any water, then croaks for an hour.
        has: statue
      - text: A painted dog on the wall, with a real bowl.
        works: Fed, it follows along the walls for a day and bristles at ambushes.
      - text: A heap of keys, none of them to anything here.
        works: "Under it is a note: “Made you look.” Searching takes a turn and is loud."
        has: rubble
      - text: A candle burning with no wax used.
        works: It lasts for ever while nobody in its light tells a lie.
        has: pedestal
      - text: An iron box with a slot, marked “For the poor”.
        works: It is empty. Any gift is found tenfold in the giver's boot on the day that they are penniless.
        has: chest
      - text: A skull on a shelf, with a cork in its ear.
        works: Uncorked, it gives a steward's advice, {2d6*20} years out of date but right about traps half the time.
        has: shelves
      - text: A swing hangs from the roof, still moving.
        works: A push earns a child's giggle, and a cold hand that tugs the pusher back from the next trap.
      - text: A pair of iron boots, bolted down.
        works: Whoever stands in them sees through the eyes of the nearest denizen, who feels watched.
        has: armour
      - text: A crack stuffed with folded prayers.
        works: All ask for the same person's recovery. Adding one cures a fever or poison, once.
      - text: A stone cup that is always full.
        works: The first draught heals 1d6; the second turns the tongue black; the third does 2d6.
        has: pedestal
      - text: A suit of armour, holding out its hand.
        works: Shaken, it follows and carries baggage as far as the way out. Ignored, it trips the last to pass.
        has: armour
      - text: A wheel on the wall, painted with six beasts.
        works: Spun, it gives the spinner the voice of one for an hour; animals stop to listen.
      - text: A tapestry of this very room, with one more figure.
        works: The figure points towards {$prize}. If the cloth is cut, it is in the next room as a shadow, sulking.
        has: rug
      - text: A nest of rags holds one warm, speckled egg.
        works: Carried next to the skin, it hatches in {1d4+1} days into a loyal, noisy lizard that eats locks' grease.
        has: nest
      - text: A pillar of stacked pebbles reaches the roof.
        works: It really is holding it up. Pulling one drops the roof in two rounds (3d6) and blocks the room.
        has: column
      - when: bells
        weight: 12
        each:
          - text: A handbell stands mouth down in a ring of clean floor.
            works: While it hums (three rounds), nobody in earshot can die. It cracks on a 1 in 6 each use.
            has: pedestal
      - when: salt
        weight: 12
        each:
          - text: A trough of fine salt with a body-shaped hollow.
            works: An hour buried in it lifts a curse or hides one from scrying for a month, at 1d6 damage from thirst.
            has: coffin
      - when: stars
        weight: 12
        each:
          - text: A fist of black iron hangs in mid-air.
            works: It stays wherever it is let go, and bears 200 lb. Under open sky it goes home.
            has: pedestal
      - when: bees
        weight: 12
        each:
          - text: A jar of grey jelly with several spoons.
            works: All who eat share thoughts for an hour, and share all damage equally.
            has: urn
      - when: mirrors
        weight: 12
        each:
          - text: A tall mirror in which your reflections arrive late.
            works: They mime answers truthfully. One offers a hand; whoever takes it is left-handed ever after, and the reflection looks relieved.
            has: wardrobe
      - when: flood
        weight: 12
        each:
          - text: A great bronze plug in the floor, on a chain.
            works: Pulled, it floods this room to the waist in a turn with sea water and herring.
            has: well
      - when: forge
        weight: 12
        each:
          - text: A whetstone turns slowly by itself.
            works: A blade ground here does +2 damage for a day, and its owner forgets one promise.
            has: anvil
      - when: serpents
        weight: 12
        each:
          - text: A stone hoop, just too narrow, greasy inside.
            works: Squeezing through strips off a skin with all its scars and 1d6 years. Save, or forget a friend's face.
            has: statue
      - when: frost
        weight: 12
        each:
          - text: A sleeper in clear ice, labelled “toothache”.
            works: Thawed, she is the founder's locksmith, and opens any lock here for whoever draws the tooth.
            has: coffin
      - when: law
        weight: 12
        each:
          - text: A witness box with a brass rail.
            works: Nobody gripping the rail can lie. A confession is fined aloud; until paid, the debtor's boots squeak.
            has: lectern
      - when: masks
        weight: 12
        each:
          - text: A gilt mask of a god of doors, on a stand.
            works: The wearer opens any lock at a word. After each use, save or it will not come off.
            has: pedestal
      - when: roots
        weight: 12
        each:
          - text: One red fruit hangs from a root.
            works: It heals all wounds. A month later the eater puts out a leaf.
            has: bush
      - when: clocks
        weight: 12
        each:
          - text: A jar labelled “ten minutes, unused”.
            works: Opened, it gives the opener a turn while all else stands still; nothing can be harmed in it.
            has: shelves
      - when: ravens
        weight: 12
        each:
          - text: An ancient raven on a chain.
            works: It trades secret for secret, knows all that is said here, and repeats the party's to the next comer.
            has: cage
      - when: horses
        weight: 12
        each:
          - text: A saddle rests on empty air, at the height of a horse.
            works: Something unseen bears a rider anywhere here at a gallop, once, then wants an apple or bites (1d8).
      - when: dreams
        weight: 12
        each:
          - text: A bed with a toll box at its head.
            works: A sleeper who pays 1 gp walks unseen through three rooms. One who does not wakes without their shoes.
            has: bed
      - when: looms
        weight: 12
        each:
          - text: A small loom, with a thread for each of the party.
            works: Two who knot theirs may pass wounds between them until it is unpicked. A cut thread does 3d6.
            has: workbench
      - when: feasts
        weight: 12
        each:
          - text: A pot simmers with no fire.
            works: Any creature's flesh stewed here lends one of its powers for an hour, and its appetite for a day.
            has: cauldron
      - when: coins
        weight: 12
        each:
          - text: A slot in the wall under the words “Pay here”.
            works: Each 100 gp buys a receipt, good for +1 on one save against death. False coin costs 1d6 hit points.
      - when: lamps
        weight: 12
        each:
          - text: A white cell lined with lenses, and one lamp.
            works: Lit, it burns off the shadow of anyone inside, who is then hard to spot and always cold. The shadow follows, resentful.
            has: brazier
      - when: maps
        weight: 12
        each:
          - text: A plan of this sheet is pinned out, with a wet pen by it.
            works: A door drawn on it is real for a turn. The pen has ink for two.
            has: desk
      - when: glass
        weight: 12
        each:
          - text: A misted flask, labelled “Grandmother, do not shake”.
            works: Whoever breathes it speaks as she did for a turn, and names one trap or secret way.
            has: pedestal
      - when: ink
        weight: 12
        each:
          - text: A ledger lies open, with the last line blank.
            works: One small event of the past hour, written here, happened that way. The writer forgets how to read for a day.
            has: lectern
      - when: keys
        weight: 12
        each:
          - text: A key as long as an arm stands in a keyhole in the floor.
            works: Turned left, it opens every lock on this sheet for a turn; turned right, it locks every door for one.
      - when: moon
        weight: 12
        each:
          - text: A covered pail, with light leaking from under the lid.
            works: It holds one night of full moonlight, which shows hidden doors and true shapes. It slops if the bearer runs.
            has: urn
      - when: bones
        weight: 12
        each:
          - text: A skeleton hand on a cushion, tapping one finger.
            works: It obeys whoever shakes it, fetching and lifting latches. It wants a whole arm, and measures sleepers.
            has: pedestal
      - when: wind
        weight: 12
        each:
          - text: A cord with three knots hums on a hook.
            works: Untied in turn, they loose a breeze, a gale that fells all in a room, and a storm that does 3d6 to everyone.
      - when: dolls
        weight: 12
        each:
          - text: A rag doll with no face, and a needle stuck in it.
            works: Sewn with someone's hair, it takes their next wound. If it is ever burnt, they take the wound twice.
      - when: vinegar
        weight: 12
        each:
          - text: A wax figure, covered in painted spots.
            works: A touch passes any sickness or poison into it. On a 1 in 6 it is full, and passes one back.
            has: statue
      - when: games
        weight: 12
        each:
          - text: A cup and two dice, under the words “One throw each”.
            works: On 8 or more, the thrower may reroll any one roll today. On 5 or less, the GM may.
            has: pedestal
      - when: silence
        weight: 12
        each:
          - text: A jar sealed with felt, which trembles.
            works: It holds a scream. Broken, it stuns all within 20 ft for a round, and brings every wanderer.
            has: urn
      - when: spiders
        weight: 12
        each:
          - text: A single thread, taut, at the height of a hand.
            works: Whoever holds it feels where everything on this sheet is moving. Everything feels them too.
            has: web
      - when: paint
        weight: 12
        each:
          - text: A painting of an orchard, with a real ladder leaning into it.
            works: One person at a time can rest there, and eat. Each hour, save or come out flat until dawn.
      - when: echoes
        weight: 12
        each:
          - text: A hole in the wall, worn by lips and ears.
            works: It repeats the last thing that was said in {$prize}, and carries the listener's next words there.
      - when: hounds
        weight: 12
        each:
          - text: A stone hound with a wet nose.
            works: Given a thing to smell, it points to the owner for a day, and bays when they are within three rooms.
            has: statue
      - when: weights
        weight: 12
        each:
          - text: A small brass weight, marked “Yours”.
            works: Whoever sets it down weighs nothing until it is picked up, or a turn ends. It works three times.
            has: pedestal
      - when: wine
        weight: 12
        each:
          - text: A dusty bottle, labelled with yesterday's date.
            works: "Each of its three glasses puts the drinker back as they were a day ago: wounds, spells and memory."
            has: cask
      - when: names
        weight: 12
        each:
          - text: A blank brass plate and a graver.
            works: Whoever cuts a denizen's name here is taken for that one for an hour, and loses their own for a day.
            has: workbench
      - when: smoke
        weight: 12
        each:
          - text: A brazier with one red coal, and a sieve.
            works: "Ashes sifted over it become what they were for a turn: a letter, a key or a witness."
            has: brazier
      - when: statues
        weight: 12
        each:
          - text: A statue with one living eye.
            works: It blinks once for yes and twice for no, and has watched this room for centuries. It wants to be broken.
            has: statue

  # Someone to talk to, who is no denizen.
  site.guest:
    title: People met in a site
    rows:
      - text: "{$guest}, a surveyor, sits on a pack with a broken ankle."
        works: Trades a true sketch of this sheet, less its secrets, for a carry out.
      - text: "{$guest}, a rival treasure seeker, is eating lunch."
        works: Knows that the hoard is in {$prize}; offers halves, and means to take all.
      - text: "{$guest}, a pedlar, has laid out wares on a blanket."
        works: Sells oil, rope and food at triple price, and tells the denizens who bought what.
      - text: "{$guest}, a runaway captive, hides here badly."
        works: Can give the denizens' numbers and habits; a family in town will pay {2d6*10} gp.
      - text: "{$guest}, a pilgrim, is copying inscriptions."
        works: Knows the founder's whole story, and walks into danger while telling it.
      - text: The ghost of {$guest}, a mason, is checking the work.
        works: Points out one secret door to anyone who praises the stonework.
      - text: "{$guest}, last of a hired company, guards four packs."
        works: Will not believe that the others are dead. Joins anyone who offers to look (HD 2, as a guard).
      - text: "{$guest}, a tax assessor, is valuing the fittings."
        works: Has come through unharmed by sheer manner, and demands a tenth of all finds, with a receipt.
      - text: "{$guest} hangs in a net, and has for two days."
        works: A thief, who knows the tell of every trap on this sheet and sells them one at a time.
      - text: "{$guest}, a herbalist, is scraping mould into jars."
        works: Heals 1d6 each for an escort, and knows what the denizens eat.
      - text: "{$guest} leans out of the solid wall, from the waist up."
        works: Walled up by {@founder}, and not aware of having died. Tells the way to {$prize} in return for news.
      - text: "{$guest}, a young noble, is here on a dare."
        works: Has a fine sword, no lamp oil and no sense. Worth {2d6*20} gp returned whole.
      - text: "{$guest}, a rat-catcher, is emptying traps into a sack."
        works: The denizens let the trade pass. Lends a spare sack and hat for 5 gp, which fools them once.
      - text: "{$guest}, a bailiff, is chalking numbers on things."
        works: Is seizing it all for a debt of the founder's. Swears in helpers, who may lawfully keep a fifth.
      - text: "{$guest}, a sleepwalker, stands here in a nightshirt."
        works: Walks to {$prize} by the safest way if followed quietly, and screams if woken.
      - text: "{$guest}, a bard, is trying rhymes for “doom”."
        works: Tags along and sings at the worst moment, once. Afterwards the party is known in every inn.
      - text: "{$guest}, a deserter, is asleep under a stolen banner."
        works: Knows what the denizens do at an alarm, and tells it for a change of clothes.
      - text: "{$guest}, a cook, is gathering something off the wall."
        works: Was carried off to feed the denizens. Will drug their next meal, if taken home afterwards.
      - text: "{$guest}, a child of nine, is playing shop."
        works: Comes in daily by a hole too small for adults. Sells one key or password for a sweet.
      - text: "{$guest}, a duellist, is pacing out the floor."
        works: Has waited two days for an opponent. Fights anyone to first blood (HD 3), and serves the winner for a day.
      - text: "{$guest}, a locksmith, is sorting bent picks."
        works: Hired by a band that has since run. Opens one lock in a turn, for 10 gp and a walk to the door.
      - text: "{$guest}, a priest, is sprinkling the corners."
        works: Has the wrong site, and will not hear of it. Has {1d4+1} flasks of holy water, and gives one to a good listener.
      - text: "{$guest}, a mourner, sits by a small heap of stones."
        works: Lost a brother to a trap on this sheet, and shows anyone how it works.
      - text: "{$guest}, a forger, is making the walls look older."
        works: Is planting a false inscription for a buyer, and pays {2d6} gp a head for silence.
      - text: "{$guest}, a goatherd, is calling softly."
        works: The goat is in {$prize}, unharmed, and has a loud bell. It follows anyone with salt.
      - text: "{$guest}, a fugitive, is filing at a leg iron."
        works: Is worth {2d6*10} gp to the sheriff and is guilty, but carries loads and never runs from a fight.
      - text: "{$guest}, an heir of the founder, is measuring for curtains."
        works: Has good title, and signs over the contents to whoever clears the place.
      - text: "{$guest}, a courier, is turning a map round and round."
        works: Has a parcel for {$chief}; whoever carries it is let through once. It holds an insult.
      - text: "{$guest}, a hermit, sits facing the wall."
        works: "Has been ignored by the denizens for years. Shares the cell: a night's rest here is never disturbed."
      - text: "{$guest}, a gambler, is dealing cards onto a shield."
        works: Stakes a healing draught (2d6) against 20 gp. Cheats, and hands it over if caught.
      - text: "{$guest}, a painter, is sketching by one candle."
        works: Has drawn every sort of denizen from life, and pays 30 gp to be got within sight of {$chief}.
      - text: "{$guest}, a miner, is tapping the roof with a pole."
        works: Can bring down any one doorway in a turn, and is longing to be asked.
      - text: "{$guest}, a spy, is pretending to be lost."
        works: Reports to {$chief} within the hour, and believes whatever the party lets slip.
      - text: "{$guest}, a surgeon, is laying out clean knives."
        works: Follows adventurers for the practice. Heals 1d8 a wound, or on a 1 does that much harm.

  # What a turn's search turns up in a room with no treasure.
  site.find:
    title: Small finds
    rows:
      - 50 ft of good rope
      - a flask of oil and a dry tinderbox
      - "{1d4+2} iron spikes and a mallet"
      - a crowbar
      - a stub of chalk and a ball of twine
      - a hand mirror on a stick
      - "{1d4+1} torches"
      - a pot of grease
      - a bag of {2d6*5} marbles
      - a skin of sour wine
      - a whistle that only animals hear
      - a fish hook and 30 ft of line
      - a set of lock picks with the best one missing
      - "{2d4} days of hard biscuit"
      - a sound shield under the dirt
      - a pouch of pepper
      - a roll of clean bandage
      - a pair of felt overshoes
      - a pot of glue
      - a folding 10 ft pole
      - "{2d6} arrows"
      - a loaded die
      - a badge of {$emblem}, which old guardians heed for one round
      - "a looter's note: “It is all in {$prize}. Going back for a cart.”"
      - a scrap of plan with a cross on {$prize}
      - a servant's letter home, doubting that {$belief}
      - "a warning scratched by a dying hand: “{$chief} is not to be bargained with twice”"
      - "a child's primer: the first lesson is that {$belief}"
      - an order signed by {@founder}, with the bearer's name left blank
      - a wage list, whose last line is in a shaking hand
      - a phial of antidote, good for one poison
      - a silver dagger, black with tarnish
      - a healing salve (1d6, {1d3+1} uses)
      - a nest of biting ants (1 damage, and armour must come off)
      - a bad-tempered scorpion (save or be sick for an hour)
      - a love token with two names, one of them known in the nearest village
      - a wax tablet listing the traps as “all mended”, with no word of where
      - a false beard
      - a holy symbol, bent double
      - a tooth as long as a hand, from nothing that lives here now
      - a grapnel with one bent fluke
      - a pair of spectacles that make small print plain
      - a lump of wax, bearing the print of a key
      - a sling and {2d4} lead shot, each marked “Take that”
      - a bag of flour, good for showing draughts and tracks
      - a hooded lantern with a cracked horn pane
      - a hand drill and a cork
      - a jar of leeches, alive
      - a cowbell stuffed with moss
      - a sandglass that runs for exactly one turn
      - a wedge and a short saw
      - a coil of wire and {1d4+1} little bells
      - a dry sponge and a flask of vinegar
      - a signal rocket, probably still good
      - a pair of thick gauntlets, scorched
      - a lodestone on a string
      - a smoked sausage as hard as a club
      - a pair of manacles, with the key
      - a blanket, with a live and friendly ferret in it
      - a resignation, addressed to {@founder} and never handed in
      - a tradesman's bill for carving {$emblem} 200 times
      - a pardon for any one crime, expired
      - a sprung rat trap, and a finger
      - a needle in the dust (1 damage, and a limp for a turn)
