rules:
  street.patrol.size: { dice: 8+1d6, min: 1, rule: P1, about: Guards in a patrol, reason: The game says 9 or more. A village has its one watchman. }
  street.informant: { chance: 2 in 6, rule: P1, about: Chance on each visit that an informant accosts the party at T-3, reason: The game gives no chance. }
  street.idlers.size: { dice: 2d6, min: 1, rule: P1, about: People in a gang of the poor, reason: The game gives no number. }
  street.idlers.aggressive: { chance: 3 in 6, rule: P1, about: Chance that such a gang is aggressive and not idle, reason: The game gives no chance. }
  street.brawlers: { dice: 1d4+1, min: 1, rule: P1, about: Thugs in an act of violence or an open demand, reason: The game gives no number. }
  street.brawlers.level: { dice: 1d3, min: 1, rule: P1, about: Level of those thugs, reason: They rank below the thugs of a gang. }
  street.thief.level: { dice: 1d4+1, min: 1, rule: P1, about: Level of a thief who backstabs or demands, reason: They rank below the thieves of a gang. }
  street.gang.patience: { number: 0.5, rule: P1, about: Hours from which strangers at T-5 count as staying, reason: Those who only pass through are just sent away. }
  street.creature.resident: { chance: 4 in 6, rule: P2, about: Chance that a creature met in its own kind of street lives there, reason: The rest are roaming. }
  street.creature.master: { chance: 1 in 6, rule: P1, about: Chance that what comes out of a lair is its master, reason: Followers do most errands. }
  street.pace.foot: { number: 240, min: 1, rule: P2, about: Feet walked in a minute, reason: An easy pace through a crowd. }
  street.pace.cart: { number: 180, min: 1, rule: P2, about: Feet that a cart goes in a minute, reason: It waits for other carts. }
  street.pace.sewer: { number: 120, min: 1, rule: C11, about: Feet walked in a minute in a sewer, reason: Muck halves the pace. }
  street.pace.flood: { number: 60, min: 1, rule: C11, about: Feet waded in a minute in a sewer after rain, reason: Running water halves it again. }

