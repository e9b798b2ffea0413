rules:
  site.minions.chance: { chance: 4 in 6, rule: S2, about: Chance that an epic foe of a small site has minions, reason: The game says only that it may. }
  site.minions.sure-from: { number: 21, min: 0, rule: S2, about: The head count from which an epic foe always has minions, reason: A large site needs more than one creature in it. }
  site.minions.percent: { dice: 1d4*10, max: 100, rule: S5, about: The minions' share of the head count, reason: 'A mighty creature counts as many, so the foe stands for the rest.' }
  site.hd.foe: { dice: power*2+1d4+2, rule: S4, about: "An epic foe's HD; power is the party's level times the Threat's hardness", reason: The game gives no figures. }
  site.hd.foe-least: { number: 0.75, max: 1, about: The share of that HD that a foe may have instead }
  site.hd.leader: { dice: hd+ceil(power/3)+chief*1d2, rule: S4, about: "A leader's HD; chief is 1 for the strongest group and else 0", reason: The game gives no figures. }
  site.hd.minion-share: { number: 0.35, rule: S2, about: "A minion's HD at most, as a share of power", reason: Minions are feeble. }
  site.hd.crowd-share: { number: 0.5, rule: S4, about: "The HD of one of a crowd at most, as a share of power", reason: The more there are of a creature the weaker each is. }
  site.hd.few-share: { number: 0.9, rule: S4, about: "The HD of one of a small group at most, as a share of power", reason: The fewer there are of a creature the stronger each is. }
  site.hd.brood-least: { number: 0.6, max: 1, rule: S4, about: "The HD of a beast or undead at least, as a share of the most", reason: A strong party should not meet vermin that it can ignore. }
  site.hd.brood-stretch: { number: 2, min: 1, about: "How many times its own HD a beast or undead may be raised to, to keep to the habitat" }
  site.hd.rival-lead: { number: 1, min: 0, about: How many HD more than the strongest group's people another people may have }
  site.hd.trade-share: { number: 0.7, about: "The share of that which bandits, cultists and their like have" }
  site.peoples: { dice: 1d2+floor(denizens/4), rule: S3, about: Peoples among the groups of a tribal site, reason: Rival bands of one people make more sense than a species each. }
  site.crowd: { number: 8, rule: S4, about: The strength from which a group is a crowd, reason: More than this seldom fight at once. }
  site.pay: { number: 20, about: 'Gold offered by a hook, for each level of the party and pip of 2d6' }
  site.rumours.count: { dice: 'max(4, 4+2*floor(reputation/4)-2*floor(groups/6))', min: 1, rule: S6, about: Rumours of a site, reason: The better known a site is the more is said of it; many groups leave less of the page. }
  site.rumours.true-percent: { dice: 45+reputation*3, max: 100, rule: S6, about: The share of rumours that are true, reason: Facts are easier to learn of a well-known site. }

tables:
  site.group.name:
    title: Group names
    rows:
      - when: tribal
        each:
          - "{Red|Black|Broken|Crooked|Ashen|Yellow|Split|Iron|Wet|Burnt|Hollow|Long} {Hands|Teeth|Knives|Hoods|Banners|Nails|Ears|Shields|Lanterns|Spears|Collars|Drums}"
          - "{Bone|Candle|Rope|Mud|Eel|Rust|Moth|Gate|Smoke|Crow|Flint|Toad} {Eaters|Keepers|Cutters|Kin|Wardens|Walkers|Singers|Pickers|Brethren|Reavers}"
      - when: tribal
        weight: 0.6
        each:
          - "{Latecomers|Unforgiven|Left Behind|True Heirs|Night Shift|Old Guard|Second Sons|Barefoot Company|Oath-Keepers|Uninvited|Tithe-Takers|Last Levy}"
      - when: foe
        each:
          - "{Cup-Bearers|Crumb-Catchers|Footstools|Flatterers|Sweepers|Hangers-On|Tasters|Little Cousins|Door-Keepers|Leftovers}"
      - when: dead lone
        each:
          - "{Grey|Silent|Patient|Unpaid|Dusty|Sleepless|Forgotten|Weeping} {Usher|Sentry|Mourner|Porter|Pilgrim|Servant|Watcher|Guest}"
      - when: beasts lone
        each:
          - "{Pale|Scarred|Lean|Mottled|Blind|Rank|Grizzled|Old} {Prowler|Skulker|Stalker|Scavenger|Biter|Lodger|Stray|Rogue}"
      - when: dead several
        each:
          - "{Grey|Silent|Patient|Unpaid|Dusty|Sleepless|Forgotten|Weeping|Faithful|Nameless} {Ushers|Sentries|Mourners|Porters|Pilgrims|Servants|Watchers|Bearers|Penitents|Guests}"
      - when: beasts several
        each:
          - "{Pale|Scarred|Night|Lean|Mottled|Shrill|Blind|Rank|Grizzled|Creeping} {Prowlers|Gnawers|Skulkers|Feeders|Nesters|Stalkers|Scavengers|Biters|Foragers|Lodgers}"

  site.group.nickname:
    title: What the worst of the beasts or undead is called
    rows:
      - when: beasts
        each:
          - "Old {Threefoot|Scald|Rag-Ear|Gallows|Hob|Sorrow|Patch|Gristle|Midnight|Harrow}"
          - "{Widow|Sheep|Dog|Bone|Calf|Pedlar}{bane|chew|snatch|dread}"
          - "{Grandmother|Gaffer|Mother|Squire|Bishop} {Grim|Longshanks|Hunger|Creep|Nip}"
      - when: "!beasts"
        each:
          - "{Steward|Sergeant|Matron|Brother|Usher|Warden} {Hollow|Dust|Latch|Nobody|Tallow|Rattle|Grey|Late}"
          - "{Long|Poor|Cold|Patient|Lame} {Meg|Tom|Agnes|Wat|Joan|Hodge}"

  # How a group of thinking creatures is told from the rest.
  site.group.badge:
    title: Group badges
    rows:
      - faces chalked white
      - one sleeve torn off
      - necklaces of old keys
      - blue-stained hands
      - bells on their ankles
      - hoods of sacking
      - teeth filed flat
      - a noose worn as a collar
      - helmets made of cooking pots
      - soot stripes across the eyes
      - cloaks cut from one tapestry
      - a coin tied over one eye
      - shaven and oiled heads
      - antlers strapped to their backs
      - red thread sewn through the ear
      - wooden swords beside their real ones
      - candle stubs on their hats
      - fox tails at the belt
      - yellow clay in their hair
      - bandaged feet and no shoes
      - spoons worn as medals
      - mittens of rat fur

  site.group.want:
    title: What groups want
    rows:
      - when: wits lone
        each:
          - company, and will give a tour of the safe rooms to keep it
          - the others decently buried, and will give up their share for it
          - news of any kin still living, and would leave to find them
          - to die fighting, and offers the hoard to whoever obliges
      - when: wits !lone
        each:
          - salt, flour and a surgeon, and will trade safe conduct for any of them
          - a hostage back from the nearest town's gaol, and will pay with a guide
          - someone to read them the founder's inscriptions, and will share what they say
          - a deserter returned alive, and offer the deserter's share of the loot
          - a written pardon, for which they would leave tomorrow
          - good steel, and will swap a sketch of the rooms they hold for each blade
          - their last leader's body fetched from the deepest room, and will swear friendship for it
          - a buyer for what they have dug up, and offer a fifth of the price
          - an outsider to judge a quarrel over an inheritance; the loser will bear a grudge
          - the noises at night stopped, and will lend two fighters to whoever tries
          - strong drink, and tell everything they know by the third cup
          - to be feared abroad, and will spare anyone who promises to spread the tale
          - a midwife within the week, and will owe a life for one
          - a new home with clean water, and will leave for it if shown the way
          - proof that their omen-reader is a fraud, and will open their doors for it
          - a toll of one coin a leg, and honour the receipt
          - news of the war that they fled, which ended years ago
          - a champion to lose to their leader in public, and will pay well for a good fall
          - someone else to spring the traps ahead, and will be very friendly until then
          - their stolen drum back from a village shrine, and will name every trap they know for it
          - a teacher of letters for their young, and offer bed, board and protection
          - fresh meat, and do not much mind whose; a mule buys a day's peace
      - when: foe
        each:
          - to be told truthfully what the world says of it, and spares the first who dares
          - a rival in the next province dead, and will lend one treasure for the job
          - the one piece missing from its hoard, now in a bishop's chapel, and will swap a tenth of the rest
          - an heir to teach, and will keep the cleverest visitor for the purpose
          - release from an oath that binds it here, which any three freeborn people can pronounce
          - a worthy opponent at riddles, and stakes safe passage against a hand
          - its life written down, and will not harm a scribe until the last page
          - a year's tribute in advance, and takes service in place of coin
      - when: instinct beasts
        each:
          - meat, and will stop for a carcass thrown down
          - to guard the young, and will not chase beyond sight of the nest
          - warmth, and will follow a torch at a distance until it is put down
          - salt, and will go for sweaty packs and harness before flesh
          - quiet, and will attack the loudest first
          - water, and can be led anywhere by a leaking skin
          - darkness, and will give way before three or more flames
          - bright things for the nest, and will break off to snatch a thrown coin
      - when: instinct !beasts
        each:
          - every door shut, and will break off anything to close one
          - to be relieved of duty, and will stand down for an hour if given an order in the founder's name
          - all lights out, and will ignore those who go in the dark
          - everything put back in its place, and will attack only those who carry loot
          - silence, and will go for whoever spoke last
          - a funeral, and will stand still while any rite is read
          - to count all who pass, and will harm only those who will not stand in line
          - warmth, and will stand by any fire until it dies
      - when: brute
        each:
          - warmth, and will go for a torch before its bearer
          - to keep one room empty, and will not chase beyond the next
          - whatever moved last, and can be led off by a rolled stone
          - the dark, and will back away from two lights or more
          - the founder's scent, and will follow anything that carries it
          - metal, and will stop to worry at a dropped shield
          - stillness, and will settle if nothing stirs for a turn

  # How a leader behaves.
  site.group.leader:
    title: Leaders' manners
    rows:
      - when: wits|foe
        each:
          - never raises the voice and never repeats an offer
          - consults a doll before each decision
          - laughs at threats and weeps at music
          - is going blind and hides it
          - keeps every promise to the letter and no further
          - eats throughout any parley
          - asks each visitor's name and writes it down
          - fears the second in command
          - collects boots from the fallen
          - cannot refuse a wager
          - speaks only through a whispering aide
          - quotes the founder and gets it wrong
          - apologises before each killing
          - is sick of the place and longs to be talked out of it
          - takes all flattery as mockery
          - counts aloud when angry and strikes at ten
          - wears three stolen crowns at once
          - trusts anyone who shares a meal
          - answers every question with a price
          - has not slept for a week
          - mistakes one visitor for a lost child
          - boasts of a battle that never took place
      - when: instinct beasts
        each:
          - carries a broken spear in its flank and hates spearmen
          - is white with age and always comes from behind
          - wears the remains of a collar and still knows the word “down”
          - is blind on the left side
      - when: instinct !beasts
        each:
          - wears the founder's chain of office and halts for a bow
          - drags a length of broken fetter that can be heard two rooms off
          - repeats its last order in a whisper
          - is the only one that remembers how to open doors
      - when: brute
        each:
          - is twice the size of the rest, and sticks in doorways
          - carries a swallowed lantern, still alight
          - has a sword lodged in it, which rings on the walls
          - always takes whoever is last in line

  site.group.relation:
    title: Relations between groups
    rows:
      - when: united several
        each:
          - They guard the doors for {$other}, and grumble at the rations.
          - They are married into {$other}, and come at once to their call.
          - They cook and mend for {$other}, and hear all their secrets.
          - They owe {$other} their lives, and are tired of being reminded.
          - They vie with {$other} for the post of honour, and take foolish risks to win it.
          - They scout for {$other}, and keep back a little of what they find.
          - They hold the children of {$other} as fosterlings, and the other way about.
      - when: rival several
        each:
          - They split from {$other} over a share-out, and pay for their ears.
          - They hold a hostage from {$other}, who has come to prefer it here.
          - They pay tribute to {$other}, and would rise if anyone struck first.
          - They have fouled the water of {$other}, who do not yet know who did it.
          - They keep a truce with {$other} at the water, and nowhere else.
          - They think {$other} heretics, and will not touch what those have touched.
          - Their leader secretly meets a lover among {$other}.
          - They dress as {$other} when they go raiding.
          - They are tunnelling towards the stores of {$other}, and are two days short.
      - when: horde several
        each:
          - They arrived last week, and have not yet noticed {$other}.
          - They steal from {$other} when they can.
          - They lose a few members to {$other} every day.
          - They cannot speak the tongue of {$other}.
          - They follow {$other} about for the scraps.
          - They would watch {$other} die with interest.
          - They took their sleeping place from {$other}.
          - They bolt at the sight of {$other}.
      - when: dead several
        each:
          - They walk past {$other} as if through an empty room.
          - They undo each night whatever {$other} did by day.
          - They stop dead at any threshold crossed by {$other} that hour.
          - They strike {$other} as readily as the living, if led into them.
      - when: beasts several
        each:
          - They prey on {$other} when they can.
          - They feed on the leavings of {$other}.
          - They flee the scent of {$other}, even on a cloak.
          - They fall silent at the approach of {$other}.
          - They fight {$other} on sight, and forget all else.
      - when: tribal lone
        each:
          - Lives on the scraps of {$other}, and knows all their ways.
          - Is tolerated by {$other} as a lucky fool.
          - Runs errands for {$other}, and hopes to be adopted.
          - Blames {$other} for the loss of the rest, and would guide anyone against them.
      - when: dead|beasts lone
        each:
          - Keeps well clear of {$other}.
          - Trails after {$other} at a distance.
          - Attacks {$other} on sight, and forgets all else.

  # What denizens are at when found in a room.
  site.doing:
    title: What denizens are doing
    rows:
      - when: wits
        each:
          - asleep with weapons to hand
          - skinning something
          - poring over a sketch map
          - mending a net
          - boiling a thin stew
          - bandaging a bite
          - rehearsing an excuse
          - sounding the walls for hollows
          - throwing knives at a hat
          - counting arrows twice over
          - dozing on watch
          - scratching a tally on the wall
          - eating in guilty haste
          - trying on looted clothes
          - laying out a dead comrade
          - teaching a rat tricks
          - singing under the breath
          - picking lice
          - hiding from a chore
          - praying at a chalk shrine
          - sharpening stakes
          - lying in wait for someone else
          - casting bones for an omen
          - drying wet clothes
          - watering the beer
      - when: wits !lone
        each:
          - dicing for a pair of boots
          - arguing over a share-out
          - holding a mock trial
          - wrestling for a bet
      - when: instinct beasts
        each:
          - feeding noisily
          - asleep in a reek
          - grooming
          - worrying an old boot
          - guarding new young
          - digging at one corner
          - lying still and watching
          - nursing a wound
          - marking the doorway
          - dragging in bedding
          - pacing
          - shedding in patches
          - cracking a bone
          - drinking from a drip
          - basking in a warm draught
          - gorged and slow
          - nosing at a dropped pack
          - hiding a kill
      - when: instinct !beasts
        each:
          - facing the wall
          - sweeping one clean spot
          - standing at attention
          - laid out as if for burial
          - miming a meal
          - walking a worn circle
          - scratching at the floor
          - kneeling
          - holding out an empty tray
          - stacking and unstacking stones
          - slumped under thick dust
          - polishing nothing
          - waiting by the door
          - swaying to no music
          - tracing an inscription
          - bowing to an empty corner
          - winding a rope that is not there
          - listening at the floor
      - when: foe
        each:
          - counting the hoard aloud
          - asleep with one eye open
          - studying the founder's notes
          - dining alone at length
          - rehearsing a speech of welcome
      - when: brute
        each:
          - heaped in a corner
          - pressed against the far door
          - motionless until a light comes near
          - circling one spot
          - worrying at an empty boot
          - wedged in a crack
          - sprawled across the way
          - following the wall round and round
          - crouched over an old stain
          - drawn up to a draught
          - half buried in litter
          - twitching in time with a drip
      - when: foe
        each:
          - dictating a list of grievances
          - trying on the founder's things
          - picking over the last visitors' gear
          - playing both sides of a board game
          - nursing an old wound
          - listening for the party

  # What wanderers are at when met.
  site.errand:
    title: What wanderers are doing
    rows:
      - when: wits lone
        each:
          - checking the traps
          - hauling water
          - following the party's tracks
          - talking to someone who is not there
          - setting a snare
          - back from a hunt with a hare
          - trying every lock
          - gathering firewood
      - when: wits organized !lone
        each:
          - on patrol with a shuttered lamp
          - changing the watch
          - checking the traps
          - carrying a sealed order
          - marching a prisoner along
          - bringing dinner to a sentry
          - counting the stores
          - chalking doors as searched
      - when: wits !lone
        each:
          - hauling water
          - looking for a lost pet
          - sneaking off with stolen food
          - back from a hunt with a deer
          - carrying a wounded friend
          - following the party's tracks
          - lost and ashamed of it
          - running from something
          - setting a snare
          - deserting
          - gathering firewood
          - drunk and generous
          - dragging a corpse out
          - whistling for a comrade
          - out to settle a score
          - hoping to trade
      - when: instinct beasts
        each:
          - following a scent
          - dragging prey home
          - fleeing something larger
          - moving young
          - limping and savage
          - on the way to water
          - curious about the light
          - stalking the last in line
          - calling for a mate
          - bursting from a crack
      - when: instinct !beasts
        each:
          - pacing an old round
          - carrying a long-dead lamp
          - drawn by the last loud noise
          - dragging a body to its proper place
          - trying every door
          - leading an unseen procession
          - rising from the floor
          - following ten paces behind
          - going to a meal long over
          - searching for a lost limb
      - when: foe
        each:
          - making the daily round of the doors
          - hunting for a mislaid treasure
          - going out to feed
          - following the party out of boredom
          - muttering over an old insult
          - dragging in a new prize
          - testing a trap with a goat
      - when: brute
        each:
          - following the warmth of the party's tracks
          - dragging an empty suit of mail
          - making for the nearest light
          - blocking the way back
          - keeping to the edge of the light
          - going from door to door
          - coming on at one unvarying pace
          - trailing a broken chain
      - when: chief
        each:
          - inspecting the sentries
          - looking for a thief in the ranks
          - on the way to a parley
          - pacing out a new defence
