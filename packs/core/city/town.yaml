# The place as a whole. Tags: `village`, `town` or `city`; `harbor`, `river`, `walled`; the culture.
rules:
  city.city-from: { number: 20000, rule: C1, about: People from which a town is called a city, reason: It only chooses words and titles. }
  city.goings-on: { number: 6, rule: C1, about: Things going on in a place, reason: One for each face of a d6. }
  city.inns: { number: 4, rule: C4, about: Most inns on the key's first page, reason: Enough for a choice of lodging. }
  city.people-per-inn: { number: 1500, rule: C4, about: People for each of those inns, reason: A village has one. }

tables:
  city.origin:
    title: How a place began
    rows:
      - { when: '!village', each: ['It grew up round a toll, and still thinks of visitors as income.', 'It was a garrison first, and its oldest families are descended from the cooks.', 'It has been sacked twice, and is built largely of its own ruins.', 'It bought its charter from a drunken king, and has the receipt on show.', 'It stands on an older town whose name nobody can read.', 'Pilgrims made it rich, until the relic was proved to be a sheep bone.', 'Its founders were exiles, and it has been exiling people ever since.'] }
      - { when: village, each: ['It is a long way from anywhere, which is why carters stop.', 'Three families founded it, and two are still speaking.', 'It was moved here, beam by beam, from a place that nobody will name.', 'It was once much larger; ploughs turn up doorsteps.', 'Its lord has not visited in living memory, and the rent is kept in a jar.', 'It began as a camp of pilgrims who had gone far enough.', 'It was won at dice, and the winner''s heirs are still sorry.', 'Its first house was built in one night, to claim the land, and is still lived in.', 'Old soldiers were given the land in place of pay, and laid it out in ranks.'] }
      - { when: harbor, weight: 3, each: ['It began as a wreckers'' camp, and is touchy about its lighthouse.', 'Half its people are at sea at any time, and the other half owe them money.'] }
      - { when: river, weight: 1.5, each: ['It holds the last crossing for thirty miles, and charges accordingly.', 'The river floods it once in a generation, and is overdue.', 'It was founded where a saint''s coffin ran aground.', 'The river moved in one night, and it has been suing the old bank''s owners since.'] }
  city.living:
    title: What a place lives on
    rows:
      - { when: '!village', each: ['Wool pays for everything, and fluff gets into the bread.', 'It lives on salt, and on lawsuits about salt.', 'Its forges arm both sides of a distant war.', 'It lends money to princes, and worries.', 'Its dyes are famous, and its gutters run red and blue.', 'Two fairs a year feed it for the other fifty weeks.', 'Silver comes down from the hills to be stamped here, and some of it leaves again.'] }
      - { when: village, each: ['It lives on barley and on mending travellers'' wheels.', 'Its cheese is known for miles, mostly by smell.', 'It burns charcoal, and poaches.', 'Sheep outnumber people twenty to one, and are better housed.', 'It grows flax, and stinks for a month each autumn.', 'Its honey pays the rent, and its mead explains the rest.', 'It breeds mules, and has come to resemble them.', 'It sends geese to market on foot, shod with tar.'] }
      - { when: harbor !village, weight: 4, each: ['Herring made it, and smuggling keeps it.', 'It builds good ships and insures bad ones.'] }
      - { when: harbor village, weight: 2, each: ['It lives on fish, and on what washes ashore.', 'It owns five boats, in sixty-fourths.', 'It smokes its catch, and so everything else.'] }
  city.custom:
    title: Local customs
    rows:
      - Bargains are sealed by sharing a raw onion.
      - Nobody whistles after dark, and nobody will say why.
      - Swords must be tied into their scabbards with a ribbon, sold on arrival.
      - The dead are carried once past every door where they owed money.
      - A bell rings at dusk, and everyone stands still until it stops.
      - Cats may not be moved from where they are sitting.
      - The first cup of any drink is poured down the nearest drain, for those below.
      - Strangers are called "cousin" until they do something wrong.
      - Debtors wear one yellow sleeve, and it has become a fashion.
      - Every door has a second, tiny door beside it, with a saucer.
      - Insults are legal if they rhyme.
      - Quarrels are settled by who can hold a hot loaf longer.
      - Nobody lends fire, so each hearth has been alight for generations.
      - The newly wed wear each other's shoes for a week.
      - Bees must be told all news first, including the arrival of strangers.
      - A guest who praises anything is given it, and owes something better.
      - Children have no names until they have earned one, and answer to numbers.
      - One chair at every table is kept for a founder who went out for firewood.
      - Oaths are sworn with one foot in a bucket of water.
      - It is rude to ask a name before giving a small present.

  # Tags: wealth, authority, the plaza's purpose, `waterside`, and `village`.
  city.quarter.people:
    title: A quarter's people
    rows:
      - { when: 'rich !village', each: [old families and the servants who despise them, bankers who have married titles, judges and envoys and their tailors, widows with large incomes, officers on half pay and full credit, new money in old houses] }
      - { when: 'mercantile !village', each: [master craftsmen with apprentices under the counter, factors and their clerks, shopkeepers who all hope to move uphill, guild families five generations in one trade, brokers and innkeepers, prosperous dissenters in plain coats] }
      - { when: 'poor !village', each: [journeymen who will never be masters, porters and laundresses, country people one harvest off the land, pieceworkers paid by the dozen, soldiers' wives and soldiers' widows, carters and their many children] }
      - { when: 'destitute !village', each: [refugees from a war that is said to be over, rag-sorters and bone-boilers, debtors out of the bailiffs' reach, day labourers and those too ill to be, people who were evicted from everywhere else] }
      - { when: 'waterside !rich !village', weight: 2, each: [boatmen and net-menders, sailors between ships and those who live off them] }
      - { when: village, each: [smallholders who are all some sort of cousin, tenant farmers and a few hired hands, herders and their dogs, freeholders who mention it often, the very old and the very young, two clans who marry each other and regret it] }
  city.quarter.work:
    title: A quarter's work
    rows:
      - { when: market, weight: 9, each: [buying and selling, the market and the feeding of those who come to it] }
      - { when: palace, weight: 9, each: [government and the waiting rooms of government, the law courts and their hangers-on] }
      - { when: military, weight: 9, each: [supplying the garrison, soldiers' pay] }
      - { when: rural-market, weight: 9, each: [droving and slaughtering, grain and fodder] }
      - { when: dock-market|wharves, weight: 9, each: [cargo, fitting out ships] }
      - { when: university|academy, weight: 9, each: [lodging and fleecing students, copying books] }
      - { when: park, weight: 9, each: [being seen, gardens and entertainments] }
      - { when: arena, weight: 9, each: [the games, stabling beasts and patching fighters] }
      - { when: temple, weight: 9, each: [pilgrims, funerals and candles] }
      - { when: 'rich !village', each: [rents from the rest of town, lending, offices bought and inherited] }
      - { when: 'mercantile !village', each: [cloth, metalwork, warehousing, the carrying trade] }
      - { when: 'poor|destitute !village', each: [the trades that stink, taking in washing, brickmaking, what the other quarters throw away] }
      - { when: village, weight: 30, each: [its fields, its flocks and the passing trade] }
  city.quarter.character:
    title: A quarter's character
    rows:
      - { when: rich, each: [The loudest sound is gravel being raked., Everyone knows what everyone's curtains cost., Behind the fine fronts many rooms are bare., Link boys wait at each corner and report to someone.] }
      - { when: mercantile, each: [It wakes before dawn and is in bed by nine., Credit is everything; a rumour can shut a shop by noon., Something is always being built or pulled down., Apprentices of rival trades fight on holidays by appointment.] }
      - { when: poor, each: [Doors stand open and everyone minds everyone's children., It is loud on pay day and silent by midweek., Rent collectors go in threes., Each street has its own saint and thinks the others are frauds.] }
      - { when: destitute, each: [Anything left still is burned for fuel., Street signs have been taken down to confuse the bailiffs., The bell for funerals has been sold.] }
      - { when: village, each: [Nothing happens here without being discussed for a year., Doors are never locked but dogs are never tied., Everyone is up before light and curious about those who are not., Each household is known by its grandfather's mistake., Every tool has been borrowed and its whereabouts are known., One feud over a hedge decides where everyone sits., News from outside is a year old and still argued over.] }
      - { when: private, each: [Residents hang chains across the streets at night., One landlord owns nearly all of it and has never been seen.] }
      - { when: business, each: [Guild beadles keep order and the watch asks their leave., Bells mark when each trade may start and must stop.] }
      - { when: public, each: [Proclamations are pasted so thick that they hold up walls., Its ward meetings are the best free show in the place.] }
      - { when: waterside, each: [Fog fills it until mid-morning., The cellars flood and eels are caught in them.] }
  city.gate.about:
    title: At the gate
    rows:
      - when: walled
        each:
          - '{1d4} cp a leg, human or otherwise; the keeper counts slowly.'
          - Shut at dusk, but a basket comes down for {1d4+1} sp.
          - Heads are shown above it. One is new.
          - A clerk writes down every name, and sells the list.
          - Loads are probed with a spike, so smugglers ride on top.
          - The portcullis has been stuck for years, which is a state secret.
          - Travellers are smoked over juniper against fever.
          - Funerals leave by it, and it is bad luck to come in this way.
          - The guards are old, thorough and not for sale.
          - Weapons longer than an arm are sealed with wax, at {1d4} sp each.
      - when: '!walled'
        each:
          - A pole across the road, lifted for a copper.
          - A dog announces all comers.
          - A gibbet, used for drying onions.
          - A boundary stone that locals touch on leaving.
          - Children wait here to hold horses and ask questions.
          - A bench of old men, who have seen everyone who came or went this week.
          - A horn on a post, to be blown by anyone who means no harm.
          - A gate with no fence, which it is an insult to walk round.
          - A shrine where travellers leave a worn-out shoe.
          - A board lists those who are not to come back.
  city.landmark.about:
    title: About a landmark
    rows:
      - { when: guildhall, each: [Contracts sworn on its step bind without a witness., False measures are nailed to the door with their owners' names., Its cellar holds the deposits of half the trades.] }
      - { when: citadel, each: [Its engines point at the town and not away., One window at the top is barred and always lit.] }
      - { when: palace, each: [Petitions are heard at dawn; places in the queue are for sale., One wing has been sealed since the last succession.] }
      - { when: law-courts, each: [Cases take years unless both sides agree to fight., Anyone who reaches the door knocker may not be arrested until sunset.] }
      - { when: university|academy, each: [Its library admits anyone who brings a book that it lacks., Its students answer only to its own lenient court., "Its masters will identify any object for {1d4*10} gp and disagree."] }
      - { when: barracks, each: [A third of the names on its payroll are dead., It takes recruits with no questions and lets none go.] }
      - { when: granary, each: [It should hold a year's grain; below the top layer is chaff., Its cats draw a wage.] }
      - { when: custom-house, each: [Seized goods are auctioned unopened each month., It takes a twentieth of every cargo and loses the paperwork.] }
      - { when: pavilion, each: [Masks are worn at its evening concerts., Duels are fought behind it before breakfast.] }
      - { when: arena, each: ["Anyone may challenge the champion for a purse of {1d4*100} gp.", Its beast pens go down further than its plans show.] }
      - { when: temple, each: [It heals for a tithe and a true confession., "Fugitives are safe within its chain; {1d6+2} live there now.", Its oracle answers one question a year and is due.] }
      - { when: shipyard, each: [A hull is being built behind screens for an unnamed buyer., Its wrights may carry home offcuts; whole houses are made of them.] }
      - { when: chapel, each: [It doubles as school and lock-up., Its crypt is older than its god., Its bell is rung for fire and wolves and tax collectors., A sword hangs over its altar for whoever next needs it., Its register has one page cut out., The damned in its wall painting have local faces.] }

  # Tags: the office (`ruler`, `watch`, `guild`, `priest`), the size and the culture.
  city.power.title:
    title: Titles of the powerful
    rows:
      - { when: ruler village, each: [reeve, elder, steward] }
      - { when: 'ruler !village marcher', each: [mayor, warden of the march] }
      - { when: 'ruler !village skarn', each: [jarl, lawspeaker] }
      - { when: 'ruler !village velish', each: [first consul, podesta] }
      - { when: 'ruler !village qashar', each: [emir, governor] }
      - { when: 'ruler !village oruma', each: [paramount chief, keeper of the stool] }
      - { when: 'ruler !village drevan', each: [voivode, burgrave] }
      - { when: watch village, text: watchman }
      - { when: 'watch !village', each: [captain of the watch, provost] }
      - { when: guild village, each: [miller, chief landholder] }
      - { when: 'guild !village', each: [head of the guilds, richest of the merchants] }
      - { when: priest village, text: priest }
      - { when: 'priest !village', each: [high priest, keeper of the shrines] }
  city.power.aim:
    title: Aims of the powerful
    rows:
      - { when: ruler, each: [Needs a new tax and someone to blame for it., Is dying and means to settle the succession first., Rules by the advice of a fortune-teller., Has pledged the common land against a private debt., Wants a neighbouring ruler shamed and not harmed., Has forged the charter and hears that an inspector is coming., Means to leave one great work to be remembered by.] }
      - { when: watch, each: [Needs an arrest by the end of the month; any will do., Is honest and therefore friendless., Hires outsiders for what the law cannot be seen doing., Has never given up on one old murder., Wants the ruler's seat and is collecting grievances., Let a prisoner go and needs them quietly back.] }
      - { when: guild, each: [Is quietly buying all the grain., Holds the ruler's debts and is choosing a moment., Will pay to have a rival's wagons meet with delays., Is buying a title for a worthless child., Is ruined and must seem rich until the autumn., Wants a new road and has bought the land along it.] }
      - { when: priest, each: [Preaches against the rich and dines with them., Has lost a relic and is showing a copy., Has heard something in confession and needs others to find it out., Is looking for a miracle and would settle for a good fake., Has stopped believing and has begun to be answered., Wants an old shrine in the wilds cleared and reopened.] }

  # `{$gang}` is known only where `gang` holds, and `{$danger}` is one of the worst streets.
  city.going-on:
    title: Goings-on
    rows:
      - Children in {$lane} are all singing the same new rhyme. It gives directions to {$danger}.
      - A stranger paid for a month at {$inn}, walked into {$danger}, and has not come back. The luggage ticks.
      - The well in {$lane} has turned salt, and {$priest} blames a household that {$guild} wants evicted.
      - '{$person} hangs in three days for a killing that {$watch} knows was done by someone else.'
      - Someone is paying old gold for soil from under {$danger}, by the bucket.
      - '{$ruler} has not been seen for nine days. Orders still come, in better handwriting.'
      - '{$person}, buried last spring, has taken a room at {$inn} and is calling on creditors.'
      - A wagon came in by {$gate} with a dead driver and {2d4} locked chests. Three people claim it.
      - '{$guild} offers {2d4*25} gp for the return of a daughter, who is living happily in {$lane}.'
      - Bad silver is turning up in {$square}. It is purer than the real coin.
      - Every dog has left by {$gate}. They sit in a field, looking back.
      - '{$priest} has refused burial to a moneylender, who lies in {$square} and does not decay.'
      - A tax assessor is expected, and everyone wants strangers to mind their valuables.
      - when: village
        each:
          - Something is taking one sheep a week, and shutting the gate behind it.
          - The boundary stones move a yard each night, always in favour of {$guild}.
          - A wedding is fixed for tomorrow, and the groom was last seen going into {$danger}.
          - '{$watch} found a purse of {3d6*10} gp in {$lane}, and has not slept since.'
          - Soldiers are to be billeted here next week. {$ruler} would pay to have them misdirected.
          - A pedlar has sold everyone the same charm, and since then nobody has dreamed.
          - The seed corn is gone from a locked barn. {$ruler} has the only key, and asks the party to find another explanation.
          - A wounded stranger lies at {$inn}, and riders have been asking at {$gate}.
          - A plough has turned up a stone lid behind {$lane}. {$priest} wants it buried again, and {$guild} wants it lifted.
          - '{$person} has come home after twenty years, and only the dog says otherwise.'
      - when: '!village'
        each:
          - Bread has doubled in price. A crowd gathers nightly in {$quarter}, and someone is handing out staves.
          - The porters have struck. Goods rot at {$gate}, and {$guild} is hiring anyone with a sword.
          - '{1d4+2} fires have broken out in {$quarter}, each in a house whose owner refused to sell.'
          - An envoy is to be received in {$square} in two days. {$watch} has word of a crossbow, but not of which window.
          - A play mocking {$ruler} moves to a new cellar each night. Its last act describes a real crime.
          - A masked duellist has killed {1d3+1} heirs in {$square}. All were guests at one dinner.
          - The watch is three months unpaid, and has begun selling its keys.
          - A preacher in {$lane} has named the day of the town's end. People are giving away houses, and someone is collecting them.
      - when: gang
        weight: 1.5
        each:
          - The {$gang} have lost their account book, and are searching {$quarter} door by door.
          - '{$watch} plans to raid the {$gang}, and wants strangers to go in first as customers.'
          - A deserter from the {$gang} is hiding at {$inn}, and will trade all for an escort through {$gate}.
          - The {$gang} are paying for a feast in {$square}. They want every witness in one place.
      - { when: harbor, weight: 2, each: ['A ship lies off under a fever flag. Each night a boat comes ashore from it, and goes back lighter.', 'A vessel lost {2d6+10} years ago has tied up, and its crew want their wages.'] }
      - { when: river, weight: 2, each: ['The river has dropped, and shows a door in the footing of the bank.', 'Bodies are coming downriver, each with a letter for {$ruler}.'] }
      - { when: sewers, weight: 2, text: 'The sewer gangs refuse to work under {$square}. Someone has been lighting their lamps for them.' }
