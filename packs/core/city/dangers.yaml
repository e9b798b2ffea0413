# What a street really is, by its day T.
rules:
  city.foreigners.few: { dice: 2-5, rule: P1, about: Percentage of foreigners in a T-2 street }
  city.foreigners.many: { dice: 4-10, rule: P1, about: Percentage of foreigners in a T-3 lane }
  city.enclave: { chance: 1 in 4, rule: P1, about: Chance that a T-3 alley or court is an enclave }
  city.enclave.from-afar: { chance: 1 in 3, rule: P1, about: Chance that an enclave's people are rolled afresh and are not its quarter's usual foreigners, reason: Foreigners mostly settle near their own. }
  street.enclave-share:
    dice: 100-2d4
    max: 100
    rule: P1
    about: Percentage of foreigners in an enclave
    reason: The printed 100-2d8 misses the stated range of 92-98%.
  city.gang.leader-level: { dice: 7-10, rule: P1, about: Level of a gang's or cult's leader, reason: The leader must outrank the thieves of level 5-7 who serve. }
  city.waste.storage-chance: { chance: 1 in 2, rule: P1, about: Chance of dead storage in a T-6 street, reason: The game says "often". }
  city.waste.dweller-chance: { chance: 1 in 3, rule: P1, about: Chance that someone lives in a T-6 street, reason: The game says only that some may. }
  city.vermin.count: { dice: 3d6, rule: P1, about: Vermin in a T-6 or T-7 street, reason: The game says only that they are common. }
  city.haunt.least-hd: { number: 3, rule: P1, about: Least HD of what passes for human at T-7, reason: It should be feared. }
  city.haunt.lurker: { chance: 1 in 2, rule: P1, about: Chance of a lurking thing in a T-7 street, reason: The game says only that there may be one. }
  city.lair.hd: { dice: tension+1d3, rule: C13, about: Least HD of the creature in a lair, reason: A higher T has a mightier creature. }
  city.lair.followers: { dice: 2*tension, rule: P1, about: Total HD of its followers, reason: The game gives no number. }
  city.lair.denizens: { dice: 1d4, max: 9, rule: P1, about: Denizens digit of a lair's site, reason: A lair under one street holds few. }
  city.tells: { dice: 3, rule: C12, about: Tells in a street that looks milder than it is, reason: Three are enough to read out. }

tables:
  city.gang.sort:
    title: Who holds a T-5 area
    rule: P1
    reason: The game does not say which is likelier.
    dice: 1d4
    rows: [{ roll: 1-3, text: gang }, { roll: 4, text: cult }]
  city.waste.sort:
    title: What a T-6 street is
    rule: P1
    dice: 1d10
    rows: [{ roll: 1-8, text: dump }, { roll: 9-10, text: graveyard }]

  city.street.hook:
    title: Something to run in a street
    rows:
      - { when: t1 village, each: [The price of everything doubles at the sound of a strange accent., Nobody will give directions until they know why., Strangers are blamed for whatever is lost while they stay., Everyone is suddenly hard of hearing., Strangers are charged for water and watched while they drink it., Outsiders are told that the next village is much nicer.] }
      - { when: t2 village, each: [The watchman fines people for the state of their hedges., The watchman impounds any untied animal and eats the slow ones., The watchman reads everyone's letters and corrects them., The watchman takes one egg in ten for protection from foxes., The watchman has built new stocks and is longing to try them., The watchman rings curfew whenever tired., The watchman owes money all round and arrests those who mention it.] }
      - when: t1 town
        each:
          - Outsiders are served last, and charged for the wait.
          - Locals give strangers wrong directions as a point of pride.
          - Anyone armed is asked to name a householder who will vouch for them.
          - Doorkeepers send travellers round to the back, where nobody answers.
          - A resident reports every stranger to the watch, with sketches.
          - Foreign coin is bitten, sniffed and refused.
          - Sitting down is an offence for anyone who pays no rates.
          - Children mimic the party's accent, and their parents correct the mimicry.
          - Muddy boots draw a fine of {1d4+1} sp, collected with relish.
          - People talk about outsiders, in front of them, as if they were cattle.
          - Shops discover that they are closed when a stranger reaches the counter.
          - A residents' committee will call on anyone who is seen here twice.
          - Whatever a stranger touches is wiped, at once and in full view.
          - Outsiders are taken for servants, and handed things to carry.
          - Nobody will speak to a person who has not been introduced.
          - Prices are not shown, and asking is taken as proof of poverty.
          - A hostess wants one real adventurer for her table, to be laughed at.
          - Dogs here are trained to bark at patched clothes.
      - when: t2 town
        each:
          - The watch fines a different trader each day for the same loose cobble.
          - A watchman sells "permits" for carrying a sword, at {1d6+1} sp.
          - The watch searches every basket for a stolen goose, lost a year ago.
          - Residents would pay {2d4*5} gp to have one watchman moved elsewhere.
          - The watch takes a drink at each door, and is quarrelsome by the last.
          - An old curfew is enforced here, against those who look able to pay.
          - The watch is pressing idlers into a day's ditch-digging.
          - A householder has a ledger of every bribe, and wants a safe place for it.
          - The watch has a description of a thief that fits nearly anyone.
          - Carts are impounded for standing still, and sold back at dusk.
          - A new recruit refuses bribes, and nobody knows what to do.
          - Foreigners must show their lodging tokens at both ends of the street.
          - The watch sells seized goods from its own back door, to their owners first.
          - Shutters must be a colour that only the sergeant's brother sells.
          - The watch arrests the same meek lodger whenever it is short of its tally.
          - Two patrols each collect the same fee, and each calls the other's receipt forged.
          - The watch is counting hearths for a tax, and neighbours are hiding a chimney.
          - Any gathering of five is a riot, so families go out in shifts.
          - A watchman is courting a cook here, and arrests his rivals.
          - The watch has lost a prisoner, and wants another of about the same size.
          - Dogs are seized as strays from their own doorsteps, at {1d4+1} sp to redeem.
          - Traders have clubbed together for a lawyer, and need the money carried past the watch.
      - { when: t1 town, pattern: true, weight: 8, text: '{people.name}, a {magistrate''s widow|retired envoy|guild treasurer|landlord|temple warden|judge}, {city.part.snub}.' }
      - { when: t2 town, pattern: true, weight: 12, text: 'Sergeant {people.family} {fines|searches|lodges free with|has jailed|is blackmailing|takes a cut from} a {city.trade} here, and {city.part.twist}.' }
      - { when: t4 town, pattern: true, weight: 18, text: '{people.name} {city.part.racket}, and {city.part.twist}.' }
      - { when: t5, pattern: true, weight: 8, text: '{people.name} {city.part.post} here, and {city.part.twist}.' }
      - when: t4 town
        each:
          - A girl cries over a dropped jug; her brothers rob whoever bends to help.
          - Stolen horses go in at one door brown and come out black.
          - A school for cutpurses practises on a coat sewn with bells.
          - Washing stolen across town is sold here, still damp.
          - A coiner pays children {1d4} cp for each bad coin passed.
          - Hooks on poles lift hats and packs from an upper window.
          - A friendly drunk knows a short cut. It has {1d4+2} friends in it.
          - A surgeon stitches knife wounds, and sells the patients' names.
          - Witnesses can be hired here, at {1d6+1} sp an oath.
          - Laid-off porters take a toll, and are ashamed of it.
          - A lodging house has a bed that tips into the cellar.
          - Two families have been avenging the same dog for {1d6+2} years.
          - A locksmith's widow rents out keys by the night.
          - Corpses are bought at a side door, and nobody asks how fresh.
          - A runaway heir is living here, and being bled by new friends.
          - Lead from the temple roofs is melted in a back kitchen.
          - A false watchman arrests strangers and takes bail on the spot.
          - Burglars use the roofs as a road; a plank is drawn in by day.
          - Evicted tenants are planning to burn the landlord's house, and need a lookout.
          - A moneylender takes boots as a pledge, while they are being worn.
          - Pedigree dogs are held to ransom in a shed.
          - A forger of seals is going blind, and has started making mistakes.
          - Someone drops a gilt ring, "finds" it, and offers to go halves.
          - A bailiff came to serve a writ {1d4+1} days ago. His hat is for sale.
          - { topic: vice, each: [Dogs fight in a cellar; the favourite is drugged tonight., Free gin is poured for strangers. They wake up enlisted.] }
      - when: t5 gang
        each:
          - The week's takings are counted here, behind a door with {1d3+1} bars.
          - A merchant's child is held in an attic, and has begun giving orders.
          - Recruits must rob the next stranger through, to be let in.
          - The leader's mother lives here, and knows nothing.
          - Crossbows are stored under a sickbed.
          - A lieutenant here is skimming, and needs someone to blame.
          - A tunnel is being dug from a cellar; the spoil goes out in flower pots.
          - A watch sergeant calls each week, and leaves heavier.
          - Members hide here until the hue and cry dies; {1d4+1} are in and bored.
          - Disputes are tried here at a kitchen table, more fairly than in the courts.
          - One household has stopped paying, and has until tomorrow.
          - Stolen plate lies at the bottom of a rain butt.
          - { topic: torture, text: Debtors are hung by the wrists in a smokehouse until their families pay. }
      - when: t5 cult
        each:
          - Every household has given one child to be taught.
          - A cellar has been dug into a chapel, and is still going down.
          - Soup is free here. Those who take it thrice do not go home.
          - A doubter is walled up, and fed through a gap.
          - Robes are sewn here, in a size that fits nothing human.
          - The residents all wake at the same hour and face the same way.
          - A person of rank comes masked to the rites, but always in the same shoes.
          - A stranger is wanted for the next new moon, and any will do.
      - when: t4 village
        each:
          - A pothole is kept deep, and a family lives on mending the axles.
          - Travellers' horses stray in the night, and are found for {1d4+1} gp.
          - Stolen sheep are sheared, marked afresh and sold back to their owners.
          - Poachers share out here, and one has taken something that is not a deer.
          - A guide offers a short cut, on which {1d4+1} cousins are waiting.
          - A pedlar went in to supper last month. The household has a great many ribbons.
          - Two families have burned each other's ricks for {1d6+2} years, and both are hiring.
          - A deserter hides in a loft, and robs for those who feed him.
          - A lame cow is pushed in front of strangers' carts, and paid for each time.
          - The miller's second set of weights is kept here, by someone who wants more for it.

  city.part.racket:
    title: Petty rackets
    rows: [sells the same room to three lodgers a night, strips drunks and sells them their own clothes, hires out babies to beggars, files the marks off stolen tools, trains a monkey to open windows, sells maps to a hoard that is an ambush, waters the milk with worse than water, cuts the hair off sleepers, takes a fee for not starting fires, passes off cat as hare, writes begging letters from the dead, steals doors, sells places in a queue for nothing, lames horses and buys them cheap, collects for a burned orphanage that never stood, makes saints' bones out of mutton, lets out knives by the hour, robs the washing lines to order, sweats gold coins in a leather bag, sells alibis, finds lost children a little too quickly, digs up what was buried with the rich, carries luggage and keeps going, rents a window that overlooks a strongroom]
  city.part.post:
    title: Posts in a gang or cult
    rows: [keeps their accounts, guards their prisoner, collects their dues, hides their weapons, tests their recruits, buries their mistakes, stitches their wounds, carries their messages, pays their widows, tastes their leader's food, bribes the watch for them, watches the roofs for them, forges their papers, picks their next victim]
  city.part.snub:
    title: How the well-to-do snub strangers
    rows:
      - { each: [has strangers followed to the end of the street, 'pays {1d4+1} sp to anyone shabby who will leave', is raising a petition against the party by description, accuses the nearest outsider whenever a glove is mislaid, corrects strangers' grammar from a window, demands to see inside every pack, sends a servant to scrub wherever travellers have stood, lectures foreigners on their own countries, sets the watch on anyone who whistles, offers the party work as scarecrows, insults strangers in hope of a lawsuit, needs a dirty job done and cannot bring up the subject] }
  city.enclave.story:
    title: How an enclave came to be
    rows: ['They {fled a war|were shipwrecked|came with a royal bride|were hired for one job|followed a prophet|were sold here} {last year|a generation ago|in their grandparents'' day}, and {people.name} speaks for them.']
  city.part.twist:
    title: What else is true of them
    rows: ['would pay {2d4*5} gp to be got out of town', takes one of the party for an old partner, saw a killing last night, 'has a week to find {2d6*10} gp', is being followed by something that is not a person, needs a stranger to take the blame, has just robbed the wrong house, is betrothed to a judge's child, knows a way into a rich cellar, keeps a diary of it all, has been poisoned and does not know by whom, is somebody else under that name, has a key and no idea what it opens, is informing on everyone to everyone, wants a letter carried and no questions, is hiding a wounded stranger, was paid in a coin that whispers, has a twin who takes the blame, means to do one last job tonight, owes a life to a gang leader, has sold the same secret twice, is supporting two families who have not met]

  city.gang.business:
    title: What a gang or cult does
    rows:
      - { when: gang village, each: [lift cattle and change the brands, poach the lord's deer for town tables, rob carters a day's walk from home, sell protection from rick fires, hide wanted men at a price, run goods past the tolls by the sheep paths] }
      - { when: gang !village, each: [sell protection from fires that they set, rob warehouses to order, run goods past the tolls, lend at a tenth a day, kidnap servants for what they know, clip and cast coin, own every beggar's pitch, break strikes or start them for a fee, kill for hire and never on a holy day, rob graves for the physicians, blackmail from stolen letters, decide who may work as a porter] }
      - { when: gang !village, topic: vice, each: [bring in opium inside cheeses, run crooked dice in a dozen back rooms] }
      - { when: cult, each: [are digging for a god buried under the streets, believe that the world has ended and nothing is a crime, feed something in a well, buy the last breaths of the dying in jars, are putting out the holy lamps one by one, are raising a child who must never see daylight, steal bells so that a sleeper will not wake, promise that their dead come back (some have)] }
  city.gang.badge:
    title: Gang badges
    rows:
      [a notched left ear, one red bootlace, a blackened thumbnail, a fish hook in the collar, a shaved eyebrow, a bent coin on a string, three dots on the wrist, a cap worn inside out, a sprig of rue, a filed front tooth, a grey thread round the neck, a missing fingertip, ash behind the ears, a key that fits nothing]
  city.gang.dues:
    title: Gang dues
    rows:
      - '{1d6+1} sp a week, and an alibi when asked'
      - a tenth of all takings, counted in front of them
      - '{1d4} gp a month, and a bed for anyone they send'
      - '{2d4} sp a week, and one parcel carried unopened'
      - '{1d3} gp a visit, and word of any rich stranger'
      - '{2d6} sp a week, and a night as lookout each month'
      - { when: cult, each: ['{1d6+1} sp and a cup of blood each new moon', '{1d4} gp a month, and attendance at the rites'] }
  city.gang.feud:
    title: What gangs feud over
    rows:
      [a brother found in a rain barrel, a strongbox that both helped to steal, who owns a certain magistrate, a wedding that one side did not attend, an informer whom each thinks the other is hiding, a cellar that both have tunnelled into, a song, a truce broken at a funeral, a lieutenant who changed sides with the accounts, the takings of fair week]

  city.waste.contents:
    title: What is in a dump or graveyard
    rows:
      - when: dump
        each:
          - Slaughterhouse waste, tipped by night. Not all the bones are cattle.
          - Bedding from a fever hospital, with {2d6} gp sewn into one mattress.
          - An alchemist's failures, still reacting. A flame here burns green, then spreads.
          - The rubble of a toppled ruler's statues. One head is hollow, and rattles.
          - Spoiled grain, hot at the core. A crust hides a 10 ft pit.
          - Forty years of court records, pulped on top and legible beneath.
          - Oyster shells to the first floor. Climbing them is loud and cuts like glass.
          - Tannery lime. It eats boots in an hour and has kept one corpse perfectly.
          - Scenery from a banned play, and the trunk that the author was last seen near.
          - Ash from the bakers' ovens, where thieves drop emptied purses and unsaleable seals.
          - Dead horses. One still wears a courier's saddle, with the lining unslit.
          - Bottles beyond counting. Somebody has been sorting them and posting notes inside.
      - when: graveyard
        each:
          - Paupers, six deep. The sexton sells the same coffin daily.
          - The hanged, buried face down. One grave has fresh flowers every week.
          - Foreigners whom no temple would take, with coins in their mouths.
          - One family, all dead in the same week. There is a stone too many.
          - Infants, under roof tiles. Someone leaves toys, and they get played with.
          - Soldiers of a losing side. Their paymaster lies in a very heavy coffin.
  city.waste.storage:
    title: Dead storage
    rows:
      ["a bankrupt cooper's {2d6*10} barrels, one of which sloshes", carnival giants under sailcloth, an undertaker's unclaimed headstones, rotten siege ladders that the town still pays rent on, crates of left boots, a bell founder's cracked moulds, bales of a colour that went out of fashion, a pawnbroker's pledges from before the last fire, sealed jars that a shipper was paid to lose, a dismantled gallows with each piece numbered]
  city.waste.dweller:
    title: Who lives in a dump or graveyard
    rows:
      - a ruined banker, who still keeps the books of everything thrown here
      - a hermit who has named the rats and is obeyed by some
      - a poisoner, thought hanged, who tests new work on strays
      - a child of about nine who bites, and knows every way under the street
      - an old soldier guarding the place on orders given thirty years ago
      - a body snatcher, who sleeps by day in the stock
      - a prophet, wrong about everything except deaths
      - a witness to a killing, who has not dared leave since
  city.haunt.guise:
    title: What an impostor passes for
    rows:
      - a kindly physician who never left the sick
      - a widow who asks for help with a trunk upstairs
      - a lost child who wants to be walked home
      - a landlord with remarkably cheap rooms
      - a priest collecting for the burials
      - a watchman who says that the way out is through here
      - an invalid calling from a window for water
      - someone whom one of the party knew long ago
      - a dealer who buys anything and pays in very old coin
      - a bride waiting for a carriage
  city.plague:
    title: Plagues
    rows:
      - { topic: disease, each: [the grey sweat, gaol fever, the spotted flux, black tongue, the shaking cough, weeping pox, bone-ache fever] }
  # Tags: `cunning` or `brute`.
  city.lair.scheme:
    title: What a lair's master is about
    rows:
      - It takes one person a week, and the neighbours choose who.
      - It guards something about to hatch.
      - It is bound here by a buried seal, which it cannot touch and the party could.
      - It sleeps, and its followers will do anything to keep the street quiet.
      - It has an arrangement with someone in office, who sends it prisoners.
      - { when: brute, each: [It was somebody's pet and still wears the collar., It is outgrowing the cellars and the houses above have begun to crack.] }
      - when: cunning
        each:
          - It is buying up the houses above through a lawyer.
          - It is digging towards the largest strongroom in town.
          - It was here before the first house, and regards the people as tenants.
          - It is wounded, and will pay well for the name of who did it.
          - It collects one of every trade, and still lacks an adventurer.
  city.lair.way-down:
    title: Ways into a lair
    rows:
      [a dry well with rungs, stairs behind a cold oven, a slab that lifts too easily, a cellar whose back wall has been pushed out from inside, a privy that nobody uses, a wardrobe nailed to the floor, a drain with its bars bent outward, a coal chute worn smooth]
  city.tell:
    title: Tells
    rows:
      - { each: [a doorstep scrubbed far cleaner than its door, a main door with cobwebs across the latch, shutters closed on the sunny side, residents who all glance at one house before answering, washing that has hung unchanged for weeks, no dog or cat anywhere, new bolts on the outside of a door, a brown stain that has been painted over twice] }
      - { when: t5, each: [a house gutted behind whole curtains, burned bone in a swept-up heap of ash, a beggar in good boots who never begs, three neighbours with the same two fingers broken, a chalk tally by every door, blood in the joints of rinsed paving, a child on a roof who signals with a rag, a stall that has nothing to sell and never closes] }
      - { when: t6, each: [rat runs worn as deep as gutters, lime and lavender laid over a worse smell, chimneys with birds' nests in them, people who arrive each morning to sit outside houses they never enter, paving that has sunk in oblongs] }
      - { when: t7, each: [garlic rubbed along the sills of the houses next door, a neighbour who forgets to blink, bread delivered and never eaten, warning crosses under fresh whitewash, no breath showing on a cold morning, two residents with the same scar] }
      - { when: t8, each: [drag marks that all lead one way, more meat delivered than the street could eat, a puddle that shivers at slow intervals, door frames widened and then disguised, horses that have to be led past blindfold, charms buried at each way in and pointing inward] }
