tables:
  # Tagged by the site's Challenge, so that the tale is true to its code. "spire" is a tower.
  region.tale.danger:
    title: What rumour says lives in a place
    rows:
      - when: A
        each:
          - A bishop went to parley with its master, and now sends letters in its praise.
          - The last tax collector to call was returned in instalments.
          - It has one tenant that matters, who has been heard laughing from two valleys away.
          - One thing rules there, and has outlived everyone who swore to kill it.
          - Twelve lancers went to take its master's head. A horse came back.
          - Its master lets one of each party go home, to tell the others.
          - The nearest farms leave out an ox each quarter day, and are let alone.
          - Whatever owns it knew a pedlar's name before he gave it.
          - Its master has sent back three champions' swords, each tied in a knot.
          - Nothing else will live within a mile of what lives there.
      - when: B
        each:
          - Those who hold it keep watches, take turns at the cooking and answer to one chief.
          - A carter sold its people forty spearheads, and was told to bring more.
          - Its garrison ransoms prisoners at a fixed rate, and gives receipts.
          - One horn blows there, and the whole place turns out together.
          - Its people have one law and one purse, and hang their own thieves.
          - A spy was caught there within the hour, because everyone knows everyone.
          - Its sentries are relieved on the hour, and have never been found asleep.
          - Harm one who lives there, and the rest will walk a month to find you.
          - Its people sent an envoy last spring, to discuss the boundary.
          - A runaway was fetched back there by twelve of its people, who paid for their beer.
      - when: C
        each:
          - It is split between rival bands, and any of them will pay for harm done to the rest.
          - A runaway from there says that its bands have walled up the doors against each other.
          - Two gangs from there came to the same market and knifed each other over the salt.
          - A tinker got in and out by telling each side that he spied for it.
          - A line is painted across the floor there, and it is death to cross it.
          - A pedlar paid toll at its door, and again to other people at the first corner.
          - Its old chief died without naming an heir, and they are still settling it.
          - One band there holds the water and another the way out.
          - A healer was kidnapped to it, and then kidnapped again without leaving.
          - Two envoys came from there in one week, each to say that the other was a liar.
          - Its factions keep a truce one day a year, to swap their dead.
          - Fighting is heard there on nights when nobody has gone in.
      - when: D
        each:
          - A rabble swarms there, with a new chief every week.
          - Its cooking fires can be seen a day off, and no two are lit by friends.
          - Kill ten of its rabble, a trapper says, and the rest only take the boots.
          - Mobs come and go, and nobody there knows who belongs.
          - A captive walked out of it, because nobody could remember whose he was.
          - Three bribes were paid there for safe passage, and none of the takers told the rest.
          - Whatever is driven out of anywhere else ends up there.
          - Its raiders set out by the dozen, and have mostly robbed each other by noon.
      - when: E
        each:
          - Nothing there breathes, and it is far from empty.
          - Its keepers still walk their rounds, long after the last wages were paid.
          - A shepherd sheltered there and saw a figure stand all night without shifting its feet.
          - What guards it never follows beyond the door, and never sleeps.
          - No smoke rises from it and no food goes in, but the step is swept.
          - A thief was struck down there by something that then went back to its place.
          - Snow lies unmelted on the shoulders of its sentries.
          - Those who have tried to parley there got the same six words, over and over.
      - when: X
        each:
          - Beasts have denned in it, and hunters' dogs will not go within a mile.
          - The bones outside are of every size, and all cracked for the marrow.
          - A furrier brought back a pelt from there that nobody could put a name to.
          - No one holds it but vermin, and the things that eat the vermin.
          - Cattle go missing all round it, and the drag marks meet at its door.
          - Something has littered there, and the young are already as big as calves.
          - It can be smelt downwind for a mile, like a kennel.
          - A trapper set his strongest irons there, and found them chewed.
      - when: spire
        each:
          - Its builder is long gone, yet a light moves from floor to floor.
          - A thief who tried it says that the stairs are worse than the tenants.
          - The masons who raised it were each shown only one floor.
          - A bailiff went to make an inventory and got as far as the third page.
          - Birds will not roost on it, and something keeps the hinges oiled.
          - Three brothers went in by the door, and one left by a window.
          - Its door has been broken in twice, and was whole again by morning.
          - A roofer who looked in at a window came down white and gave up the trade.

  # Tagged by how large the hoard is, or is said to be.
  region.tale.lure:
    title: What rumour says is to be had there
    rows:
      - when: mean
        each:
          - There is little coin in it, but the neighbours would stand a dinner to whoever cleared it.
          - It has been picked over, though never to the far end.
          - The last to try came out with a hatful of small change and would not go back.
          - What is there would just about pay for the rope.
          - A widow wants one ring back from it, and the finder may keep the rest.
          - Its hoard is mostly pots and blankets, taken from people who would like them back.
      - when: fair
        each:
          - A drover who only looked in at the door bought a farm that spring.
          - A year's tolls went that way and never came back.
          - There is enough in it to keep a careful family for life.
          - A pawnbroker has a cup from there, and says it was one of a set.
          - Two mules could carry out what is there, if you had two mules to lose.
          - A miller's savings went there, along with the miller.
          - A child brought home a silver spoon from there, and said that there were boxes of them.
          - An innkeeper will give a month's credit to anyone bound there, for a tenth share.
          - A wool buyer's strongbox was last seen going that way, on someone else's back.
          - The last party out quarrelled over shares, so there was something to share.
          - Magpies' nests for a mile round it have coins in them.
      - when: rich
        each:
          - A duke mortgaged his lands to mount one attempt, and still thinks it was a sound risk.
          - A stream below it is panned for gold, and what they find is already minted.
          - An army's pay was taken there for safety, in eleven carts.
          - A goldsmith has a standing offer for the first pick of what comes out.
          - The plate of three abbeys is said to lie there in one heap.
          - A dying robber swore that he had waded in coin to the shins.
          - The crown claims a fifth of whatever is found, and has already borrowed against it.
          - A princess's dowry got as far as its door.
          - A mint master fled there with the year's coinage and the dies.
          - One candlestick from there paid for a bridge.
      - when: vast
        each:
          - Three wars have been fought over who would own it, if anyone could fetch it.
          - They say that ingots are used there to wedge the doors.
          - The old chronicles give the sum, and every copyist has assumed a mistake.
          - They say the treasure is reckoned by weight, and that the floor has cracked under it.
          - The ransom of a whole kingdom went in, and no coin of it has been seen since.
          - A banker has paid people not to go, for fear of what it would do to prices.
          - One who saw the hoard went home and could never again be bothered to pick up a coin.
      - when: spire
        each:
          - Nobody ever came to take the furniture away.
          - A bookseller will pay well for anything with writing on it.
          - Carts went to it loaded for twenty years, and always came back empty.
          - The heirs would give half of what is inside to have it opened.
          - The best is said to be at the top, where nobody has been.
          - Its rents were paid in jewels, and not one was ever seen again.
          - A locksmith worked there for a year, and all on one room.

  # Tags: the going; `land` or `water`; `cunning`, `animal` or `mindless`; the creature's sort; and `several`.
  region.encounter.doing:
    title: What a wild encounter is doing
    rows:
      - when: cunning road
        each:
          - mending a broken axle
          - taking a toll at a felled tree
          - going to market, and wanting company
          - reading a reward notice that nearly fits one of the party
          - searching a wrecked coach
          - holding a ford against all comers
          - escorting a shuttered litter
          - turning a signpost round
      - when: animal land
        each:
          - feeding on a pack mule, its load still on
          - drinking at the only water for miles
          - guarding young
          - trailing a broken chain
          - stalking the hindmost of the party
          - asleep across the path
          - with an arrow in the flank, and maddened by it
          - circling a tree with a pedlar up it
          - nosing through the party's food at night
          - bolting from a fire
          - digging out a grave
          - caught in a hunter's pit, with the hunter due back
          - crossing the way ahead, and not yet aware
          - following at a distance, day after day
          - hoarding bright things in a nest
          - dragging a saddle by the stirrup
          - wearing a collar with a name and a reward on it
      - when: mindless land
        each:
          - motionless, and half overgrown
          - moving in a dead straight line
          - going round a track worn knee deep
          - drawn by the campfire
          - among the remains of the last travellers
          - stuck fast in mud, for now
      - when: water
        each:
          - keeping pace in the wake
          - about a swamped boat with one survivor
          - tangled in a drifting net
          - coming alongside in fog
          - at the only landing place
          - among floating casks
          - at the anchor cable, by night
          - on a sandbank, at low water
          - closing in at dusk
          - running before a squall
      - when: cunning land
        each:
          - following the party's own tracks from yesterday
          - lying in wait for somebody else
          - hurt, from a fight that went badly
          - watching from a height, in plain view
          - picking over an abandoned camp
          - sheltering from the weather in the only dry spot
          - fleeing something, and glad of anyone slower
          - standing over a fresh grave
          - searching the ground for something small
          - barring the only good path
          - keeping pace with the party, a bowshot off
          - hunted by {1d4+2} riders, an hour behind
          - waiting at a cairn for someone who is late
          - circling a hut whose door is barred
      - when: cunning land folk|giant
        each:
          - making camp early, with one lookout
          - digging at a spot marked on a scrap of hide
          - hauling a fresh kill, and in no mood to share
          - lost, and too proud to say so
          - burying something in haste
          - leading a roped captive, who calls out a reward
          - driving {2d6} stolen sheep
          - asleep by a fire that is about to spread
          - carrying a message that cannot wait
          - looking for a missing companion
          - setting snares across the path
          - wearing the badge of the nearest town, badly
          - offering to trade, with goods that are plainly stolen
          - trying to open a stolen strongbox
          - out of food, and eyeing the party's packs
          - drunk on a cask that fell off something
          - carrying home a dead chief
      - when: cunning land folk|giant several
        each:
          - quarrelling over shares, and wanting a judge
          - about to hang one of their own
          - dicing for a pair of boots
      - when: animal land several
        each:
          - fighting over a carcass
