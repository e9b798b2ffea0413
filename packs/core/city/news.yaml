# What informants know. Rows may use the same values as `city.going-on`.
rules:
  city.news.least: { number: 1, min: 1, rule: P3, about: Pieces of news of each sort in the smallest place, reason: Informants need something true to tell. }
  city.news.most: { number: 8, min: 1, rule: P3, about: Pieces of news of each sort in the largest, reason: More would not be used. }
  city.news.people-per-piece: { number: 2500, rule: P3, about: People for each further piece of news, reason: More happens in a larger place. }

tables:
  city.news.fence:
    title: A fence's terms
    rows:
      - pays a third for plate, and has it melted within the hour
      - takes only gems, and swallows them when alarmed
      - pays half for books and papers, and reads them first
      - buys anything at a quarter, and sells it back to the owner at a half
      - deals in holy things, and gives a tenth to charity
      - pays two-fifths for arms and armour, and asks where the wearer is now
      - gives a good price for magic, in coin that is slightly clipped
      - moves goods out by {$gate} in coffins, for a fifth
      - pays a third for cloth and furs, and gives one client a year to {$watch}
  city.news.vice:
    title: About a house of vice
    rows:
      - { when: brothel village, each: [A lamp in the window means that the carters are welcome., It is called taking in mending., Everyone knows and nobody has ever been., Callers leave their boots outside and are known by them.] }
      - { when: drugs village, each: [Poppy tea is brewed here for toothache that never clears up., Mushrooms are dried in the rafters and sold by the pinch., The honey is from a certain moor and one spoonful is plenty., A horse doctor sells the same drench to people.] }
      - { when: gambling village, each: [Knucklebones are thrown here for eggs and once for a field., Cocks are matched here on rest days., Next year's harvest has been lost here twice over., Strangers are let win until the carrier has gone.] }
      - { when: brothel !village, each: [Ask for the music lesson., The staff own it in shares and vote on who is let in., Masks are handed out at the door and counted afterwards., Every room has a listening hole., It is the cleanest house in the street and has the best cook., A client of rank left a seal ring and dares not ask for it., The doorkeeper remembers every face., It is entered through a laundry.] }
      - { when: drugs !village, each: ["Opium is {1d4+1} sp a pipe; boots are left as a pledge.", The smokers all report the same dream., It passes for a cure for coughs., The first pipe is free., Sleepers talk and a clerk takes notes., The last batch killed two., Bunks go up to the rafters and the top ones are forgotten., It sells lotus wine under the counter.] }
      - { when: gambling !village, each: [The dice are honest until midnight., Rats race in a drained cistern., It takes bets on who will die this month., "Stakes start at {1d4*5} gp and deeds are accepted.", Winners are offered an escort home and should refuse., One card game has run for six years., Losers may work off the debt in one night., The house is broke and one big win would show it.] }
  city.news.job:
    title: Jobs
    rows:
      - '{$person}, at {$inn}, will pay {2d4*10} gp to have a letter taken back from {$guild} before it is opened.'
      - '{$person} of {$lane} offers {2d6*10} gp for a body to be fetched out of {$danger}, with its boots.'
      - An agent of {$guild} wants a fire in {$lane}, small and on a certain night, for {3d4*10} gp.
      - '{$person} needs an escort through {$gate} before dawn, and has {2d4*10} gp and a crying trunk.'
      - A servant of {$priest} will give {2d6*10} gp to have something put back without being seen.
      - '{$person} of {$lane} wants to be convincingly murdered by the end of the week, and offers {3d6*10} gp.'
      - '{$watch} pays {1d4*10} gp a night, off the books, for a count of who goes into {$danger} and who comes out.'
      - A wax copy of the key that {$ruler} wears would fetch {4d6*10} gp from {$person}, at {$inn}.
      - { when: gang, text: 'The {$gang} need faces that nobody knows, to carry a coffin across {$square}. It pays {2d4*10} gp.' }
  city.news.movement:
    title: Comings and goings
    rows:
      - '{$ruler} goes on foot to a house in {$lane} every third night, with one servant.'
      - '{$watch} drinks alone at {$inn} on the eve of each holiday, and leaves by the yard.'
      - '{$guild} rides out by {$gate} at dawn on market days, and the house stands empty until noon.'
      - '{$priest} visits the edge of {$danger} at each new moon, with a basket.'
      - '{$guild} and {$watch}, who are thought to be enemies, share a room at {$inn} once a week.'
      - '{$ruler} dozes in a chair in {$square} each noon, with one attendant who slips off.'
      - '{$priest} has sent luggage ahead through {$gate}, and told nobody.'
      - '{$watch} walks {$lane} in disguise after midnight. Everyone pretends not to know.'
  city.news.money:
    title: Money on the move
    rows:
      - Rents of {city.news.sum} gp go from {$lane} to {$guild} on the last of the month, in a baker's basket.
      - The tolls from {$gate}, about {city.news.sum} gp, cross {$square} at dusk each week with {1d3+1} guards.
      - A dowry of {city.news.sum} gp lies at {$inn} until the wedding, under a sleeping aunt.
      - '{$priest} is sending away {city.news.sum} gp of offerings by {$gate}, cast as candlesticks and painted black.'
      - A buyer arrives in {$square} on market day with {city.news.sum} gp sewn into a saddle.
      - '{$ruler} pays {city.news.sum} gp a quarter to someone in {$danger}. It is left on a step.'
      - A bankrupt in {$lane} has {city.news.sum} gp under the hearth, and means to flit on the next dark night.
      - '{$watch} is holding {city.news.sum} gp as evidence, and has been borrowing from it.'
      - { when: gang, text: 'The {$gang} move {city.news.sum} gp of dues through {$lane} each week, on a child''s handcart.' }
  city.news.sum:
    title: Sums of money on the move
    rows: [{ when: village, text: '{2d6*10}' }, { when: town, text: '{2d6*100}' }, { when: city, text: '{4d6*200}' }]
  city.news.deed:
    title: Recent crimes
    rows:
      - '{$victim}, a toll clerk, was found in a rain butt in {$lane} {1d6+1} days ago, with a full purse.'
      - '{$victim}, a midwife, was called out to {$danger} {1d6+1} nights ago and strangled there.'
      - '{$victim}, a dealer in wool, died at {$inn} after a supper that nobody admits to sending up.'
      - '{$victim}, once a servant of {$ruler}, was stabbed in the crowd in {$square}, and walked twenty yards before noticing.'
      - '{$victim}, a surveyor, fell from a roof in {$lane}. The notebook did not.'
      - '{$victim}, a carrier, was shot just outside {$gate}. Only one parcel was taken.'
      - '{$victim}, a bell-ringer, was found hanged in the rope, with both hands tied.'
      - '{$victim}, a moneylender of {$lane}, burned to death in a room where nothing else was scorched.'
      - '{$victim}, a singer, was smothered at {$inn} the night before giving evidence.'
  city.news.killer:
    title: Killers
    rows:
      - '{$person}, a butcher''s hand in {$lane}, who has new boots and cannot sleep.'
      - '{$person}, a professional from abroad, who is at {$inn} until the second half is paid.'
      - '{$person}, a nurse in {$lane}, who has done this four times before.'
      - '{$person}, a discharged soldier now hiding in {$danger}, who was told that it was a spy.'
      - '{$person}, who serves under {$watch} and was first on the scene.'
      - '{$person}, the victim''s oldest friend, who spoke well at the funeral.'
      - '{$person}, an acrobat who performs in {$square} and kept a ring.'
      - '{$person}, a pedlar who sits by {$gate} and has already been given the next name.'
      - { when: gang, text: '{$person}, of the {$gang}, who did it without the leader''s leave.' }
  city.news.employer:
    title: Killers' employers
    rows:
      - '{$guild}, whose second set of books the victim had seen.'
      - '{$ruler}, through a secretary, because the victim knew who an heir''s real parents were.'
      - '{$priest}, who had been paying the victim for silence and ran out of money.'
      - '{$watch}, to close a case that the victim kept reopening.'
      - '{$person} of {$lane}, who inherits, and has already ordered curtains.'
      - '{$person}, a guest at {$inn}, who gave the wrong name and still wants the right one killed.'
      - Someone in {$danger}, who paid in coins three hundred years old.
      - The victim, who was dying anyway and wanted {$guild} blamed.
      - { when: gang, weight: 2, text: 'The {$gang}, as a lesson to others who talk to {$watch}.' }