tables:
  # In a scene `{$who}` is who comes, and `{$mark}` is one of the party.
  street.scene.patrol:
    title: Patrols
    rows:
      - when: t1
        each:
          - '{^$who} fall in ten paces behind the party, and stay there to the end of the street.'
          - '{^$who} are drawn up for inspection. Their officer wants the party''s names and lodging, civilly, for the book.'
          - '{^$who} are clearing the way for someone''s chair. They want the party against the wall, hats off.'
          - '{^$who} stroll by. One points out that {$mark} has a purse showing, and waits to be thanked.'
          - '{^$who} are posting a reward of {2d4*10} gp. The face is not unlike that of {$mark}, and they enjoy the joke.'
          - '{^$who} are changing shift. They want nothing but to go home, and will give directions to get rid of anyone.'
      - when: t2
        each:
          - '{^$who} have a pedlar upside down, to see what falls out. They want the party to keep walking.'
          - '{^$who} are collecting for a widow who does not exist. {1d4+1} sp a head avoids a search.'
          - '{^$who} want {$mark} to explain a weapon, slowly, while a crowd gathers. {1d6+2} sp explains it.'
          - '{^$who} are tipping a family''s goods into the road over a late tax. The mother looks to the party.'
          - '{^$who} need witnesses to an arrest that they have not yet made, and offer {1d4} sp each.'
          - '{^$who} are making an old man dance. The youngest guard is ashamed, and would back anyone who spoke up.'
          - '{^$who} are stopping everyone with a beard, or a hat, or a friend. They want {$mark} to turn out a pack.'
          - '{^$who} are tasting a vintner''s whole stock for poison. They want the party to carry the evidence to the guardhouse.'
          - '{^$who} have arrested a mule, and are looking for an owner to fine. They think that {$mark} will do.'
          - '{^$who} are asking a foreigner the same question for the fifth time. They want an interpreter, or failing that a bribe.'
      - when: t3
        each:
          - '{^$who}, none under thirty, come through in close order and look at nobody. They want to reach the far end.'
          - '{^$who}, all veterans, are carrying out one of their own on a door. They ask nothing and answer nothing.'
          - '{^$who}, grey and scarred, wait outside one house with shields up. Their sergeant advises another street.'
      - when: village
        each:
          - The watchman wants to know the party's business, so as to be first with the news.
          - The watchman is looking for a strayed heifer, and would like some legs younger than his own.
          - The watchman puts on his helmet, comes over, and cannot think what to ask.
  street.scene.pickpocket:
    title: Pickpockets
    rows:
      - when: one
        each:
          - A pickpocket in a clerk's gown brushes dust from {$mark}, with apologies, and tries for {street.loot}.
          - A pickpocket with a false arm in a sling stands beside {$mark}. The real one goes for {street.loot}.
          - A pickpocket faints against {$mark}, and on being helped up tries for {street.loot}.
          - A pickpocket cries "Stop, thief!", watches where {$mark} pats, and then tries for {street.loot}.
      - when: '!one'
        each:
          - '{^$who} work together. One spills hot chestnuts over {$mark}; another goes for {street.loot}.'
          - '{^$who} stage a lovers'' quarrel and appeal to {$mark} to judge it, while trying for {street.loot}.'
          - '{^$who} carry a ladder that pins {$mark} to the wall. Whoever has the back end tries for {street.loot}.'
          - '{^$who} greet {$mark} as a lost cousin. The embrace is meant to cost {street.loot}.'
          - '{^$who} ask {$mark} to hold a baby, which is a ham, and try for {street.loot} while both hands are full.'
  street.loot:
    title: What a pickpocket tries for
    rows:
      ['a purse, or {3d6} coins of it', the smallest thing of value on the belt, a key, a dagger, 'a letter, map or scroll', a ring or brooch, a flask or potion, whatever is at the top of the pack]
  street.scene.demand:
    title: Open demands
    rows:
      - '{^$who} block the way. The thief holds out a hat and names the price: {1d4+1} gp a head, or the boots.'
      - '{^$who} admire what {$mark} is wearing, and ask for it. They will settle for {2d6} gp.'
      - '{^$who} offer to carry the party''s bags, away. They back off from a bloody nose, and come back with friends.'
      - '{^$who} are selling one brick, for {3d6} gp. Otherwise it is given free, from the roof.'
  street.scene.beggars:
    title: Beggars
    rows:
      - when: one
        each:
          - A beggar with a soldier's badge asks {$mark} for a copper, and pays for it with a true warning about the next street.
          - A beggar follows {$mark}, praying aloud for the party's souls in embarrassing detail until paid.
          - A beggar wants only to be walked past the next patrol, as one of the party.
      - when: '!one'
        each:
          - '{^$who} close round {$mark}, showing sores, some of them real. A coin to one brings {1d6+2} more.'
          - '{^$who} each claim to have seen the party first, and want {$mark} to settle it with silver.'
          - '{^$who} sing, dreadfully, and charge {1d4+1} cp to stop. They see everyone who passes, and remember.'
  street.idler:
    title: What one of a gang of the poor is called
    rows: [idler, pauper]
  street.scene.idlers:
    title: Gangs of the poor
    rows:
      - when: idle
        each:
          - '{^$who}, out of work, are sharing one pipe. They would do almost anything for {1d4} sp each.'
          - '{^$who} lie across the way and do not move their legs. They want to be asked nicely.'
          - '{^$who} get up and follow the party at a distance, in case something is dropped or someone is killed.'
      - when: aggressive
        each:
          - '{^$who} want to know what {$mark} is looking at. There is no right answer, but food would end it.'
          - '{^$who} take the party for bailiffs, and begin prising up cobbles.'
          - '{^$who} pelt {$mark} with filth, hoping to be chased round a corner where there are more.'
  street.scene.backstab:
    title: Backstabs
    rows:
      - '{^$who} lets {$mark} go by, and steps out of a doorway with a knife. One blow from behind, then the purse, then away.'
      - '{^$who} drops from a low roof behind {$mark}, while a child in front asks the way. The thief flees if the first blow fails.'
      - '{^$who} hurries after {$mark}, calling "You dropped this", and stabs as the lone walker bends to look.'
  street.scene.violence:
    title: Violence
    rows:
      - when: '!aimed'
        each:
          - '{^$who} are kicking a debtor, who throws {$mark} a key and begs for it to be kept.'
          - '{^$who} spill out of a door with knives drawn, over a bet. They want no audience.'
          - '{^$who} are dragging a bridegroom to his wedding. He offers {2d6} gp for a rescue.'
      - when: aimed
        each:
          - '{^$who} have been paid to break the hands of someone who looks like {$mark}. Proof of the mistake would stop them.'
          - '{^$who} rush from both ends with clubs. They want purses and weapons, and run when one of them falls.'
          - '{^$who}, drunk after a funeral, decide that {$mark} smiled. They want blood, but not much.'
          - '{^$who} throw a net from a window and follow it down. They want one captive to ransom.'
  # `{$gang}`, `{$badge}` and `{$dues}` are those of whoever holds the street.
  street.scene.challenge:
    title: A gang's challenge
    rows:
      - '{^$who}, each with {$badge}, bar the way for {$gang}. They ask who sent the party, and point back the way it came.'
      - '{^$who} are suddenly in front and behind. "You are lost," says the thief, who has {$badge} and speaks for {$gang}. It is not a question.'
      - '{^$who} look up from a card game. Each has {$badge}. The party has until the end of the hand to leave the street to {$gang}.'
      - '{^$who} of {$gang} walk the party to the corner like old friends, showing {$badge} and a little steel.'
  street.scene.sandbag:
    title: What befalls strangers who stay
    rows:
      - The party has stayed. {^$who} come from behind with sandbags. Anyone knocked out wakes in a cellar of {$gang}, and is killed unless the story holds.
      - The party has stayed. A door opens, a lamp is thrown, and {$who} lay about them with sandbags. {^$gang} question the fallen apart, and kill them if the stories differ.
  street.scene.dues:
    title: A gang's call for dues
    rows:
      - '{^$who} greet {$mark} by name. {^$gang} want their dues: {$dues}. They also want a favour: {street.favour}. Refusal costs a broken {arm|leg}.'
      - '{^$who} have been expecting {$mark}. The dues of {$gang} are {$dues}, and there is an order too: {street.favour}. The last to refuse is on crutches.'
  street.favour:
    title: Favours that a gang wants
    rows:
      [stand outside a certain shop for an hour and look large, swear to having dined with a stranger last night, take a rolled carpet out of town, find out where a witness is lodged, lose a fight in public, hide someone for three nights, collect from a debtor who is a friend]
  street.scene.performer:
    title: Street performers
    rows:
      - A rope-walker crosses between the gables, and lowers a hat on a line to {$mark}.
      - A fire-eater wants a volunteer to hold the torch, and picks {$mark}.
      - A singer makes up a verse about each passer-by. A silver piece buys a kinder one about {$mark}.
      - A learned pig picks out the biggest liar in the crowd. It stops at {$mark}.
      - A strongwoman offers {1d4+1} gp to anyone who can move her off a barrel lid.
      - A shadow play tells of a recent killing, with one detail that only the killer could know.
      - A sword swallower asks to borrow a blade from {$mark}, and would like to keep it.
      - A blind fiddler changes tune as the party passes, and a shutter closes further on.
  # `{$informant}` is the informant's name and guise.
  street.scene.informant:
    title: An informant's approach
    rows:
      - '{^$informant} sidles up to {$mark} with news of a killing, fresh today, for {1d4} sp.'
      - '{^$informant} falls into step, and offers to find anything or anyone for {1d4+1} sp.'
      - '{^$informant} says that someone has been asking about {$mark}, and might recall who.'
      - { topic: vice, each: ['{^$informant} plucks at {$mark}, and knows a clean house with friendly company.', '{^$informant} thinks that {$mark} looks tired, and knows where the opium is good.'] }
  # `{$disease}` and `{$effect}` come from the next table.
  street.scene.disease:
    title: How a disease is caught
    rows:
      - '{^$mark} is bitten by fleas here, and must save or take {$disease}: {$effect}.'
      - '{^$mark} breathes the dust of this place, and must save or take {$disease}: {$effect}.'
      - '{^$mark} is scratched by something in the filth, and must save or take {$disease}: {$effect}.'
  street.disease:
    title: Diseases
    rows:
      - { text: the grey sweat, effect: 'after a day, -2 to all rolls for {1d4+2} days, and no rest heals' }
      - { text: gaol fever, effect: 'after {1d4+1} days, bedridden for a week; then save again or die' }
      - { text: the spotted flux, effect: 'by nightfall, half speed and double water for {1d6+2} days' }
      - { text: black tongue, effect: 'after two days, no speech or spells for {1d4+1} days' }
      - { text: the shaking cough, effect: 'for {1d3+1} weeks, no hope of keeping quiet' }
      - { text: weeping pox, effect: 'after three days, sores that shut every door for {2d6+2} days' }
      - { text: bone-ache fever, effect: 'after a day, armour cannot be borne for {1d6+3} days' }
  # Tags: `cunning` or `brute`, and `sewer` or `street`.
  street.scene.creature:
    title: How a creature is met
    rows:
      - { when: brute, each: ['Something is feeding, {2d4*10} ft ahead: {$who}. It is the party''s smell that ends the meal.', 'There is a scraping just behind {$mark}: {$who}, hungry.', 'What looked like a heap of rubbish is {$who}, and the party is between there and home.'] }
      - { when: cunning, each: ['A voice asks {$mark} to step aside for a moment. It belongs to {$who}, wanting one victim and no noise.', 'The party is being followed, at {1d4*10+20} ft, by {$who}, waiting for a straggler.', 'The party comes on {$who}, dragging a sack that moves. Silence can be bought, either way.'] }
      - { when: sewer, each: ['A ripple comes up the channel against the flow: {$who}, making for the light.', 'The ledge ahead is taken by {$who}, and there is no room to pass.'] }
      - { when: street, text: 'A cellar flap lifts, {1d4*10} ft ahead, and lets out {$who}, hunting.' }

  # Tags: `sewer`, or `day` or `night`; `rain`; and `calm`, `rough` or `dead` by the T that it seems to have.
  street.colour:
    title: Passing sights
    rows:
      - when: day calm
        each:
          - A cart has shed its turnips, and everyone is helping, one turnip each.
          - A funeral and a wedding meet, and neither will back up.
          - A sign painter is being told how to spell.
          - A child is selling a kitten, for the third time today.
          - Two chair-bearers have set down their passenger to finish an argument.
          - A goose has got out, and is winning.
          - Someone is being measured for a coat in the middle of the street.
          - Bells begin across the roofs, none agreeing on the hour.
          - A mattress comes down from a window, followed by a husband's other things.
          - A line of orphans goes by, holding a rope.
      - when: day rough
        each:
          - A door is being taken away for debt, while the family watches through the gap.
          - Children are playing at hangings, and quarrelling over who is next.
          - A dog trots past with a wig.
          - Someone is scrubbing a step, and the water runs pink.
          - A barrow goes by with a drunk in it, labelled with an address.
          - A shutter opens an inch, considers the party, and shuts.
          - A woman is counting her children indoors, and gets one too many.
          - A boot lies in the way, still laced.
      - when: night calm
        each:
          - A link boy sleeps against a wall, his torch burning down towards his hand.
          - A serenade is going on under the wrong window.
          - Bakers are already at work, and the smell follows the party for a street.
          - A physician hurries by in a nightshirt and a good hat.
          - The hour is called, and somebody tells the caller to be quiet.
          - One window is lit, and a figure paces across it with a baby.
          - Guests are leaving a house, and shushing each other very loudly.
          - A cat crosses ahead with somebody's supper.
          - Moths have put out a shrine lamp, and an old man is relighting it.
          - A rope of sheets hangs from a window, and stops a good way short.
          - Snoring comes from under a stall, in two keys.
          - A maid is letting someone in at the area steps, shoes in hand.
      - when: night rough
        each:
          - A light goes out as the party nears, and is lit again behind.
          - Running feet cross a roof; then slower ones.
          - Two people carrying a long bundle wish the party good night.
          - Someone is crying behind a wall, steadily, as if it were work.
          - A pipe glows in a doorway, at the height of a very tall man.
          - The night-soil cart creaks past, with an escort.
          - A shutter is being eased open from the outside; it stops until the party has gone.
          - A cough is answered by a cough.
          - Sleepers lie along a warm wall, and have to be stepped over.
      - when: dead
        each:
          - A shutter swings, though there is no wind.
          - The noise of the town stops here, as if a door had closed.
          - A crow walks ahead of the party, the whole way.
          - There are footprints in the dust, all going in.
          - Something small is dropped, a few floors up, and rolls for a long time.
      - { when: 'rain !sewer', weight: 3, each: [Every spout is running and the gutter has become a ford., People sheltering in a doorway make no room., Rain drums on the shutters and covers any footstep., A drowned rat sails by on a cabbage leaf., Someone has put out every pot in the house to fill., A porter trots past wearing his load as a hat., Wet soot runs down the walls.] }
      - when: sewer !rain
        each:
          - The muck is shin-deep, and bubbles where it is trodden.
          - Talk comes down a grating, every word clear.
          - Someone has chalked arrows on the vault, and someone else has changed them.
          - A side channel breathes warm air, and a smell of laundry.
          - Pale roots hang through the bricks, with a ring caught in them.
          - A dry ledge holds a stool, a candle end and half a meal.
      - when: sewer rain
        each:
          - Water runs waist-deep and pulls hard; anything dropped is gone.
          - Every grating is a waterfall, and torches must be shielded.
          - Rats line the top ledge, nose to tail, and ignore the party.
          - A roar is building somewhere upstream.
