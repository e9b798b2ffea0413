# Tags: the spot; "built" where it needs masonry; "deadly" where it can kill outright.

tables:
  trap.any:
    title: Traps
    rule: S10
    rows:
      - kind: kept
        each:
          - text: portcullis-and-bell snare
            when: door|entrance built
            tell: greased slots in the jambs
            trigger: opening the door
            effect: bars drop for {$damage}, save to dodge, and a bell rings
            around: lift the handle instead of turning it
          - text: three-keyhole needle lock
            when: door|chest
            tell: two of three keyholes are unscratched
            trigger: probing a clean keyhole
            effect: a needle, {$damage} poison, save for half
            around: use the scratched one
          - text: counterweighted scythe
            when: room|stair built
            tell: an oiled slit at waist height
            trigger: treading on a dark slab
            effect: a blade sweeps across, {$damage}, save for half
            around: keep to the pale slabs
          - text: crossbow gallery
            when: room|entrance built
            tell: a row of holes, and chips in the wall opposite
            trigger: a plate mid-floor
            effect: bolts, {$damage} to all in line, save for half
            around: hang a lantern on the hook by the way in
          - text: tilting oubliette
            when: room|entrance built !upstairs
            tell: footprints hug the left wall
            trigger: weight on the middle
            effect: the floor tips, {$damage}, into a locked cell
            around: keep left, or shoot the bolt in the skirting
          - text: folding-tread slide
            when: stair built
            tell: hinges on every tread
            trigger: weight on the seventh step
            effect: the stair flattens, {$damage}, back to the foot
            around: twist the newel knob first
          - text: boiling-oil spout
            when: door|entrance built
            tell: a warm lintel and a greasy sill
            trigger: pushing the door
            effect: hot oil, {$damage} within 5 ft, save for half
            around: knock twice, wait for the click
          - text: slumber-gas bellows
            when: chest|door
            tell: a faint smell of poppies
            trigger: opening it quickly
            effect: gas, save or sleep for an hour
            around: open it over a slow count of ten
          - text: thief-marking dye jet
            when: chest|door
            tell: violet specks on the ground
            trigger: lifting the latch
            effect: dye, save or blind for ten minutes; the stain lasts a month
            around: thumb over the nozzle under the latch
          - text: wrist-shackle handle
            when: door|chest
            tell: the handle lies deep in a steel sleeve
            trigger: gripping it
            effect: a cuff bites, {$damage}, and holds until picked
            around: use the plain knob underneath
          - text: watchword fire glyph
            when: door|entrance|chest
            tell: a red rune, and "who feeds us?" scratched by it
            trigger: touching it in silence
            effect: flame, {$damage} within 10 ft, save for half
            around: say "the hearth"
          - text: drowning cistern lock
            when: room built deadly !upstairs
            tell: a tide line near the ceiling
            trigger: crossing the central grate
            effect: exits seal, and it floods in 6 rounds; {$damage} a round after
            around: turn the fish carving head down
          - text: descending spike ceiling
            when: room built deadly
            tell: rows of dents in the floor
            trigger: a plate mid-room
            effect: exits bar; in 4 rounds, {$damage} a round
            around: pull both wall rings together
          - text: lodestone hoist
            when: room|entrance
            tell: nails cling to the roof
            trigger: carrying iron beneath
            effect: the bearer is snatched up, then dropped for {$damage}
            around: drag iron along the ground on the sled left nearby
          - text: chiming tripwire lattice
            when: room|stair|entrance
            tell: threads glint in low light
            trigger: brushing one
            effect: darts, {$damage}, save for half, and chimes raise the alarm
            around: unhook the master thread at the right-hand wall
          - text: winched cargo net
            when: room|entrance
            tell: straw spread too evenly
            trigger: stepping on the straw
            effect: a net hoists all within 10 ft, save to leap clear; a gong sounds
            around: follow the three flat stones
          - text: viper-drop hatch
            when: door|stair|room
            tell: air holes overhead, and a dish of mice
            trigger: pulling the hand rope
            effect: vipers fall, {$damage} poison, save for half
            around: leave the rope alone; it is only bait
          - text: sluice-gate washout
            when: stair|entrance|room !upstairs
            tell: the ground is scoured clean and damp
            trigger: a treadle underfoot
            effect: a torrent, {$damage}, save or swept 30 ft with lights out
            around: drop the peg into the hole beside the treadle
          - text: guillotine lintel
            when: door built deadly
            tell: a groove in the threshold
            trigger: passing upright
            effect: a blade falls, {$damage}, save or lose a hand
            around: bow low, as the carved figures do
          - text: false-bottom acid flask
            when: chest
            tell: it gurgles when tapped
            trigger: raising the lid fully
            effect: acid, {$damage}, save for half, and papers inside are spoiled
            around: open it only a hand's width
          - text: lightning handrail
            when: stair built
            tell: a copper rail, with dead moths below
            trigger: gripping the rail
            effect: a shock, {$damage}, save or fall
            around: climb with hands off, or wear the gloves hung nearby
          - text: weighing-scale pedestal
            when: chest
            tell: it sinks a little when pressed
            trigger: changing its weight
            effect: spears spring up all round, {$damage}, save for half
            around: swap in equal weight, or push home the pin behind
      - kind: ancient
        each:
          - text: pendulum axe procession
            when: room|entrance built
            tell: three curved grooves in the floor
            trigger: passing the first
            effect: axes swing for a minute, {$damage}, save to time it
            around: crawl along the wall
          - text: self-closing spike pit
            when: room|entrance built !upstairs
            tell: a hairline rectangle with no dust on it
            trigger: a person's weight
            effect: a fall on spikes, {$damage}; the lid shuts
            around: wedge the lid, or jump 10 ft
          - text: rolling millstone run
            when: stair|room
            tell: a worn channel, and flattened bones
            trigger: a plate halfway
            effect: a stone rolls through, {$damage}, save to dodge, and is hauled back
            around: duck into the niches
          - text: fire-breathing mask
            when: door|room|entrance
            tell: soot fans out from a carved mouth
            trigger: crossing its gaze
            effect: flame, {$damage} in a 15 ft cone, save for half
            around: blindfold it
          - text: hourglass sand flood
            when: room built
            tell: sand in the corners, spouts above
            trigger: moving the central flagstone
            effect: exits shut and sand pours; {$damage} a round after 5 rounds
            around: stuff the four spouts with cloth
          - text: grave-robber's curse seal
            when: door|chest
            tell: a lead seal shows a withered hand
            trigger: breaking it
            effect: '{$damage}, and save or one hand is useless for a day'
            around: melt it off, or lay a coin on it
          - text: endless-step enchantment
            when: stair
            tell: the same chipped step, again and again
            trigger: climbing with eyes open
            effect: an hour passes for no progress, and torches burn down
            around: shut your eyes, or walk backwards
          - text: petrifying sunburst
            when: door|room deadly
            tell: a very lifelike statue, shielding its face
            trigger: light falling on a crystal boss
            effect: a flash, {$damage}, and save or turn to stone for a day
            around: pass in darkness
          - text: bronze spear thicket
            when: room|stair|entrance built
            tell: coin-sized holes underfoot
            trigger: any tread between the holes
            effect: spears jab up, {$damage}, save for half
            around: tread on the holes themselves
          - text: quicksilver vapour font
            when: chest|door
            tell: silver beads in the cracks
            trigger: opening it
            effect: fumes, {$damage}, and save or tremble for a day
            around: hold your breath and stand back a minute
          - text: grinding-wall vice
            when: room|entrance built deadly
            tell: scrapes across the floor, and a flat helmet
            trigger: reaching the middle
            effect: walls close in 3 rounds, {$damage} a round
            around: jam the floor track with iron
          - text: upward-falling well
            when: room|stair
            tell: rubble lies on the roof
            trigger: stepping under it
            effect: a fall upward, {$damage}, and down again a minute later
            around: edge round the walls, roped
          - text: deafening bronze throat
            when: door|entrance|room
            tell: a horn-shaped hole, with cracked stone opposite
            trigger: any word spoken nearby
            effect: a roar, {$damage}, save or deaf for an hour
            around: keep silent, or plug it
          - text: scalding geyser vent
            when: room|entrance|stair !upstairs
            tell: a mineral crust and a slow gurgle
            trigger: weight on the crust
            effect: steam, {$damage} within 10 ft, save for half
            around: throw a rock, then cross while it refills
          - text: choke-damp hollow
            when: room|stair !upstairs
            tell: flames shrink when held low; dead beetles
            trigger: stooping or resting here
            effect: bad air, {$damage}, save or faint
            around: walk tall and quickly
          - text: frost-bound hasp
            when: chest|door
            tell: rime on the metal, and a scrap of skin
            trigger: a bare touch
            effect: '{$damage} cold, and stuck until thawed'
            around: warm it with a torch
          - text: forgetting mist basin
            when: room|entrance|stair
            tell: '"turn back" chalked many times in one hand'
            trigger: breathing the low mist
            effect: save or lose the last hour and wander back
            around: a wet cloth over the face
          - text: banishing threshold
            when: door|entrance
            tell: dust ends in a sharp line
            trigger: stepping on the line
            effect: save or be sent 100 ft back the way you came, without weapons
            around: stride over it
          - text: rusting breath idol
            when: door|room|chest
            tell: red flakes heaped below a carved face
            trigger: metal within 5 ft
            effect: save, or one weapon or suit of armour crumbles
            around: wrap metal in cloth
          - text: scarab hopper
            when: chest|door
            tell: dry rustling, and wing cases
            trigger: opening it
            effect: beetles pour out, {$damage}, save for half, then file back
            around: smoke them drowsy first
          - text: see-saw slab
            when: stair|room|entrance
            tell: one end rings hollow
            trigger: passing its middle
            effect: it tips into a shaft, {$damage}, save to cling
            around: leave a counterweight on the near end
          - text: withering shadow dial
            when: room built deadly
            tell: a spike's shadow moves, whatever the light
            trigger: the shadow's touch
            effect: '{$damage}, and save or age ten years'
            around: walk round behind it, sunwise
      - kind: crude
        each:
          - text: propped-boulder deadfall
            when: room|entrance|stair !upstairs
            tell: a fresh-cut prop with a cord on it
            trigger: snagging the cord
            effect: rocks fall, {$damage}, save for half
            around: step over, or pull it from afar
          - text: sacking-covered stake pit
            when: room|entrance !upstairs
            tell: loose earth, and a sagging patch
            trigger: stepping on it
            effect: a fall on stakes, {$damage}, save to catch the edge
            around: prod ahead and go round
          - text: bent-sapling spike whip
            when: room|entrance|stair !upstairs
            tell: green wood, lashed back hard
            trigger: a gut tripline
            effect: spikes at thigh height, {$damage}, save for half
            around: cut the line from the side
          - text: quicklime bucket perch
            when: door
            tell: it stands ajar, with white dust below
            trigger: pushing it
            effect: lime falls, {$damage}, save or blind for an hour
            around: lift the bucket down first
          - text: lashed-down crossbow
            when: door|chest
            tell: twine runs through a new hole
            trigger: opening it
            effect: one bolt, {$damage}, save to dodge
            around: stand aside, or cut the twine
          - text: lard-smeared descent
            when: stair
            tell: a rancid shine
            trigger: hurrying
            effect: a tumble on to broken glass, {$damage}, save to hold on
            around: spread grit, or use a rope
          - text: sawn-through footing
            when: stair
            tell: fresh dust under one step
            trigger: full weight
            effect: it gives way, {$damage}, save to catch hold
            around: skip that step
          - text: buried poacher's jaws
            when: room|entrance|stair !upstairs
            tell: a pegged chain runs under litter
            trigger: treading there
            effect: iron jaws, {$damage}, and lamed for a day
            around: spring them with a stick
          - text: pot-and-bone alarm line
            when: door|room|entrance|stair
            tell: a string at shin height
            trigger: catching it
            effect: a clatter that warns all within 100 ft
            around: hold the pots while it is cut
          - text: corked hornet crock
            when: chest|door
            tell: an angry hum
            trigger: opening it, which pulls the cork
            effect: hornets, {$damage}, save for half; they chase for 3 rounds
            around: hold the cork in with a blade
          - text: swinging log ram
            when: door|entrance|room
            tell: new ropes run up into the dark
            trigger: kicking out a peg
            effect: a log, {$damage}, save or thrown 10 ft
            around: crawl under its arc
          - text: ankle-noose hoist
            when: room|entrance
            tell: a sack of stones hangs high up
            trigger: stepping in the loop
            effect: hauled up head down, {$damage}; pockets empty
            around: cut the sack down first
          - text: eye-level fishhook curtain
            when: stair|room|entrance
            tell: glints in mid-air
            trigger: walking through
            effect: hooks, {$damage}, save for half; 3 rounds to get free
            around: sweep ahead with a cloak
          - text: lamp-oil tip trough
            when: door|stair|room
            tell: a reek of oil, and a smouldering cord
            trigger: a tripline
            effect: burning oil, {$damage}, save for half
            around: pinch out the cord
          - text: dung-smeared nail board
            when: room|stair|entrance
            topic: disease
            tell: a stinking mat
            trigger: treading on it
            effect: '{$damage}, and save or fever by morning'
            around: turn the mat over
          - text: razor-lined grip
            when: chest|door
            tell: dried blood under the handle
            trigger: gripping it
            effect: '{$damage}, and no use of that hand for an hour'
            around: pull with a hook or strap
          - text: live scorpion lodger
            when: chest
            tell: air holes, freshly bored
            trigger: reaching in
            effect: a sting, {$damage} poison, save for half
            around: tip it out at arm's length
          - text: undermined roof prop
            when: room|entrance deadly
            tell: trickling grit, and a rope round a post
            trigger: tugging or tripping on the rope
            effect: a cave-in, {$damage}, save or buried
            around: shore it up, or keep to the far wall
          - text: tethered puffball sack
            when: chest|door|stair
            tell: yellow dust round a hanging bag
            trigger: jerking its string
            effect: spores, save or see horrors for ten minutes
            around: soak the bag
          - text: toppling rubble stack
            when: door|entrance
            tell: stones show through the gap, and something creaks
            trigger: pulling the way open
            effect: rubble pours out, {$damage}, save for half
            around: open it with a rope from the side
