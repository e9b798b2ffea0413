# A thread's slots are filled from the two places themselves: {$first} and {$second} are the places; {$cult} and {$band}
# are plural; {$priest}, {$fence}, {$power}, {$builder} and {$master} are people; {$vault} is the room of the main hoard,
# {$prize} the best thing in it; {$level} is where the tower's seal or best room is ("on floor 3"), {$word} what opens the seal.
# A sentence whose slot nothing can fill is left out. `first` and `second` are what can be found at each end.
tables:
  region.thread-sort:
    title: Sorts of thread
    rows:
      - { text: cult, about: "A faction in [first] serves the master of [second]." }
      - { text: fence, about: "What is stolen by the band at [second] is sold in [first]." }
      - { text: builder, weight: 2, about: "The builder of [first] lies in [second]." }
      - { text: heirloom, weight: 3, about: "One of the powers of [first] wants what lies in [second]." }
      - { text: patron, weight: 2, about: "One of the powers of [first] has a secret in [second]." }

  region.thread:
    title: Threads between places
    rows:
      - when: cult
        title: The Tithe of Strangers
        text: "In {$first}, {$cult} serve {$master}, who waits in {$second}. Each new moon {$priest} sends out a traveller whom nobody will miss, and is sent back a year of life."
        first: "{$priest} keeps a list of lodgers who came alone, with a route to {$second} on the back. One of the party is on it."
        second: "Travellers' packs are heaped near {$master}, each with an inn token from {$first} and a tag signed by {$priest}."
      - when: cult
        title: The Open Gate
        text: "{$master} has promised {$cult} the rule of {$first}. In return {$priest} is copying the town's keys and sending them to {$second}; {1d3+1} remain to be got."
        first: "{$priest} has wax moulds of keys, and a letter from {$second} that names the night."
        second: "{$master} has a model of {$first} with real keys laid on its doors, and spares anyone who claims to come from {$priest}."
      - when: cult
        title: The Voice in the Bowl
        text: "In {$first}, {$cult} take their orders from a bowl of black water, and think it a god. The voice is that of {$master}, in {$second}, who is using them to gather a scattered treasure."
        first: "{$priest} keeps the bowl. Whoever looks in sees a room in {$second}, and is seen."
        second: "{$master} has a bowl of black water, whose twin is in {$first}. Anyone who speaks into it is obeyed by {$cult}."
      - when: cult
        title: The Stolen Relic
        text: "{$master} has {$prize} in {$second}, and {$cult} in {$first} hold it holy. They obey to keep it safe, and {$priest} would dearly like to stop."
        first: "{$priest} will quietly give the party the way to {$second} and a pilgrim's password, if they swear to bring back {$prize}."
        second: "Offerings from {$first} lie unopened in {$vault}, with ever more desperate notes from {$priest}."
      - when: fence
        title: Wool Sacks
        text: "{$band} rob the roads from {$second}, and {$fence} sells the takings in {$first}. The goods come in under raw fleeces, and word of the next rich caravan goes out the same way."
        first: "{$fence} has a ring on show with a murdered merchant's mark. A carter leaves for {$second} in {1d4+1} days, and can be followed."
        second: "{$master} has a tally stick whose other half is with {$fence} in {$first}, good for {2d6*100} gp to the bearer."
      - when: fence
        title: Short Weight
        text: "{$fence} of {$first} buys from {$band} at {$second}, and has paid for the last three loads in plated lead. {$master} has just found out."
        first: "{$fence} is hiring guards at double pay, and will sell the way into {$second} to anyone who means harm there."
        second: "{$master} has a sack of bad coin, and offers {1d4*100} gp of good for {$fence} of {$first}, alive."
      - when: fence
        title: The Hostage
        text: "{$fence} sells in {$first} whatever {$band} bring, and takes no cut: {$master} is keeping the fence's daughter at {$second}."
        first: "{$fence} buys a child's shoes every spring, and sends them off with a rough carrier bound for {$second}."
        second: "A girl from {$first} does the chores, knows every way in and out, and has come to like the life. {$fence} would give everything to have her home."
      - when: builder
        title: The Last Word
        text: "{$builder}, who built {$first}, bought a grave in {$second} and lies there, in {$vault}. The word that opens the seal {$level} went into the coffin too."
        first: "A mason's bill for one coffin, made out to {$builder}, gives the road to {$second}."
        second: 'The coffin of {$builder} is here, with {$first} carved on its lid. A lead strip under the tongue reads "{$word}".'
      - when: builder
        title: The Unquiet Builder
        text: "{$builder}, who built {$first}, was buried in {$second} by strangers in a hurry, and was not quite dead. The body lies in {$vault}, and wants to go home."
        first: 'Each night a voice here asks to be fetched from {$second}. It gives its name as {$builder}.'
        second: 'The lid over {$builder} is scratched on the inside. Promised burial at {$first}, the corpse is grateful and lies still. It whispers "{$word}", which opens the seal {$level}.'
      - when: builder
        title: The Borrowed Grave
        text: "{$builder}, who built {$first}, was too mean to buy a grave, and paid a sexton for a share of someone else's. The body lies in {$second}, in {$vault}, within reach of {$prize}."
        first: "A plan of {$second} is pinned up here, in the hand of {$builder}, with one room ringed and a note: dry, and the occupant will not mind."
        second: 'One coffin holds two skeletons. The upper wears the signet of {$builder}, and clutches a plan of {$first}. Inside the ring is cut "{$word}", which opens the seal {$level}.'
      - when: heirloom
        title: Proof of Blood
        text: "{$power} holds rank in {$first} on a claim that only {$prize} can prove. It lies in {$second}, in {$vault}, and a cousin has hired people to reach it first."
        first: "{$power} offers {2d6*100} gp and a house for {$prize}, and has a grandmother's sketch of the way to {$second}."
        second: "The family mark of {$power} of {$first} is on {$prize}. So is a name that is not the one expected."
      - when: heirloom
        title: The Lost Expedition
        text: "{$power} of {$first} led six friends into {$second} {2d6+8} years ago and came out alone, having barred a door behind the rest. They had just found {$prize}."
        first: "{$power} pays a pension to six families, and will pay {1d6*100} gp to have a certain diary brought from {$second} unread."
        second: "Six bodies lie by {$prize}. A diary among them tells what {$power} of {$first} did."
      - when: heirloom
        title: The Pledge
        text: "In a bad year {$power} bought peace for {$first} by sending {$prize} to {$second}. It was not theirs to give, and the owner is coming in {1d4+2} weeks to see it."
        first: "{$power} has a poor copy of {$prize}, and will remit any fine or sentence for the true one, which is in {$second}."
        second: "With {$prize} is a treaty sealed by {$power}. If the pledge is taken, those here are free to raid {$first}."
      - when: heirloom
        title: The Dream
        text: "{$power} of {$first} dreams every night of {$prize}, which lies in {$second}, and wakes each time a little farther along the road there."
        first: "{$power} is now tied to the bed at night, and can draw {$vault} from memory. The household offers {2d4*100} gp for an end to it."
        second: "Whoever sleeps near {$prize} wakes for an hour in the body of {$power}, in {$first}."
      - when: patron
        title: The Apprentice's Debt
        text: "{$power} of {$first} owes everything to a bargain that the family made with {$builder}. The contract is still in {$second}, {$level}, and falls due this year."
        first: "{$power} wants a sealed tube fetched from {$second}, for {2d6*50} gp, and forbids the party to open it."
        second: "A sealed tube holds a contract between {$builder} and the family of {$power}, of {$first}. The price is a firstborn, payable to the bearer."
      - when: patron
        title: The Lamp in the Window
        text: "{$power} of {$first} pays to have a lamp lit in {$second} every month, because {$builder} once warned what would follow if it went out. The lamplighter has not come back."
        first: "{$power} needs someone to carry oil to {$second} within {1d3+1} weeks, and will not say why."
        second: "A lamplighter in the livery of {$power} lies dead here, with the oil unspilt. The lamp has a finger's depth left."
      - when: patron
        title: The Other Heir
        text: "By the will of {$builder}, {$second} and certain rents in {$first} go to whoever sleeps a night {$level}. {$power} has been drawing the rents meanwhile."
        first: "A clerk of {$power} will sell a copy of the will of {$builder} for 20 gp. Anyone who sets out for {$second} is followed."
        second: "The will of {$builder} lies here, with a book for claimants to sign. The last to sign was stabbed in the back, with a knife from the house of {$power}."
