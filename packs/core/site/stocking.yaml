rules:
  site.placed.percent: { dice: 60+1d4*5, max: 100, about: The share of a group that is in its rooms and not at large }
  site.placed.room-share: { number: 0.4, max: 1, about: The share of a territory's rooms that are occupied at most }
  site.placed.band: { number: 3, min: 1, about: The usual least number of denizens in a room }
  site.placed.most: { number: 20, min: 1, about: Denizens in one room at most }
  site.placed.floor-each: { number: 50, min: 1, about: Square feet that each denizen of a room needs }
  site.stash.room-share: { number: 0.3, max: 1, rule: S14, about: The share of rooms that hold scattered treasure, reason: The game does not say how thinly it is spread. }
  site.stash.hidden: { chance: 2 in 6, rule: S14, about: Chance that scattered treasure is hidden, reason: The game says only that some is. }
  site.stash.bulky-lb: { number: 60, about: The weight from which a find is too bulky to carry or tuck away }
  site.stash.pocket-lb: { number: 6, about: The weight up to which denizens carry a find on them }
  site.stash.least-coins: { number: 100, min: 1, rule: S14, about: A pile is not split into shares smaller than about this many coins, reason: Less is not worth stooping for. }
  site.stash.tempting-gp: { number: 150, about: "The worth, for each level of power, from which unguarded treasure is always hidden" }
  site.hoard.grade: { dice: 'min(5, ceil(power/3)+main+floor(rating/10))', rule: S13, about: The best grade of gem or jewelry in a cache; main is 1 for the main hoard and else 0, reason: The game counts gems and does not price them. }
  site.find-chance: { chance: 2 in 6, about: Chance that a search of a room turns up some small thing }
  site.signs-chance: { chance: 2 in 6, about: Chance that an empty room shows signs of those who hold it }
  site.own-sign-chance: { chance: 1 in 4, about: "Chance that such signs, after the first sheet, are the creature's own and not common ones" }
  site.room.small: { number: 300, about: Square feet under which a room is too small for a kitchen or hall }
  site.room.large: { number: 600, about: Square feet from which a room is too large for a cell or closet }
  site.furniture.floor: { number: 500, min: 100, about: Square feet that one helping of a room's furniture fills }
  site.hoard.lots: { number: 4, min: 1, about: Kinds of gem or of jewelry in one cache at most }
  site.hoard.trap-from: { number: 3, rule: S8, about: The Protection from which the main hoard is trapped, reason: A counting house would do as much. }
  site.traps.percent: { dice: 4+protection, max: 100, rule: S10, about: The share of rooms with a trap, reason: The game gives no number. }
  site.locks.percent: { dice: 5+protection, max: 100, rule: S8, about: Locked ways for each hundred rooms, reason: The game gives no number. }
  site.curios.percent: { dice: 18, max: 100, about: The share of rooms with something to meddle with or someone to talk to }
  site.guest-chance: { chance: 1 in 4, about: Chance that such a room holds someone to talk to }
  site.page.full-key-rooms: { number: 18, min: 1, max: 60, rule: S11, about: Rooms that a page can key in full; larger sheets are keyed more tersely, reason: Map and key must share one page. }

tables:
  site.lock:
    title: Locks and their answers
    rows:
      - text: An iron-bound door, locked
        door: locked
        answer: An iron key {site.key-spot}
      - text: A door with a lock shaped like {$emblem}
        door: locked
        answer: A key of the same device as the lock {site.key-spot}
      - text: A door chained and padlocked
        door: locked
        answer: A small brass key {site.key-spot}
      - text: A door with a star-shaped socket
        door: locked
        answer: A bronze star {site.key-spot}
      - text: A door with three lettered dials
        door: locked
        answer: "Scratched low on the wall: “dials {K-O-R|A-S-H|V-E-X|O-W-L}”"
      - text: A door with a keyhole of bone
        door: locked
        answer: A carved finger bone {site.key-spot}
      - text: A portcullis, down
        door: portcullis
        answer: A winch, its chain running into the wall
      - text: A grille with a bare winch spindle
        door: portcullis
        answer: A crank handle {site.key-spot}
      - text: A counterweighted gate
        door: portcullis
        answer: A hook on a chain, which sinks under 100 lb
      - text: A door barred inside its own thickness
        door: barred
        answer: A stiff lever behind a small hatch
      - text: A door held by bolts on wires
        door: barred
        answer: A pull ring on a taut wire
      - text: A slab with a carved ear, sealed by magic
        door: sealed
        answer: A motto, “Say {site.password} and pass”
      - text: A door sealed by a glowing handprint
        door: sealed
        answer: A plaster cast of a hand {site.key-spot}
      - text: A door sealed under four painted tiles
        door: sealed
        answer: "A border of tiles, numbered: {moon, fish, tree, eye|eye, tree, moon, fish|fish, eye, moon, tree}"
      - text: A door sealed with warm red wax that heals when cut
        door: sealed
        answer: A signet that melts the wax {site.key-spot}

  site.sign:
    title: Signs of those who hold a room
    rows:
      - when: wits
        each:
          - a fresh apple core
          - a path swept through the dust
          - spilt tallow, still soft
          - a greasy handprint by the way out
          - a waymark in fresh charcoal
          - a dropped bootlace
          - a corner used as a privy
          - a lost game piece
          - a snare, sprung and reset
          - low talk, somewhere near
      - when: beasts
        each:
          - droppings, still warm
          - a half-eaten rat
          - a greasy rub along the wall
          - a rank smell, stronger towards the way on
          - fresh scratches in the floor
          - a drag mark with blood in it
      - when: instinct|brute !beasts
        each:
          - a track worn dead straight through the dust
          - cobwebs broken within the hour
          - a steady scraping, somewhere near
          - no rats, and no insects
          - one patch of wall rubbed to a shine
          - dust still settling
      - when: foe
        each:
          - the remains of one large meal
          - a looter's gear, laid out as a warning
          - a doorway roughly widened
          - vermin all fleeing one way

  site.key-spot:
    title: Where a key is kept
    rows:
      - hangs on a nail
      - lies in an old boot
      - is tied above the doorway
      - sits in a jar of oil
      - lies under a skull
      - props up a broken shelf
      - hangs from the roof on a thread
      - is stuck in a candle stub
      - lies wrapped in a sock

  # The tell of a secret way, and how it opens.
  site.secret:
    title: Secret ways
    rows:
      - when: stair
        each:
          - text: one floor slab has no dirt in its joints
            opens: lever it up
          - text: the floor rings hollow in one corner
            opens: slide the slab
          - text: cold air rises around a flat stone
            opens: lift it
      - when: "!natural !stair"
        each:
          - text: scrapes curve across the floor
            opens: push the left edge
          - text: flames lean towards the wall
            opens: press the one cold brick
          - text: one sconce has no soot
            opens: pull it down
          - text: the mortar is only paint
            opens: slide it aside
          - text: a footprint is cut in half by the wall
            opens: kick the skirting
          - text: a carved rose is greasy with handling
            opens: turn it twice
          - text: a frieze skips a figure
            opens: press the gap
          - text: mice run under the wall
            opens: lift from the bottom
          - text: one panel sounds hollow
            opens: lean on its top
          - text: a coat hook is set too high for coats
            opens: hang a weight on it
          - text: the dust stops in a straight line
            opens: stamp on the end slab
          - text: candle drips lead up to blank stone
            opens: push with both hands
      - when: natural !stair
        each:
          - text: a draught whistles behind a boulder
            opens: roll it aside
          - text: a hide is daubed to look like rock
            opens: lift it
          - text: a trickle vanishes under a slab
            opens: lever it up
          - text: the stones here are stacked, not fallen
            opens: unpile them for a turn
          - text: bats vanish behind a fold of rock
            opens: squeeze in sideways
          - text: drag marks end at a mat of roots
            opens: part them
          - text: the clay is smoothed by hand
            opens: dig for a turn

  # Where scattered treasure lies.
  site.stash:
    title: Where treasure lies
    rows:
      - when: carried
        each:
          - In belt pouches
          - Sewn into a coat
          - In a shared kitty
          - Staked on a bet
          - In a bag used as a pillow
          - Knotted in a sash
          - In a locked pay box
          - Strung on a cord
          - In a stolen saddlebag
          - Tucked into boots
      - when: plain
        each:
          - In a split sack
          - In a dead looter's pack
          - In a cracked jar
          - In an unlocked coffer
          - Spilled across the floor
          - In an upturned helmet
          - In a bundle tied for carrying
          - In an offering bowl
          - In a rat's nest
          - In a bucket
          - Rolled in a blanket
          - In a box marked “nails”
      - when: hidden !natural
        each:
          - Under a flagstone that rocks
          - Behind a brick with no mortar
          - On the lintel (a cord end dangles)
          - Down a drain (a wire is tied to the grate)
          - Behind a patch of newer plaster
          - In a hollow beam (it is pegged)
          - Under the sill (its nails are bright)
          - In a vent (no draught comes)
      - when: hidden natural
        each:
          - Buried where the floor is darker
          - On a high ledge (footholds are cut)
          - In a crack plugged with clay
          - Under a stone with its mossy side down
          - Inside a snapped and reset stalagmite
          - Under a too-neat heap of droppings
      - when: bulky !concealed
        each:
          - Stacked under sailcloth
          - In a row of kegs
          - Heaped against the wall
          - On a sledge with a broken runner
          - In rotting chests
          - In sacks built up like a wall
          - In tall jars
          - In crates marked “tallow”
      - when: bulky concealed
        each:
          - Under the floor (it sounds hollow)
          - Under a rubble heap (a sack corner shows)
          - Painted as stone (one scratch gleams)
          - In a pit under hides and dirt (it sags)
          - Walled into a recess (the clay is fresh)

  # S13: why the main hoard is where it is.
  site.hoard-nature:
    title: What the main hoard is
    rows:
      - when: foe|tribal
        each:
          - It is the private cache of {$chief}, who counts it nightly and would miss one coin.
          - It is tribute and plunder, sorted by victim and labelled. Some of the victims would pay to have theirs back.
      - when: organized
        each:
          - It is the endowment left by {@founder}, in chests sealed with {$emblem}. The place exists to guard it.
      - when: crypt|tombs
        weight: 3
        each:
          - It is the grave goods of {@founder}, laid out for use in the next world, with an inventory.
      - when: dead
        weight: 2
        each:
          - It is a dump. The denizens cannot abide bright metal, and have pushed it all into one corner with poles.
      - when: beasts
        each:
          - It is the founder's treasury, burst open and trodden into bedding. It takes an hour to rake out, and stinks.
          - It is what could not be digested, from many years of well-off visitors.
      - when: haphazard !poor
        each:
          - It is the pay chest of the founder's household, made up into packets for a pay day that never came.
          - It is what earlier looters gathered from all over the place, and had roped up ready to go.
      - when: poor
        weight: 4
        each:
          - It is the little that robbers left, in the bottom of chests built for far more.
          - It is all that remained when the founder's bills were paid; the receipts are with it.
