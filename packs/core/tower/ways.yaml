# Ways are tagged with their form (straight, spiral, ladder, shaft), or with front for the front door.
# {$door} is a door or a hatch, and {$fall} the harm from a fall.
# A row marked `pattern` is put together from other tables, and may be drawn many times in one tower.
tables:
  tower.way:
    title: Stairs, ladders and shafts
    rows:
      - { when: straight, each: [A broad stone stair, An oak stair with a carved rail, A stair of hollowed marble, A steep brick stair, A stair laid with rotten carpet, A stair of slabs jutting from the wall, A stair with a ramp for barrows] }
      - { when: spiral, each: [A stone spiral stair, A ringing iron spiral stair, A left-handed spiral stair, A spiral stair round a ship's mast, A spiral stair with a rope rail, A spiral stair with numbered steps, A spiral stair tiled in blue] }
      - { when: ladder, each: [An iron ladder, A ladder of pegged ash, A ladder of chain, A ladder of bronze staples] }
      - { when: shaft, each: [A shaft with a hand-wound hoist, A shaft with a counterweighted basket, A shaft cut with toeholds] }
      - { when: straight, pattern: true, weight: 10, text: "A {tower.part.stone} stair {tower.part.stair}" }
      - { when: spiral, pattern: true, weight: 10, text: "A {tower.part.stone} spiral stair {tower.part.stair}" }
      - { when: ladder, pattern: true, weight: 6, text: "A {bronze|rope|oak|copper|larch|wrought-iron} ladder {tower.part.climb}" }
      - { when: shaft, pattern: true, weight: 4, text: "A {brick|tiled|plank-lined|sooty} shaft with {a knotted rope|a chain hoist|iron pegs|a bosun's chair}, {tower.part.climb}" }
  tower.part.stone:
    title: What a stair is made of
    rows: [granite, slate, brick, sandstone, flint, limestone, black marble, rough-hewn, whitewashed, narrow, shallow, steep]
  tower.part.stair:
    title: What marks a stair
    rows:
      [with a candle stub on every step, "with the {$emblem} carved on its newel", worn deep on one side only, with a gutter down the middle, with a proverb cut in each riser, with a rail of antlers, hung with small portraits, with one step painted red, that hums underfoot, with a chain for a handrail, strewn with dead moths, with a low rail for a child, built from old tombstones, with a bench halfway, daubed with arrows pointing back, with brass rods and no carpet, that smells of wet dog, with a niche for a sentry, furred with white salt, with a stone cat asleep on it, with treads of two heights by turns, ribbed overhead like a throat, with wax run down it in sheets, scored by something dragged, with a mirror at the turn, lined with empty bottles, with a groove worn by a sword tip, with bells sewn to its hand rope, speckled with old paint, with a skull set in the top step, where a cold draught blows, inlaid with a line of copper, with books stacked on each tread, roofed with a painted sky, with a tide mark of soot, littered with nutshells]
  tower.part.climb:
    title: What marks a ladder or shaft
    rows:
      [wound with rags for grip, with a bell tied halfway, polished by long use, made for longer legs, with a glove still gripping it, sticky with old honey, hung with dried herbs, with a lamp hook at each yard, notched with a tally, beside a speaking horn, with a mattress at its foot, streaked by bats, tied with faded ribbons, cold enough to numb, with a basket on a cord beside it, painted in stripes, gnawed at the bottom, marked with heights in feet]

  tower.poor:
    title: Ways in poor condition
    rows:
      - { when: straight|spiral, each: [
          "Six steps are gone: jump, or fall for {$fall}.",
          "The treads tilt under more than one person, tipping all off for {$fall}.",
          "Rubble chokes it: a turn to crawl through, or an hour to clear.",
          "Only the stubs of the steps remain: climb, or fall for {$fall}.",
          "It has pulled away from its footing, and drops (1 in 6, {$fall}) under anyone in metal armour.",
          "A fallen beam lies along it; shifting that takes two people and wakes the next level.",
          "Seepage has glazed it with slime: go on all fours, or slide for {$fall}.",
          "The middle flight hangs by one cramp, which holds {1d4+2} more crossings.",
          "The steps crumble like biscuit; the last in line must climb.",
          "Planks bridge a gap in it, and the second plank is rotten ({$fall}).",
          "The vault over it is loose: any shout brings down stones for {$fall}.",
          "Roots have heaved the steps to all angles; it takes both hands.",
          "Its upper half lies on its lower half: a 10 ft climb from the heap.",
          "Fire has cracked the treads, and every third gives way ({$fall}) unless tested with a pole."] }
      - { when: ladder, each: [
          "Half the rungs are gone: a hard climb, with a fall for {$fall}.",
          "Its top fixing is loose, and it swings out unless someone holds the foot.",
          "It ends 8 ft short of the floor.",
          "One rung in three snaps under a laden climber ({$fall}); packs must be hauled.",
          "It lies in two pieces, which 20 ft of rope would splice.",
          "It shrieks at every step, and gives way ({$fall}) under two at once."] }
      - { when: shaft, each: [
          "The gear has fallen down it: climb back-and-foot, or fall for {$fall}.",
          "Its lining sheds bricks on whoever comes second ({$fall}).",
          "A slipped stone narrows it; nobody passes in armour.",
          "Its rope is down to one strand, good for {1d4+1} more people ({$fall}).",
          "Old nests plug it, and burn fiercely if a torch comes near."] }
      - { when: straight|spiral, pattern: true, weight: 5, text: "{Frost|Damp|Subsidence|A falling weight|An old blast|Bad mortar} has {loosened|split|undermined} its {lowest|middle|highest} steps: {tower.part.risk}." }
      - { when: ladder|shaft, pattern: true, weight: 3, text: "{Rot|Rust|Damp|Gnawing|An old fire} has weakened its {lowest|middle|highest} fixings: {tower.part.risk}." }
  tower.part.risk:
    title: What a crumbling way asks
    rows:
      - "they drop anyone who hurries, for {$fall}"
      - "they bear 150 lb, and more falls for {$fall}"
      - they hold only if someone braces them from below
      - "they give way under the third to cross ({$fall})"
      - "rope up, or save against a fall for {$fall}"
      - an hour's work with spikes makes them safe; otherwise climb
      - they collapse behind the party, leaving a climb
      - "keep to the left, or fall for {$fall}"
      - "each crossing has 1 chance in 6 of a fall for {$fall}"
      - pieces clatter down at a touch, and are heard two levels off
      - they must be climbed round, with both hands free
      - "they tip anyone with a pack, for {$fall}"

  tower.hidden:
    title: Hidden ways
    rows:
      - { text: behind a tapestry stiff with mould, tell: the hem stirs }
      - { text: behind stacked crates, tell: drag marks fan out from them }
      - { text: behind lath and plaster, tell: that wall sounds hollow }
      - { text: behind a canvas painted as stonework, tell: one corner sags }
      - { text: through the back of a cupboard, tell: dusty prints go in and not out }
      - { text: behind a curtain of old webs, tell: they belly in the draught }
      - { text: behind a leaning portrait, tell: the floor before it is worn }
      - { text: in the black shadow of a pier, tell: smoke drifts that way }
      - { text: under a drift of fallen plaster, tell: a handrail pokes out }
      - { text: behind a stack of firewood, tell: mice run in and do not come back }
      - { text: behind a tall mirror, tell: its edge is smeared with fingermarks }
      - { text: behind a mat of pale roots, tell: some have been cut and tied back }
      - { text: behind a folding screen nailed to the floor, tell: an echo comes from it }
      - { text: behind dry-stacked bricks, tell: they have no mortar }

  tower.secret:
    title: Secret ways
    rows:
      - { text: a pivoting slab, tell: a quarter circle is scored in the floor, works: push low on the left edge }
      - { text: "a relief of the {$emblem}", tell: its eye is polished bright, works: press the eye for a slow count of five }
      - { text: a panel between two sconces, tell: one sconce has no soot above it, works: pull that sconce down }
      - { text: a dry wall fountain, tell: the basin hangs on a pivot, works: pour in a skinful of water }
      - { text: a blind arch, tell: two flagstones before it rock, works: stand on both at once }
      - { text: a painted door, tell: its keyhole is real, works: blow through the keyhole }
      - { text: a row of coat pegs, tell: one peg is worn thin, works: hang 10 lb on it }
      - { text: a false chimney breast, tell: it has never held a fire, works: haul on the damper chain }
      - { text: a mosaic of the night sky, tell: the moon stands proud of the rest, works: slide the moon from east to west }
      - { text: a shrine niche, tell: the kneeler has a hinge, works: kneel and lean forward }
      - { text: a wall of wainscot, tell: one knot is a brass stud, works: press it and lift the panel }
      - { text: a stopped wall clock, tell: the dial is scratched at seven, works: set the hands to seven }
      - { text: a stone face, tell: its tongue is iron, works: pull the tongue and twist }
      - { text: a smooth pier, tell: a candle flame leans toward it, works: warm the copper band that circles it }

  # What shuts a way, tagged with its lock.
  tower.barrier:
    title: What shuts a way
    rows:
      - { when: open front, each: [The door lies flat on the grass, The door is wedged open with a skull, The door has been burnt out of its arch, The door swings in the wind] }
      - when: open !front
        each:
          - Its {$door} is off the hinges
          - Nothing shuts it
          - Its gate has rusted open
          - Only a bead curtain crosses it
          - Its {$door} is propped with a boot
          - An axe has left little of its {$door}
          - Its {$door} stands ajar
          - Empty hinge pins show where a {$door} was
      - when: closed
        each:
          - A swollen oak {$door} opens to a shoulder
          - A felt-lined {$door} opens without a sound
          - A tin-clad {$door} opens with a boom
          - A weighted {$door} shuts itself after each person
          - A latched gate squeals
          - A leather-hung {$door} is only on the latch
          - A sliding {$door} grinds in its groove
          - A {$door} with a bell on a spring is unlocked
          - A low {$door} is tied shut with ribbon
          - A {$door} scored by claws is unlocked
      - when: simple
        each:
          - A plank {$door} has a rusty padlock
          - A pine {$door} has a plain warded lock
          - A grille is shut with chain and padlock
          - A painted {$door} has a loose box lock
          - A studded {$door} has a keyhole a finger wide
          - A wicket has a wooden pin lock
          - A warped {$door} has a cupboard lock
          - A slatted gate has a barrel padlock
          - An elm {$door} has a lock fitted upside down
      - when: complex
        each:
          - An iron {$door} has a lock of seven levers
          - A bronze {$door} has three keyholes and two are false
          - A banded {$door} has a lock that grips picks
          - A steel grille has a lock behind a sliding plate
          - A black oak {$door} has a lock that resets each minute
          - A riveted {$door} has a corkscrew keyway
          - A copper {$door} has a lock that chimes at each slip
          - A stone {$door} has a keyhole an arm deep
          - A plated {$door} has a lock that must turn both ways
      - when: barred
        each:
          - A {$door} is held from behind by a beam; a thin blade lifts it
          - A {$door} is held from behind by a halberd through its handles; three hard shoves snap it
          - A gate is held from behind by an iron bar; a hooked wire draws it
          - A {$door} is held from behind by a dropped latch-beam; a saw takes a turn
          - A {$door} is held from behind by a wedged bench; it gives with a crash
          - A {$door} is held from behind by a swivel bar; a dagger turns it
          - A {$door} is held from behind by a bar and a skeleton's arm; a sword lifts both
          - A {$door} is held from behind by two bolts; its hinge pins are on this side
          - A {$door} is held from behind by a green sapling; a crowbar springs it
      - when: magic
        each:
          - A {$door} is furred with frost that burns
          - A sheet of amber light fills the opening
          - A {$door} has a brass mouth that asks "Well?"
          - Whoever steps through the arch steps back out of it
          - A {$door} is stitched to its frame with silver thread
          - A {$door} recedes from any hand
          - A wax seal as wide as a shield heals when cut
          - Black water stands upright in the frame
          - The {$door} is only a chalk drawing
      - { when: open !front, pattern: true, weight: 3, text: "Its {tower.part.door} {$door} {stands wide|hangs by one hinge|is wedged open|leans against the wall|has been kicked in}" }
      - { when: closed, pattern: true, weight: 6, text: "A {tower.part.door} {$door} {is on the latch|sticks, but is not locked|opens at a push|is held only by a hook|is shut with a twist of wire}" }
      - { when: simple, pattern: true, weight: 6, text: "A {tower.part.door} {$door} has {a cheap padlock|a worn lock|a lock of two wards|a rattling rim lock|a lock meant for a tea chest}" }
      - { when: complex, pattern: true, weight: 6, text: "A {tower.part.door} {$door} has {a lock with false gates|a guild masterpiece of a lock|a lock within a lock|a lock that jams at a wrong pick|a lock with a keyhole that moves}" }
      - { when: barred, pattern: true, weight: 12, text: "A {tower.part.door} {$door} is barred on the far side; {a sword through the crack lifts the bar|two people can burst it, loudly|a loop of cord over the top lifts the bar|an axe gets through in a turn|the bar is rotten and snaps at a kick|a knife can walk the bar aside in a turn}" }
      - { when: magic, pattern: true, weight: 2, text: "A {tower.part.door} {$door} {crawls with blue sparks|turns to stone when touched|swallows any blow without a sound|opens only on itself}" }
  tower.part.door:
    title: What a door looks like
    rows:
      [green, nail-studded, scorched, walnut, hide-covered, lead-sheathed, red-lacquered, worm-eaten, five-sided, tarred, cedar, much-patched, gilded, knee-scuffed, brass-bound, pitch-pine, quilted, round, chalk-scrawled, arrow-pocked, bone-inlaid, driftwood, mildewed, rune-cut, slate-faced, yellow, iron-strapped, yew, blistered, horn-panelled, smoke-stained, dented, blue-tiled, lopsided, waxed, ivy-carved]

  tower.mechanism:
    title: Mechanisms and their clues
    rows:
      - { text: "A slab has three levers: bone, wood and iron", works: "pull iron, bone, wood", clue: "a rhyme on a card: \"First the knife, then the joint, then the fire\"" }
      - { text: A gate hangs from a pair of scales, works: load one pan with exactly 7 lb, clue: "a butcher's bill marked \"7 lb, for the gate\"" }
      - { text: "A {$door} has a dial of the twelve months", works: turn it to the tenth, clue: "a birthday letter dated in the tenth month: \"as if you could forget, with that door\"" }
      - { text: A grille is geared to five chimes, works: "strike lowest, highest, lowest", clue: "a music box that plays low, high, low" }
      - { text: "A {$door} bears four stone heads that swivel", works: turn them all to face away, clue: "a sampler of four backs: \"None shall watch me pass\"" }
      - { text: A shutter has a square socket and a ratchet, works: "wind it nine turns, then one back", clue: "a crank handle stamped \"9 on, 1 off\"" }
      - { text: "A {$door} holds a maze under glass with a steel ball in it", works: draw the ball to the centre with a lodestone, clue: a lodestone in a glove }
      - { text: A slab is pierced by six finger holes, works: press the second and fifth together, clue: a glove-maker's wooden hand with the second and fifth of its six fingers inked }
      - { text: "A {$door} is plumbed to three brass taps", works: open the middle tap and wait a minute, clue: "a plumber's note: \"Middle one. The others only flood\"" }
      - { text: A gate is topped by a sundial, works: hold a light so that the shadow falls on three, clue: a pocket sundial with a ruby chip at three }
      - { text: "A {$door} is a sliding puzzle of nine tiles", works: "make the {$emblem}, upside down", clue: "a drawing of nine tiles that show the {$emblem} on its head" }
      - { text: "A {$door} has a chessboard with one pegged knight", works: move the knight to the far left corner, clue: a chess problem with the far left corner pricked through }

  tower.key:
    title: Keys
    rows:
      - a {brass|black iron|pewter|bronze|tinned} key {on a red cord|with a bent bow|tied to a cork|with a paper tag|on a ring of hair}
      - a key with the {$emblem} on its bow
      - a key of {horn|green glass|whalebone|boxwood}
      - a key as long as a forearm
      - a folding key in a {needle case|snuffbox|spectacle case}
      - a key {baked into a loaf|set in a candle|sewn into a cuff}
      - a finger ring with a key's teeth
      - a key filed from a {spoon|horseshoe nail|spur}
      - a key with two bits and no bow
      - a {tiny silver|three-sided|hollow copper} key
      - a key wrapped in a {laundry list|love letter|summons}
      - a key painted {blue|yellow|white} with a {chipped|burnt} bit
      - a key on a dog's collar
      - a key cast as a pointing hand
      - { pattern: true, weight: 3, text: "a {steel|copper|bone|gilt|lead|blackened} key {tower.part.key}" }
  tower.part.key:
    title: What marks a key
    rows: [shaped like a fish, with a tooth for a tag, on a loop of gut, in a knitted cover, stamped with a crown, mended with wire, tied to a wooden spoon, with a glass eye in its bow, that doubles as a whistle, on a rabbit's foot, dipped in red wax, worn thin as a leaf]

  tower.word:
    title: Words that open a seal
    rows: [Ashlar, Vesper, Quillon, Marrow, Halcyon, Tallow, Nadir, Sorrel, Umber, Gannet, Lintel, Yarrow, Ember, Thimble, Solstice, Bittern, Cobalt, Fathom, Juniper, Kestrel, Myrrh, Orrery, Pumice, Rushlight]

  tower.word-carrier:
    title: What a word is written on
    rows:
      - 'a slate chalked "Door: {$word}. Do NOT forget again"'
      - a ring engraved inside with "{$word} opens"
      - a stuffed parrot that croaks "{$word}" when squeezed
      - a list of passwords, all struck out but "{$word}"
      - a shell that whispers "{$word}"
      - a handkerchief embroidered with a door and "{$word}"
      - a wax tablet on which a pupil has copied "{$word}" fifty times
      - a hand mirror that shows "{$word}" when breathed on
      - a lead tag stamped with a keyhole and "{$word}"
      - a string of lettered beads that spells "{$word}"

  # Where the answer to the front door lies.
  tower.outside:
    title: Hiding places outside the front door
    rows:
      - under the boot scraper
      - in the fist of a skeleton in the nettles
      - in a rook's nest over the door
      - at the bottom of the rain butt
      - in the mouth of a fallen gargoyle
      - in the collar box of a dog's kennel
      - inside a dead beehive by the path
      - under the one white stone of the path

  tower.fall:
    title: Harm from a way that gives way, by the height of a storey in feet
    rows:
      - { roll: 1-19, text: 1d6 }
      - { roll: 20-29, text: 2d6 }
      - { roll: 30-999, text: 3d6 }
