tables:
  # Tags: a role (plain, great, entrance, secret, prize), a fabric (indoor, natural, open), the area's sort, and what the map shows.
  site.room:
    title: Rooms
    rows:
      - when: entrance indoor !grave
        each:
          - text: Gate hall
            seen: Benches line a floor worn hollow by waiting feet.
            has: bench*2
          - text: Porter's lodge
            seen: A visitors' book lies chained to a desk.
            has: desk
          - text: Guard post
            seen: A spear rack faces the way in across a chalked line.
            has: weapons bench
          - text: Cloakroom
            seen: Rows of pegs, and one child's cloak.
            has: wardrobe bench
          - text: Delivery bay
            seen: Cart ruts end at a stack of crates.
            has: crate*3 cask
          - text: Washing place
            seen: A notice over the jars orders all comers to wash.
            has: urn*3
      - when: entrance indoor grave
        each:
          - text: Mourners' porch
            seen: Stone benches face a trestle for resting coffins.
            has: bench*2
          - text: Hall of warning
            seen: A statue holds up one palm; curses cover the wall behind.
            has: statue
          - text: Offering room
            seen: Jars of withered flowers crowd the threshold.
            has: urn*4
          - text: Bearers' halt
            seen: Carrying poles lean beside a cold brazier.
            has: brazier
          - text: Threshold of names
            seen: A lectern holds the register of burials.
            has: lectern
      - when: entrance natural
        each:
          - text: Cave mouth
            seen: Ferns give way to bare rock and blown leaves.
            has: boulder
          - text: Twilight cave
            seen: Daylight greens the near wall; swallows' nests stud the roof.
            has: boulder*2
          - text: Herders' shelter
            seen: A ring of blackened stones lies among old dung.
            has: campfire
          - text: Root gap
            seen: Tree roots hang across the way like a curtain.
            has: rubble
          - text: Scree chute
            seen: Loose stones slide underfoot and rattle inward.
            has: rubble*2
      - when: prize indoor !grave
        each:
          - text: Strongroom
            seen: Iron bands cross the walls, floor and ceiling.
            has: chest*2 brazier
          - text: Founder's chamber
            seen: A high seat stands beneath {$emblem} in beaten copper.
            has: throne brazier*2
      - when: prize indoor temple
        weight: 4
        each:
          - text: Holy of holies
            seen: An altar stands under {$emblem}, 10 ft across.
            has: altar brazier*2
      - when: prize indoor tower
        weight: 3
        each:
          - text: Master's sanctum
            seen: A great chair faces a circle burnt into the floor.
            has: throne circle shelves
      - when: prize indoor grave
        weight: 3
        each:
          - text: Founder's tomb
            seen: The effigy of {@founder} clasps {$emblem}.
            has: sarcophagus brazier*2 urn*2
      - when: prize natural
        each:
          - text: Deep hollow
            seen: The floor is scooped into a bed, under {$emblem} drawn in soot.
            has: nest bones
          - text: Last chamber
            seen: Dripstone has half swallowed a seat carved with {$emblem}.
            has: throne stalagmites*2
      - when: prize open
        each:
          - text: Inner court
            seen: A statue of {@founder} holds up {$emblem}.
            has: statue brazier*2
      - when: secret indoor
        each:
          - text: Bolt hole
            seen: A cot, a water jar and a tally of {3d20} days.
            has: bunk urn
          - text: Spy room
            seen: A stool stands by a row of listening tubes.
            has: bench
          - text: Forbidden shrine
            seen: An altar to a god whose name has been filed off.
            has: altar
          - text: Walled-up study
            seen: A chair is pushed back from an unfinished letter.
            has: desk
          - text: Builders' void
            seen: Masons left their hods here, and a rude portrait of {@founder}.
            has: rubble
          - text: Private store
            seen: Shelves of the best of everything, never inventoried.
            has: shelves cask
      - when: secret natural
        each:
          - text: Sealed pocket
            seen: Untouched needles of crystal fur the walls.
            has: crystals*2
          - text: Hermit's cell
            seen: A stone pillow lies under a painted sun.
            has: bedroll
          - text: Smugglers' hole
            seen: Kegs stand on a raft of dry sticks.
            has: cask*2
          - text: Old den
            seen: Bones of a beast that died out long ago lie curled up.
            has: bones
      - when: plain indoor !grave !large
        each:
          - text: Pantry
            seen: Crocks stand in dishes of water against ants.
            has: shelves urn*2
          - text: Lamp room
            seen: Wicks hang in hanks above jars of oil.
            has: shelves urn
          - text: Linen store
            seen: Folded sheets are stacked to the ceiling.
            has: wardrobe shelves
          - text: Privy
            seen: A three-holed bench; a cold draught rises.
            has: bench
          - text: Servant's cell
            seen: A narrow cot under a bell on a wire.
            has: bunk
          - text: Tool store
            seen: Every tool has a painted outline; the crowbar is missing.
            has: workbench crate
          - text: Fuel store
            seen: Charcoal spills from split sacks.
            has: sacks*3
          - text: Steward's office
            seen: Tally sticks hang in bundles over a desk.
            has: desk shelves
          - text: Sickroom
            seen: One bed, with straps, and a shelf of brown bottles.
            has: bed shelves
          - text: Guest room
            seen: The bed is bolted down; the latch is on the outside.
            has: bed chest
          - text: Buttery
            seen: Casks on trestles, each chalked with a year.
            has: cask*4
          - text: Lumber room
            seen: Broken chairs are piled over a stuffed bear.
            has: crate*2 trophy
          - text: Map room
            seen: Charts of the district show a village that is not there now.
            has: desk shelves
          - text: Cobbler's nook
            seen: Wooden feet hang in pairs, each labelled.
            has: workbench
      - when: plain indoor !grave !small
        each:
          - text: Kitchen
            seen: A spit long enough for an ox crosses the hearth.
            has: hearth table cauldron
          - text: Mess hall
            seen: Initials are carved the length of the table.
            has: table bench*2
          - text: Dormitory
            seen: Bunks stand three high, each with a number.
            has: bunk*5
          - text: Workshop
            seen: A half-made {wheel|door|cradle} is clamped to the bench.
            has: workbench*2 anvil
          - text: Storehouse
            seen: Aisles of crates leave many places to hide.
            has: crate*6 sacks*2
          - text: Laundry
            seen: Stiff sheets on lines cut sight to 5 ft.
            has: cauldron urn*2
          - text: Brewhouse
            seen: A vat stands over a cold firebox; the floor is tacky.
            has: tun*2 cask*2
          - text: Armoury
            seen: Racks of pikes, too long for these passages.
            has: weapons*2 armour*2
          - text: Common room
            seen: Stools ring a board game left in mid-play.
            has: round-table hearth
          - text: Archive
            seen: Pigeonholes of scrolls rise out of reach.
            has: shelves*4 lectern
          - text: Bakehouse
            seen: The oven is deep enough to crawl into.
            has: hearth sacks*2 workbench
          - text: Drill room
            seen: Straw dummies wear the colours of the nearest lord.
            has: armour*3 weapons
          - text: Schoolroom
            seen: Small benches face a slate of the founder's sayings.
            has: pew*4 lectern
      - when: plain indoor !grave !small !hideout
        each:
          - text: Great hall
            seen: Banners hang so low that they brush the head.
            has: table*2 hearth trophy
          - text: Council room
            seen: Nine chairs ring a table; one has its back to the rest.
            has: round-table statue
      - when: plain indoor temple
        weight: 5
        each:
          - text: Side chapel
            seen: Wax models of healed limbs cover the altar.
            has: altar pew*2
          - text: Scriptorium
            seen: Sloped desks hold copies of one page.
            has: desk*3 shelves
          - text: Reliquary
            seen: Glass cases hold eleven fingers of one saint.
            has: pedestal*3
          - text: Choir school
            seen: Notes are painted up the wall like a ladder.
            has: pew*2 lectern
          - text: Votive room
            seen: Hundreds of clay heads all face the door.
            has: shelves*2 statue
      - when: great dungeon|hideout|district|den|cave
        each:
          - text: Muster hall
            seen: Chalk squares on the floor show where each company stood.
            has: weapons*2 bench*4
          - text: Long hall
            seen: Two fire trenches run its length, between tables.
            has: table*2 brazier*2
          - text: Hall of the work
            seen: Scaffolding surrounds {$emblem}, half carved and as high as the room.
            has: statue workbench*2
          - text: Crossing hall
            seen: Signs point down every way out, all to places long gone.
            has: bench*4 brazier*2
      - when: great tower|palace|district
        each:
          - text: Presence chamber
            seen: A strip of carpet runs the whole way to one chair.
            has: throne rug brazier*2
          - text: Lecture hall
            seen: Benches rise around a table with straps and a drain.
            has: pew*6 table
          - text: Hall of trophies
            seen: Heads line the walls, each labelled with its last words.
            has: trophy*6 table
          - text: Dancing floor
            seen: Steps are inlaid in brass, for dancers with three feet.
            has: bench*6
      - when: great grave
        each:
          - text: Hall of the dead
            seen: Tombs stand in rows like beds, each with its boots beside it.
            has: coffin*8
          - text: Lying-in-state
            seen: A bier stands high among candlesticks as tall as a person.
            has: sarcophagus brazier*4
          - text: Court of kings
            seen: Seated effigies face each other, as if in council.
            has: statue*6
          - text: Procession hall
            seen: Ruts in the floor show where the hearses turned.
            has: urn*6 statue*2
      - when: great temple
        each:
          - text: Hall of pilgrims
            seen: Crutches and chains hang from every column.
            has: pew*6 statue
          - text: Chapter house
            seen: Stone stalls ring a lectern; the rule is cut into the floor.
            has: bench*6 lectern
      - when: great temple !upstairs
        weight: 8
        each:
          - text: Nave
            seen: Pews face a wall painting of {@founder}, three times life size.
            has: pew*8 altar
      - when: sanctum !grave !palace !tower
        each:
          - text: Sanctuary
            seen: A rail fences an altar carved with {$emblem}.
            has: altar brazier*2
      - when: plain indoor tower
        weight: 5
        each:
          - text: Laboratory
            seen: Glass coils lead from a still to a scorched patch.
            has: still workbench shelves
          - text: Library
            seen: The books are chained, and some chains are taut.
            has: shelves*4 lectern
          - text: Summoning room
            seen: A brass ring in the floor has been mended in one place.
            has: circle brazier*2
          - text: Specimen room
            seen: Things float in jars, each a little more like a hand.
            has: shelves*3
          - text: Apprentices' room
            seen: Cots are jammed between stacks of copied exercises.
            has: bunk*3 desk
          - text: Automaton shop
            seen: Brass limbs hang from hooks, sorted by side.
            has: workbench*2 armour
          - text: Maze of screens
            seen: Painted partitions on pivots make 10 ft into 50.
            has: wardrobe*3
          - text: Dead portal
            seen: A stone ring, bricked up from the other side.
            has: portal
          - text: Master's bedroom
            seen: The bed stands within a ring of nails.
            has: bed wardrobe rug
          - text: Instrument room
            seen: Needles on a dozen dials swing towards any visitor.
            has: telescope desk
      - when: plain indoor dungeon
        weight: 3
        each:
          - text: Cell block
            seen: Cages stand open, all but one.
            has: cage*3 chains
          - text: Guardroom
            seen: A key board hangs over the table, every hook bare.
            has: table weapons
          - text: Pump room
            seen: A treadwheel drives a chain of leather buckets.
            has: tun cask
          - text: Ore floor
            seen: Broken rock is heaped by colour around an anvil.
            has: rubble*2 anvil
          - text: Kennels
            seen: Chains end in collars as wide as a waist.
            has: chains*2 bones
          - text: Mushroom beds
            seen: Trays of dung sprout pale caps.
            has: mushrooms*4
          - text: Unfinished hall
            seen: One wall is raw rock, with a pick still in it.
            has: rubble*2
          - text: Fighting ring
            seen: Benches ring a patch of raked sand.
            has: bench*4
          - text: Siege store
            seen: Biscuit, hard as tile, fills the casks.
            has: cask*4 sacks*2
      - when: plain indoor dungeon
        topic: torture
        each:
          - text: Question room
            seen: A clerk's desk stands at a careful distance from the rack.
            has: rack desk
      - when: plain indoor hideout
        weight: 6
        each:
          - text: Share-out room
            seen: The table is chalked into unequal portions.
            has: table bench
          - text: Disguise room
            seen: Habits, liveries and a false belly hang on pegs.
            has: wardrobe*2
          - text: Practice room
            seen: A dummy sewn with bells wears a fat purse.
            has: armour
      - when: plain indoor palace
        weight: 6
        each:
          - text: Audience room
            seen: The floor slopes, so that petitioners stand lower.
            has: throne brazier*2
          - text: Portrait gallery
            seen: The same chin runs through twenty reigns.
            has: statue*3
          - text: Royal nursery
            seen: A rocking horse wears real armour.
            has: bed chest
          - text: Wardrobe of state
            seen: Robes stand up by themselves, stiff with wire.
            has: wardrobe*3
          - text: Music room
            seen: A harp hums when the door moves.
            has: rug bench*2
          - text: Chancery
            seen: Seals hang from the shelves like onions.
            has: desk*2 shelves*2
          - text: Consort's bower
            seen: The couch faces a painted window.
            has: bed rug
      - when: plain indoor district
        weight: 6
        each:
          - text: Potter's shop
            seen: Unfired jugs slump along the shelves.
            has: shelves urn*3
          - text: Tavern
            seen: The slate shows what everyone still owes.
            has: round-table*2 cask*2
          - text: Moneychanger's
            seen: A counter with a grille, and two sets of weights.
            has: desk chest
          - text: Family house
            seen: Children's heights are notched on the doorpost.
            has: bed hearth
          - text: Dyer's
            seen: Vats have stained the floor in rings of red and blue.
            has: cauldron*2
          - text: Smithy
            seen: Horseshoes of an odd shape hang over the forge.
            has: anvil hearth
          - text: Apothecary's
            seen: A hundred small drawers, all pulled out.
            has: shelves*2 still
          - text: Watch house
            seen: A row of lanterns hangs over a set of stocks.
            has: weapons chains
      - when: plain indoor grave
        each:
          - text: Ossuary
            seen: Skulls are stacked by size, jaws in a separate bin.
            has: bones*3
          - text: Embalming room
            seen: A grooved slab drains into a jar.
            has: table urn*2
          - text: Family vault
            seen: Coffins lie in order of age, the last very short.
            has: coffin*4
          - text: Urn room
            seen: Each urn wears a small clay portrait.
            has: urn*6
          - text: Soldiers' rest
            seen: The dead stand upright in their armour.
            has: armour*4
          - text: Servants' grave
            seen: Plain boxes, each with a broom or ladle on the lid.
            has: coffin*3
          - text: Funeral chapel
            seen: The bier runs on rails towards a hatch.
            has: altar pew*2
          - text: False tomb
            seen: A splendid sarcophagus is solid right through.
            has: sarcophagus
          - text: Feast of the dead
            seen: Clay loaves and fowl are laid for twelve.
            has: table
          - text: Lovers' tomb
            seen: Two effigies hold hands; a third has been chiselled away.
            has: sarcophagus
          - text: Hounds' grave
            seen: Stone dogs lie nose to tail around the wall.
            has: statue*2
          - text: Boat room
            seen: A reed boat waits on trestles, oars shipped.
            has: sarcophagus urn*2
          - text: Weepers' room
            seen: Hooded statues hold bottles for tears.
            has: statue*4
          - text: Priests' vault
            seen: The dead sit in stalls, books wired to their hands.
            has: bench*2 bones
          - text: Model farm
            seen: Wooden peasants a hand high reap a wooden field.
            has: table shelves
          - text: Painted passage
            seen: A mural leads {@founder} past seven judges.
            has: brazier
          - text: Coffin store
            seen: Empty coffins nest one inside another.
            has: coffin*3
          - text: Scribe's tomb
            seen: The epitaph covers all four walls, with corrections.
            has: sarcophagus lectern
          - text: Nurses' vault
            seen: Each lid is carved with the children that she raised.
            has: coffin*2
          - text: Grain for the dead
            seen: Sealed jars are labelled for each year of eternity, up to nine.
            has: urn*4 sacks
          - text: Chariot room
            seen: A chariot lies in pieces, each numbered.
            has: crate*2 bones
          - text: Libation room
            seen: Clay pipes lead down from a stained altar.
            has: altar
          - text: Musicians' grave
            seen: Flutes and drums lie on the lids.
            has: coffin*3
          - text: Paupers' shelf
            seen: Bundles in sacking are packed like loaves.
            has: bones*2 shelves
          - text: Unclaimed tomb
            seen: It is open, clean and cut for someone very tall.
            has: sarcophagus
          - text: Hall of ancestors
            seen: Wax faces hang on a painted family tree.
            has: pedestal*4
          - text: Robbers' breach
            seen: A lid lies in two halves beside a snapped crowbar.
            has: sarcophagus rubble
      - when: plain natural
        each:
          - text: Dripstone grove
            seen: Stone spikes meet like teeth, and ring if struck.
            has: stalagmites*4
          - text: Bat roost
            seen: The roof stirs; the floor is ankle deep in droppings.
          - text: Fungus garden
            seen: Caps as wide as shields lean towards any warmth.
            has: mushrooms*4
          - text: Bone midden
            seen: Cracked bones slope up one wall.
            has: bones*3
          - text: Painted cave
            seen: Ochre hunters flee from something rubbed out.
          - text: Crystal pocket
            seen: Quartz throws torchlight back in splinters.
            has: crystals*3
          - text: Boulder choke
            seen: Fallen blocks leave a winding way between them.
            has: boulder*4
          - text: Sand floor
            seen: Fine sand holds every track of the past week.
          - text: Wind gap
            seen: A steady draught moans, and flattens open flames.
          - text: Clay wallow
            seen: Grey mud sucks at boots and halves speed.
          - text: Glow-worm vault
            seen: Blue threads overhead give light enough to read by.
          - text: Frozen fall
            seen: White stone pours down one wall in folds.
            has: stalagmites*2
          - text: Fossil bed
            seen: Coiled shells as big as cartwheels stud the rock.
            has: boulder
          - text: Root hall
            seen: Roots as thick as legs run from roof to floor.
            has: mushrooms
          - text: Old camp
            seen: Bedrolls moulder around a ring of stones.
            has: campfire bedroll*2
          - text: Flint working
            seen: Antler picks lie among heaps of chips.
            has: rubble*2
          - text: Warm vent
            seen: A crack breathes heat and a smell of eggs.
            has: boulder
          - text: Echo chamber
            seen: Every word comes back three times.
          - text: Low crawl
            seen: The roof drops to 4 ft; long weapons are useless.
          - text: Web gallery
            seen: Old webs hang in grey ropes, full of husks.
            has: web*3
          - text: Bear scrapes
            seen: Claw marks reach 11 ft up the polished wall.
            has: bones
          - text: Terraces
            seen: Dry stone basins step down like a stair.
            has: stalagmites
          - text: Drying cave
            seen: Strips of meat hang from cords in the draught.
            has: sacks
          - text: Cairn field
            seen: Dozens of knee-high cairns, each topped with a tooth.
            has: rubble*3
          - text: Chimney
            seen: A hand-wide shaft lets down a thread of outside air.
            has: rubble
          - text: Cricket cave
            seen: Pale crickets carpet the walls, and hush when anything moves.
          - text: Stone organ
            seen: Hollow columns each sound a different note.
            has: stalagmites*3
          - text: Disciples' cells
            seen: Sleeping shelves are hacked into the rock.
            has: bedroll*3
          - text: Rock shrine
            seen: A natural pillar has been given a face, and daubed with {$emblem}.
            has: statue
          - text: Black seam
            seen: A band of coal crosses the wall, and would burn.
            has: rubble
          - text: Flood wrack
            seen: Sticks and a drowned sheep are jammed against the roof.
            has: bones
          - text: Moonmilk cave
            seen: White paste coats the rock and marks all who brush it.
            has: stalagmites
          - text: Leaning slabs
            seen: Two great plates of rock meet overhead like a tent.
            has: boulder*2
          - text: Mud pots
            seen: Grey bubbles swell and plop; the crust between bears a child.
          - text: Snake stones
            seen: Hundreds of small snakes winter here in a sluggish knot.
            has: boulder
          - text: Skull shelf
            seen: Bear skulls face the way in, each with a bone through its eye.
            has: bones*2
          - text: Pebble beach
            seen: Round stones roll and clack at every step.
            has: rubble*2
          - text: Miners' trial
            seen: A short gallery follows a vein that gave out.
            has: crate rubble
          - text: Sounding floor
            seen: The rock booms underfoot like a drum. It is quite sound.
          - text: Stone forest
            seen: Columns stand so thick that no missile flies 10 ft.
            has: stalagmites*6
          - text: Honeycomb
            seen: The walls are all holes, each the size of an arm.
          - text: Burial cleft
            seen: Crouched bodies are wedged in the walls, painted red.
            has: bones*3
          - text: Cheese cave
            seen: Forgotten wheels have grown coats of blue fur.
            has: shelves*2
          - text: Still house
            seen: A copper worm drips into a jug.
            has: still cask
          - text: Puffball bed
            seen: A careless step fills the air; save or cough for a turn.
            has: mushrooms*5
          - text: Rocking stone
            seen: A boulder the size of a cart tips at a finger's push.
            has: boulder
          - text: Ribbed throat
            seen: The walls are ridged like a gullet, and glisten.
          - text: Gypsum bower
            seen: White stone flowers curl from the walls.
            has: crystals*4
          - text: Slide
            seen: A polished slope drops 10 ft; it is a slow climb back.
          - text: Oracle's crack
            seen: A three-legged stool straddles a fuming split.
            has: brazier
      - when: plain natural bells
        weight: 10
        each:
          - text: Ringing cave
            seen: Stalactites have been filed to a scale, and hammers hang by each.
            has: stalagmites*3
      - when: plain natural salt
        weight: 10
        each:
          - text: Salt pans
            seen: Shallow trays are cut in the floor, a grey shape curled in each.
            has: crystals*2 sacks
      - when: plain natural stars
        weight: 10
        each:
          - text: Impact chamber
            seen: A straight, glazed shaft slants down to a pit in the floor.
            has: crystals rubble
      - when: plain natural bees
        weight: 10
        each:
          - text: Wild comb
            seen: Curtains of comb hang 10 ft deep, built around a chair.
            has: throne
      - when: plain natural mirrors
        weight: 10
        each:
          - text: Polished cave
            seen: Every face of the rock has been ground to a black mirror.
      - when: plain natural flood
        weight: 10
        each:
          - text: Moorings
            seen: Rafts lie on dry rock, tied to rings in the roof.
            has: cask*3
      - when: plain natural forge
        weight: 10
        each:
          - text: Bloomery
            seen: Clay furnaces squat under a natural flue.
            has: anvil campfire
      - when: plain natural serpents
        weight: 10
        each:
          - text: Squeezing place
            seen: Ever narrower holes are bored through a fin of rock, hung with skin.
            has: bones
      - when: plain natural frost
        weight: 10
        each:
          - text: Ice fall
            seen: Faces show deep in a wall of blue ice.
            has: crystals*3
      - when: plain natural law
        weight: 10
        each:
          - text: Stone jury
            seen: Twelve stalagmites wear wigs of moss.
            has: stalagmites*6
      - when: plain natural masks
        weight: 10
        each:
          - text: Cave theatre
            seen: Ledges rise in tiers, with a mask laid on every seat.
            has: bench*3
      - when: plain natural roots
        weight: 10
        each:
          - text: Taproot
            seen: A root 8 ft thick comes through the roof, and slowly flexes.
            has: tree
      - when: plain natural clocks
        weight: 10
        each:
          - text: Drip clock
            seen: Drips fall through a tower of cups; some fall upward.
            has: urn*3
      - when: plain natural ravens
        weight: 10
        each:
          - text: Whispering cleft
            seen: Nests fill the cracks, woven from strips of letters.
            has: nest
      - when: plain natural horses
        weight: 10
        each:
          - text: Painted herd
            seen: Horses gallop around the walls, and move in torchlight.
            has: bones*2
      - when: plain natural dreams
        weight: 10
        each:
          - text: Hammock cave
            seen: Dozens of hammocks hang in the dark, some still sagging.
            has: bedroll*4
      - when: plain natural looms
        weight: 10
        each:
          - text: Cat's cradle
            seen: Yarn crosses from wall to wall, thousands of times.
            has: web*3
      - when: plain natural feasts
        weight: 10
        each:
          - text: Roasting pit
            seen: A spit holds ribs that a person could walk through.
            has: campfire bones*2
      - when: plain natural coins
        weight: 10
        each:
          - text: Ferry stage
            seen: A toll table stands on the bank of a dry channel.
            has: desk
      - when: plain natural lamps
        weight: 10
        each:
          - text: Candle cave
            seen: Wax has run from every ledge and joined into columns.
            has: stalagmites*3
      - when: plain|entrance|secret open
        each:
          - text: Market place
            seen: Stone counters stand in rows, with measures cut into them.
            has: crate*2 sacks
          - text: Garden court
            seen: Fruit trees have been trained into {$emblem}.
            has: tree bush*3
          - text: Processional way
            seen: Plinths line the paving, most with only feet on them.
            has: pedestal*4
          - text: Speakers' corner
            seen: A stepped block faces a half ring of seats.
            has: bench*3
          - text: Cart yard
            seen: A wagon stands on three wheels and a barrel.
            has: cask*2 crate
          - text: Sundial court
            seen: The dial is marked with thirteen hours.
            has: pedestal
          - text: Ball court
            seen: A stone hoop juts from the wall, 15 ft up.
            has: bench*2
          - text: Drying green
            seen: Posts and lines cross at neck height.
            has: bush*2
          - text: Pillory square
            seen: The stocks have holes for five limbs.
            has: chains
          - text: Herb beds
            seen: Mint has overrun all the other labels.
            has: bush*4
          - text: Burial plot
            seen: Headstones lean together like gossips.
            has: grave*6
          - text: Masons' yard
            seen: A giant stone head waits for a body.
            has: boulder*2 rubble
          - text: Pyre ground
            seen: The paving is cracked and glazed by old fires.
            has: campfire
          - text: Yew walk
            seen: Black hedges have grown almost together.
            has: tree*2
          - text: Beggars' steps
            seen: Each step has its owner's name scratched on it.
            has: bedroll
          - text: Toll corner
            seen: A board lists charges for geese, brides and corpses.
            has: bench
      - when: plain indoor bells
        weight: 10
        each:
          - text: Tuning room
            seen: Bells hang in a row, from thimble to cauldron.
            has: workbench cauldron
      - when: plain indoor salt
        weight: 10
        each:
          - text: Curing room
            seen: Long shapes lie in troughs of grey salt.
            has: coffin*2 sacks*2
      - when: plain indoor stars
        weight: 10
        each:
          - text: Orrery
            seen: Brass planets sweep by at head height.
            has: telescope circle
      - when: plain indoor bees
        weight: 10
        each:
          - text: Comb room
            seen: Six-sided wax cells line the walls, each big enough to sleep in.
            has: urn*4
      - when: plain indoor mirrors
        weight: 10
        each:
          - text: Silvering room
            seen: Trays of quicksilver tremble at each step.
            has: workbench*2
      - when: plain indoor flood
        weight: 10
        each:
          - text: Boat shed
            seen: A finished boat, far too wide for the door.
            has: workbench cask*2
      - when: plain indoor forge
        weight: 10
        each:
          - text: Hall of failures
            seen: A thousand snapped blades are nailed up and dated.
            has: weapons*3 anvil
      - when: plain indoor serpents
        weight: 10
        each:
          - text: Shedding room
            seen: Whole human skins, thin as paper, hang on pegs.
            has: wardrobe urn*2
      - when: plain indoor frost
        weight: 10
        each:
          - text: Waiting room
            seen: Sleepers lie in blocks of ice, each labelled with an ailment.
            has: coffin*4
      - when: plain indoor law
        weight: 10
        each:
          - text: Courtroom
            seen: The dock is worn smooth; the door marked Acquitted is painted on.
            has: throne pew*2
      - when: plain indoor masks
        weight: 10
        each:
          - text: Tiring room
            seen: Gods' faces hang on pegs, damp on the inside.
            has: wardrobe*2 bench
      - when: plain indoor roots
        weight: 10
        each:
          - text: Grafting room
            seen: Saplings are bound to chair legs, spears and a thigh bone.
            has: workbench bush*2
      - when: plain indoor clocks
        weight: 10
        each:
          - text: Hour store
            seen: Stoppered jars are labelled “wet Sunday” and “sermon”.
            has: shelves*3
      - when: plain indoor ravens
        weight: 10
        each:
          - text: Rookery
            seen: Each perch has a name, a town and a tiny inkwell.
            has: cage*2 desk
      - when: plain indoor horses
        weight: 10
        each:
          - text: Last stable
            seen: Horse skeletons stand saddled, held up by wires.
            has: bones*3
      - when: plain indoor dreams
        weight: 10
        each:
          - text: Sleepers' ward
            seen: Each bed has a clerk's stool and a half-drawn map.
            has: bunk*3 desk
      - when: plain indoor looms
        weight: 10
        each:
          - text: Loom room
            seen: Every thread on the great loom has a name tag.
            has: rack workbench
      - when: plain indoor feasts
        weight: 10
        each:
          - text: Game larder
            seen: Hooks are labelled Courage, Cunning and Long Life.
            has: chains*2 table
      - when: plain indoor coins
        weight: 10
        each:
          - text: Striking room
            seen: The dies show a skull on one side and a receipt on the other.
            has: anvil workbench
      - when: plain indoor lamps
        weight: 10
        each:
          - text: Noon room
            seen: Lamps cover all six sides, even under a glass floor.
            has: brazier*4
      - when: plain indoor bells
        weight: 8
        each:
          - text: Ringers' room
            seen: Eight ropes hang in a ring, each with a skeleton hand still gripping.
            has: bench*2
      - when: plain indoor salt
        weight: 8
        each:
          - text: Hall of pillars
            seen: Figures of salt all look back over their shoulders.
            has: statue*4
      - when: plain indoor stars
        weight: 8
        each:
          - text: Catching room
            seen: A heap of mattresses has a burnt hole through the middle.
            has: bed*2 rubble
      - when: plain indoor bees
        weight: 8
        each:
          - text: Two thrones
            seen: Two wax seats face each other, stuck full of arrows.
            has: throne*2
      - when: plain indoor mirrors
        weight: 8
        each:
          - text: Room of halves
            seen: Half a table and half a chair stand against a wall of glass.
            has: desk
      - when: plain indoor flood
        weight: 8
        each:
          - text: Pairs room
            seen: Stalls are labelled for every beast, two collars in each.
            has: cage*4
      - when: plain indoor forge
        weight: 8
        each:
          - text: Proving room
            seen: Anvils, helms and a millstone lie in clean halves.
            has: anvil*2 armour
      - when: plain indoor serpents
        weight: 8
        each:
          - text: Basking room
            seen: Couches are cut in spirals around a warm stone.
            has: circle
      - when: plain indoor frost
        weight: 8
        each:
          - text: Cure room
            seen: Shelves of remedies are each marked “No”.
            has: shelves*3
      - when: plain indoor law
        weight: 8
        each:
          - text: Evidence store
            seen: Everything has a tag, from a pin to a plough.
            has: shelves*2 crate*2
      - when: plain indoor masks
        weight: 8
        each:
          - text: Machine room
            seen: A pasteboard cloud with a seat hangs from a crane.
            has: workbench chains
      - when: plain indoor roots
        weight: 8
        each:
          - text: Feeding room
            seen: A chute leads to a tangle of roots full of buttons and buckles.
            has: bush*3 bones
      - when: plain indoor clocks
        weight: 8
        each:
          - text: Pendulum room
            seen: A bob the size of a calf crosses the floor once a minute.
            has: circle
      - when: plain indoor ravens
        weight: 8
        each:
          - text: Index room
            seen: Drawers are marked Debts, Bastards and Where Buried.
            has: shelves*4
      - when: plain indoor horses
        weight: 8
        each:
          - text: Tack room
            seen: Saddles have straps for holding a rider upright.
            has: weapons workbench
      - when: plain indoor dreams
        weight: 8
        each:
          - text: Customs house
            seen: A striped barrier stands across the foot of a bed.
            has: bed desk
      - when: plain indoor looms
        weight: 8
        each:
          - text: Splicing room
            seen: Two chairs stand back to back, bound with one cord.
            has: throne*2
      - when: plain indoor feasts
        weight: 8
        each:
          - text: Last banquet
            seen: The diners' chairs have all been burst outward.
            has: table*2
      - when: plain indoor coins
        weight: 8
        each:
          - text: Counting room
            seen: Beads on a wall-sized abacus slide over, one each minute.
            has: desk*2 chest
      - when: plain indoor lamps
        weight: 8
        each:
          - text: Shadow cells
            seen: Small black-lined boxes stand open, scratched inside.
            has: cage*3
      - when: plain indoor temple !large
        weight: 5
        each:
          - text: Vestry
            seen: Robes hang in order of rank, the grandest moth-eaten.
            has: wardrobe*2
          - text: Penitent's cell
            seen: Two hollows are worn in the floor, a knee apart.
            has: bunk
          - text: Oracle's booth
            seen: A hollow statue has a stool inside.
            has: statue
          - text: Almonry
            seen: Begging bowls are stacked beside a hatch.
            has: sacks*2 bench
          - text: Incense store
            seen: Resin in open jars makes the eyes run.
            has: urn*4
          - text: Abbot's parlour
            seen: A hair shirt hangs over a very soft chair.
            has: desk rug hearth
      - when: plain indoor tower !large
        weight: 5
        each:
          - text: Familiar's room
            seen: A cage holds a tiny bed, a tiny desk, and claw marks.
            has: cage
      - when: plain indoor dungeon !large
        weight: 3
        each:
          - text: Gaoler's room
            seen: A mirror is angled to watch the door from the bed.
            has: bed chest
      - when: plain indoor hideout !large
        weight: 6
        each:
          - text: Ransom cell
            seen: A mattress, a bucket and a pile of draft letters.
            has: bedroll chains
          - text: Fence's corner
            seen: Files and a melting pot for taking off crests.
            has: workbench brazier
          - text: Captain's cabin
            seen: Reward notices are pinned up like portraits.
            has: bed desk
      - when: plain indoor palace !large
        weight: 6
        each:
          - text: Taster's closet
            seen: One small spoon hangs by a shelf of emetics.
            has: shelves
      - when: plain indoor district !large
        weight: 6
        each:
          - text: Barber's
            seen: A chair tilts back beside a jar of teeth.
            has: throne shelves
          - text: Letter-writer's
            seen: Sample proposals and threats are priced on the wall.
            has: desk
      - when: plain indoor grave !large
        each:
          - text: Shroud store
            seen: Bolts of linen are marked off in body lengths.
            has: shelves*2
          - text: Mason's corner
            seen: A headstone lacks only its second date.
            has: workbench rubble
          - text: Traitor's niche
            seen: A coffin lies face down under chains.
            has: coffin chains
          - text: Watcher's cell
            seen: Strings run from a row of bells into the walls.
            has: bunk
          - text: Heart room
            seen: Lead caskets the size of a fist fill the shelves.
            has: shelves*2
      - when: plain natural maps
        weight: 10
        each:
          - text: Model valley
            seen: The district is copied in mud on the floor, with one hill too many.
            has: boulder
      - when: plain indoor maps
        weight: 9
        each:
          - text: Drawing office
            seen: A map on the table shows this room, and a table, and a map.
            has: table shelves
          - text: Chain room
            seen: Measuring chains hang in order, each called a furlong, no two alike.
            has: chains*3
      - when: plain natural glass
        weight: 10
        each:
          - text: Fused cave
            seen: The sand has run into a green glass floor, with shapes beneath it.
            has: crystals*2
      - when: plain indoor glass
        weight: 9
        each:
          - text: Bottle room
            seen: Each flask on the shelves is misted inside, and bears a name.
            has: shelves*3
          - text: Glory hole
            seen: A furnace gapes at a bench strewn with glass fingers.
            has: hearth workbench
      - when: plain natural ink
        weight: 10
        each:
          - text: Ink spring
            seen: A black trickle has stained the dripstone, and forms letters as it dries.
            has: stalagmites*2
      - when: plain indoor ink
        weight: 9
        each:
          - text: Copying room
            seen: Each desk has an ankle chain and a groove worn by an elbow.
            has: desk*3
          - text: Scraping room
            seen: Drifts of erased words lie like soot around the bench.
            has: workbench sacks
      - when: plain natural keys
        weight: 10
        each:
          - text: Locked rock
            seen: Padlocks hang from iron staples across every crack.
            has: chains*2
      - when: plain indoor keys
        weight: 9
        each:
          - text: Key room
            seen: Ten thousand keys hang over the bench, all labelled “spare”.
            has: workbench
          - text: Door store
            seen: Doors stand in racks, all locked; light shows under one.
            has: wardrobe*3
      - when: plain natural moon
        weight: 10
        each:
          - text: Moon trap
            seen: White-painted rock funnels down to a dry bowl hung with nets.
            has: web*2
      - when: plain indoor moon
        weight: 9
        each:
          - text: Net loft
            seen: Nets of silver wire are torn outward.
            has: web*2 workbench
          - text: Room of phases
            seen: Twenty-eight jars hold water, each a little brighter than the last.
            has: urn*6
      - when: plain natural bones
        weight: 10
        each:
          - text: Giant's ribs
            seen: A cage of ribs, wired from thousands of small ones, holds up the roof.
            has: bones*3
      - when: plain indoor bones
        weight: 9
        each:
          - text: Sorting room
            seen: Bins are marked Long, Flat, Small and Not Ours.
            has: crate*3 bones
          - text: Wiring room
            seen: "A skeleton on the bench has three arms and a note: “Nearly”."
            has: workbench bones
      - when: plain natural wind
        weight: 10
        each:
          - text: Blowhole
            seen: Sacks are lashed over holes in the rock, and swell and sag.
            has: sacks*3
      - when: plain indoor wind
        weight: 9
        each:
          - text: Wind store
            seen: Casks strain at their ropes, each chalked with a compass point.
            has: cask*4
          - text: Vane room
            seen: Weathercocks on stands all point at whoever spoke last.
            has: pedestal*3
      - when: plain natural dolls
        weight: 10
        each:
          - text: Doll drift
            seen: Wooden limbs are heaped to the roof, sorted by nobody.
            has: rubble*2
      - when: plain indoor dolls
        weight: 9
        each:
          - text: Tea party
            seen: Life-size dolls sit at a table; one chair is pulled out.
            has: round-table
          - text: Face shop
            seen: Painted heads dry on the shelves, and one looks like a visitor.
            has: shelves*2 workbench
      - when: plain natural vinegar
        weight: 10
        each:
          - text: Lime pit
            seen: White mounds lie in rows, each the length of a person.
            has: grave*3
      - when: plain indoor vinegar
        weight: 9
        each:
          - text: Smoking room
            seen: Letters and coats hang in tongs over a brazier.
            has: brazier wardrobe
          - text: Fortieth ward
            seen: The bunks are numbered by days; the last has never been slept in.
            has: bunk*4
      - when: plain natural games
        weight: 10
        each:
          - text: Dicing floor
            seen: Boulders have been squared off and given pips.
            has: boulder*3
      - when: plain indoor games
        weight: 9
        each:
          - text: Card room
            seen: Four hands lie face down on the table, each of five aces.
            has: round-table
          - text: Living board
            seen: Stone pieces stand in mid-game; the taken ones have been beheaded.
            has: statue*4
      - when: plain natural silence
        weight: 10
        each:
          - text: Dead cave
            seen: Fleeces are pegged over every inch of rock.
      - when: plain indoor silence
        weight: 9
        each:
          - text: Slipper room
            seen: Felt overshoes fill the shelves, in every size down to a cat's.
            has: shelves*2
          - text: Shouting cell
            seen: A padded cage has a sandglass, for one minute a year.
            has: cage
      - when: plain natural spiders
        weight: 10
        each:
          - text: Cocoon larder
            seen: Grey bundles hang in rows, each with a luggage label.
            has: web*3
      - when: plain indoor spiders
        weight: 9
        each:
          - text: Centre room
            seen: Hundreds of threads meet at the arms of one chair.
            has: throne web*2
          - text: Reeling room
            seen: Tiny harnesses line a bench, beside spools of grey silk.
            has: workbench web
      - when: plain natural paint
        weight: 10
        each:
          - text: Ochre pit
            seen: Red and yellow earth lies in heaps, and coats all who pass.
            has: rubble*2 sacks
      - when: plain indoor paint
        weight: 9
        each:
          - text: Sitting room
            seen: A chair with a neck clamp faces a canvas of the chair, occupied.
            has: throne
          - text: Colour store
            seen: Jars are labelled Bone, Beetle, Mummy and Apprentice.
            has: shelves*2 urn*2
      - when: plain natural echoes
        weight: 10
        each:
          - text: Great ear
            seen: The rock is carved in whorls that narrow to a seat.
            has: throne
      - when: plain indoor echoes
        weight: 9
        each:
          - text: Horn room
            seen: Brass trumpets sprout from the walls around a listener's desk.
            has: desk
          - text: Rehearsal room
            seen: A lectern faces a blank wall, which is worn hollow.
            has: lectern
      - when: plain natural hounds
        weight: 10
        each:
          - text: Earth
            seen: The floor is dug into hollows, each lined with a fine coat.
            has: nest bones
      - when: plain indoor hounds
        weight: 9
        each:
          - text: Antler room
            seen: Horns cover the walls; one pair grows from a human skull.
            has: trophy*4
          - text: Scent room
            seen: Rags in jars are labelled with names, and one with “Death”.
            has: shelves*2
      - when: plain natural weights
        weight: 10
        each:
          - text: Hanging stones
            seen: Boulders hang from the roof in chains, and some hang upward.
            has: chains*2 boulder
      - when: plain indoor weights
        weight: 9
        each:
          - text: Weighing room
            seen: A bed stands on one pan of a balance, and a pea on the other.
            has: bed
          - text: Standards room
            seen: Brass weights on plinths run from Sigh to Regret.
            has: pedestal*4
      - when: plain natural wine
        weight: 10
        each:
          - text: Treading floor
            seen: A rock basin is stained black, with footprints up the walls and roof.
            has: tun
      - when: plain indoor wine
        weight: 9
        each:
          - text: Year cellar
            seen: Casks are chalked with dates, some still to come.
            has: cask*5
          - text: Revel room
            seen: Garlands hang over a table with a sleeper's outline in the dust.
            has: table cask
      - when: plain natural names
        weight: 10
        each:
          - text: Naming wall
            seen: Names cover the rock, and each has been chipped through.
            has: rubble
      - when: plain indoor names
        weight: 9
        each:
          - text: Name store
            seen: Brass plates fill the shelves, priced by the syllable.
            has: shelves*3
          - text: Font room
            seen: A basin has a drain, a scrubbing brush and a heap of old initials.
            has: well
      - when: plain natural smoke
        weight: 10
        each:
          - text: Ash beds
            seen: Grey hollows, each the shape of a curled sleeper, are still warm.
            has: campfire
      - when: plain indoor smoke
        weight: 9
        each:
          - text: Sending room
            seen: Parcels addressed to the dead are stacked by a hearth.
            has: hearth crate*2
          - text: Urn nursery
            seen: Jars of ash sit in cradles, under knitted covers.
            has: urn*5
      - when: plain natural statues
        weight: 10
        each:
          - text: Rough-outs
            seen: Figures strain half out of the rock, unfinished below the waist.
            has: statue*3
      - when: plain indoor statues
        weight: 9
        each:
          - text: Casting room
            seen: Plaster moulds of people lie open on the bench, with hair in them.
            has: workbench statue
          - text: Spare parts
            seen: Marble noses and fingers fill the shelves.
            has: shelves*2 rubble
      - when: plain indoor grave
        each:
          - text: Twins' vault
            seen: One wide coffin has two name plates and one date.
            has: coffin
          - text: Bakers' vault
            seen: Each tomb is shaped like an oven, door and all.
            has: sarcophagus urn*2
          - text: Drowned men's room
            seen: Empty coffins hold an oar apiece.
            has: coffin*3
          - text: Cat shelves
            seen: Hundreds of small wrapped bundles have painted whiskers.
            has: shelves*3
          - text: Judge's tomb
            seen: The effigy sits up, one hand out for a fee.
            has: sarcophagus
          - text: Letter room
            seen: Slots in the coffin lids are stuffed with family news.
            has: coffin*3
          - text: Bride's vault
            seen: A veil covers the tomb and most of the floor.
            has: sarcophagus
          - text: Drying room
            seen: Stone seats have drains beneath and hooks for the chin.
            has: bench*3
          - text: Debtors' vault
            seen: The coffins are under bailiffs' seals, and may not be buried.
            has: coffin*4
          - text: Standard room
            seen: Rotten flags hang over a stand of captured spears.
            has: weapons*2
          - text: Mask room
            seen: Plaster faces line the shelves; one has its eyes open.
            has: shelves*2
          - text: Ever-burning lamp
            seen: A brazier is fed by a pipe, and has gone out.
            has: brazier
          - text: Rivals' tombs
            seen: Two monuments have each been raised, by stages, to top the other.
            has: statue*2
          - text: Fool's grave
            seen: The tomb has a squeaking step and a lid marked Other Side Up.
            has: sarcophagus
          - text: Clay household
            seen: Life-size servants wait with towels and trays.
            has: statue*4
          - text: Wake room
            seen: Cups ring a table with a coffin-shaped clean patch.
            has: table cask
          - text: Second burial
            seen: Washed bones lie on a bench, half packed into a jar.
            has: workbench bones urn
          - text: Physician's tomb
            seen: Patients lie all round it, as in life.
            has: sarcophagus bones*2
          - text: Bedchamber of the dead
            seen: A stone bed is turned down, with stone slippers beside it.
            has: bed
          - text: Archers' vault
            seen: Each lid has a slit, and a bow laid ready inside.
            has: coffin*4
          - text: Reserved vault
            seen: Open coffins bear the names of families still living.
            has: coffin*3
          - text: Miser's tomb
            seen: A second-hand sarcophagus has the old name crossed out.
            has: sarcophagus
          - text: Hair room
            seen: Mourners' cut plaits hang from the roof like a curtain.
            has: urn*2
          - text: Gravediggers' mess
            seen: A coffin lid on trestles is ringed with mug stains.
            has: table bench
          - text: Architect's grave
            seen: The skeleton lies by the door, a chisel worn to a stub.
            has: bones
          - text: Pilgrims' vault
            seen: Staffs and worn-out sandals are heaped on the lids.
            has: coffin*3
          - text: Honey burial
            seen: A shape hangs in a tall jar of something golden.
            has: tun
          - text: Confession room
            seen: A bench faces a grille, with a skull behind it.
            has: bench bones
          - text: Midwives' vault
            seen: Each lid is notched, some hundreds of times.
            has: coffin*3
          - text: Ferry office
            seen: A list of fares hangs over a desk; children and hermits go half price.
            has: desk
      - when: plain indoor !grave !large
        each:
          - text: Boot room
            seen: Left boots fill the shelves; the right ones are issued elsewhere.
            has: shelves*2
          - text: Candle store
            seen: Tallow dips hang in bunches, nibbled to the wicks.
            has: crate*2
          - text: Apple loft
            seen: Wrinkled fruit lies on slatted shelves, none touching.
            has: shelves*3
          - text: Barber's corner
            seen: A chair with a head rest stands in a drift of hair.
            has: throne
          - text: Pay office
            seen: A desk stands behind bars, with a very small hatch.
            has: desk chest
          - text: Lost property
            seen: Crates hold hats, a crutch and a set of false teeth.
            has: crate*3
          - text: Bath room
            seen: A copper tub has a ring for every year.
            has: cauldron bench
          - text: Sewing room
            seen: A dummy by the bench is stuck with pins, mostly in the face.
            has: workbench armour
          - text: Cold store
            seen: Meat hooks hang over crocks sunk in wet sand.
            has: urn*3
          - text: Rat-catcher's den
            seen: Tails are nailed up in tens above the bunk.
            has: bunk cage
          - text: Cook's room
            seen: The bed is built over a locked spice chest.
            has: bed chest
          - text: Rope store
            seen: Coils lie on the crates, each cut a little short of its label.
            has: crate*2
          - text: Punishment cell
            seen: "“I must not ask why” covers the walls above a plank bed."
            has: bunk
          - text: Old nurse's room
            seen: Forty feet of knitting lie coiled by the hearth.
            has: hearth
          - text: Seed store
            seen: Twists of paper fill the shelves; some have sprouted.
            has: shelves sacks
          - text: Messenger's room
            seen: A packed bag lies on a bunk that has never been unmade.
            has: bunk
          - text: Pickle store
            seen: Jars of grey shapes tick as they ferment.
            has: urn*5
          - text: Anteroom
            seen: One bench faces a sign that says “Soon”.
            has: bench
      - when: plain indoor !grave !small
        each:
          - text: Infirmary
            seen: Bunks run from the door, for the mending, to a hatch, for the rest.
            has: bunk*4 shelves
          - text: Dairy
            seen: Shallow pans cover a slate table; the churn is chained shut.
            has: table cask*2
          - text: Smokehouse
            seen: Black eels hang in rows over a pit of sawdust.
            has: campfire
          - text: Cooperage
            seen: Casks stand half hooped, like opening flowers.
            has: cask*4 workbench
          - text: Mill room
            seen: A donkey's track is worn in a ring around the stone.
            has: well sacks*3
          - text: Weaving shed
            seen: A frame holds half a blanket, whose pattern goes wrong at the end.
            has: rack sacks
          - text: Slaughter room
            seen: The floor slopes from a block to a drain, under a rail of hooks.
            has: table chains*2
          - text: Pottery
            seen: Shelves of cups all have the same thumb dent.
            has: shelves*2 hearth
          - text: Married quarters
            seen: Blankets on cords divide the beds.
            has: bed*3
          - text: Skittle alley
            seen: The pins are carved as the founder's critics.
            has: bench*2
          - text: Fletchery
            seen: Feathers rise from the benches at every step.
            has: workbench*2 weapons
          - text: Hen house
            seen: Nesting boxes fill a fine old bookcase.
            has: shelves*2 cage
          - text: Scullery
            seen: Unwashed pots are stacked to the roof; one touch would bring them down.
            has: cauldron*2 workbench
          - text: Tithe room
            seen: Sacks are heaped under the names of nearby farms.
            has: sacks*5 desk
          - text: Wrestling room
            seen: Straw mats lie inside a ring of benches and teeth.
            has: rug bench*3
          - text: Tannery
            seen: Hides soak in vats, and the stink clings for an hour.
            has: tun*2 rack
      - when: plain indoor dungeon
        weight: 3
        each:
          - text: Winch room
            seen: A drum of chain runs up into a shaft a foot wide.
            has: tun chains
          - text: Air shaft
            seen: Leather bellows as big as a bed wheeze into a pipe.
            has: workbench
          - text: Prop store
            seen: Pit props are stacked on crates; those in use are bending.
            has: crate*4
          - text: Assay room
            seen: Tiny crucibles line a bench beside a furnace.
            has: workbench hearth
          - text: Pony stalls
            seen: Low stalls have blinkers on every peg.
            has: sacks*2 bones
          - text: Miners' shrine
            seen: Candle stubs surround a figure with a pick and no eyes.
            has: statue
          - text: Listening post
            seen: Dried peas lie on a drum, and jump at any footstep nearby.
            has: cask bench
          - text: Tally room
            seen: Brass tokens hang over a desk, seven of them still out.
            has: desk
          - text: Barricade
            seen: Crates are piled against the way that leads deeper.
            has: crate*5
          - text: Oubliette
            seen: Chains hang around a grating, with a dry pit 10 ft below.
            has: chains*2
      - when: plain natural
        each:
          - text: Cave pearls
            seen: White pebbles lie in cups of stone, worthless once dry.
            has: stalagmites
          - text: Bacon rock
            seen: Striped curtains of stone glow red with a light behind them.
            has: stalagmites*2
          - text: Owl ledge
            seen: Pellets of fur and tiny bones lie a foot deep.
            has: bones
          - text: Corkscrew
            seen: The floor twists down and up again; packs must be passed by hand.
            has: boulder*2
          - text: Salt lick
            seen: Tongues have worn the wall into smooth bowls.
            has: crystals
          - text: Outlaw's kitchen
            seen: A pot hangs over ashes, under a roof black with soot.
            has: campfire cauldron
          - text: Petrifying drip
            seen: Hats and a doll hang on a line, turned to stone.
            has: stalagmites*2
          - text: Stone eggs
            seen: Round boulders lie in a clutch; one has split, and is hollow.
            has: boulder*4
          - text: Tar seep
            seen: Black ooze holds a fox's bones, and would hold a boot.
            has: bones
          - text: Shell heap
            seen: Somebody ate mussels here for a thousand years.
            has: rubble*3
          - text: Hanging block
            seen: A slab the size of a barn is held overhead by one corner.
            has: rubble*2
          - text: Lodestone vein
            seen: Iron leans towards one wall, where old nails cling.
            has: boulder
          - text: Ink caps
            seen: Tall toadstools melt into black puddles that take a clear print.
            has: mushrooms*4
          - text: Lovers' cave
            seen: Paired initials cover the rock, some struck out with force.
            has: bedroll
          - text: Swifts' roof
            seen: Cup nests cover the vault; a pole ladder stops 10 ft short.
            has: rubble
          - text: Mould carpet
            seen: Grey fur a foot deep swallows all sound of walking.
            has: mushrooms*2
          - text: Knife rock
            seen: Fluted blades of stone stand waist high; a fall does 1d4.
            has: stalagmites*5
          - text: Coiners' cave
            seen: Clay moulds lie broken around an anvil.
            has: anvil campfire
      - when: great dungeon|hideout|district|den|cave
        each:
          - text: Hall of oaths
            seen: Hundreds of knives are driven into one long table.
            has: table*2 brazier*2
          - text: Under-market
            seen: Stalls of crates line lanes, each with its name board.
            has: crate*8 sacks*2
          - text: Engine hall
            seen: Wooden cogs, 20 ft across, hang still above the benches.
            has: workbench*3 chains*2
          - text: Assembly
            seen: Benches face a lectern and two urns, for yes and no.
            has: pew*6 lectern urn*2
          - text: Refuge hall
            seen: Family plots are chalked on the floor, each with its bedding.
            has: bedroll*8 campfire
      - when: great tower|palace|district
        each:
          - text: Banquet hall
            seen: The tables step down in height, from the lord's to the dogs'.
            has: table*3 hearth
          - text: Hall of arms
            seen: Suits of armour stand in order of age, each with a hole in it.
            has: armour*6 weapons*2
          - text: Long library
            seen: Shelves rise into the dark, with a basket on a rope for the reader.
            has: shelves*8 desk
      - when: great grave
        each:
          - text: Hall of lamps
            seen: An urn stands under each of a thousand dead lamps.
            has: urn*8 brazier*2
          - text: Guard of honour
            seen: Armoured dead line the walls, spears crossed over the way.
            has: armour*8
          - text: Parliament of the dead
            seen: Wrapped figures fill the pews, each with one hand raised.
            has: pew*6 lectern
          - text: Guild vault
            seen: "Coffins are shaped for their trades: a boot, a loaf, a fish."
            has: coffin*8
      - when: great temple
        weight: 3
        each:
          - text: Choir
            seen: Pews face each other under a roof of carved, open mouths.
            has: pew*6 lectern
          - text: Hall of offerings
            seen: Tables sag under wax limbs, model ships and plaits of hair.
            has: table*2 urn*4
          - text: Hall of saints
            seen: Statues line the walls, each holding what killed it.
            has: statue*6
          - text: Penitents' walk
            seen: A maze is inlaid in the floor, polished by knees.
            has: circle brazier*4
      - when: prize indoor !grave
        each:
          - text: Counting house
            seen: Chests stand round a desk, whose ledger balances to the last penny.
            has: chest*3 desk
          - text: Last redoubt
            seen: Beds and tables are stacked into a wall around the chests.
            has: chest*2 bed table
          - text: Room of the great work
            seen: A ring is cut in the floor, and all the scorch marks point away from it.
            has: circle chest
      - when: prize indoor grave
        weight: 3
        each:
          - text: Throne of the dead
            seen: The body of {@founder} sits enthroned, held upright by wires.
            has: throne urn*4
          - text: Ship burial
            seen: The tomb of {@founder} lies amidships in a stone boat.
            has: sarcophagus chest*2
          - text: Nested tomb
            seen: Seven lids lean on the wall; the eighth, over {@founder}, is still shut.
            has: sarcophagus brazier*2
      - when: prize indoor temple
        weight: 3
        each:
          - text: Inner shrine
            seen: A veil hangs before the altar, worked with {$emblem}.
            has: altar urn*2
          - text: Saint's treasury
            seen: A statue of {@founder} stands knee deep in offering chests.
            has: statue chest*3
      - when: prize natural
        each:
          - text: Pillar hall
            seen: One great column, carved with {$emblem}, stands among heaped bones.
            has: column bones*2
          - text: Founder's camp
            seen: A rotted tent still stands, with {$emblem} on its flap.
            has: tent chest
          - text: Geode
            seen: The walls are all crystal, and throw one light back as a thousand.
            has: crystals*5
          - text: Dry sump
            seen: All that the floods ever carried in has come to rest here.
            has: rubble*2 bones*2
      - when: entrance indoor !grave
        each:
          - text: Murder passage
            seen: Holes in the roof are stained with old oil, above a bench for callers.
            has: bench
          - text: Weapon check
            seen: A rack holds visitors' swords, ticketed and never claimed.
            has: weapons*2
          - text: Vestibule
            seen: A statue holds out a bowl, and a list of what not to say.
            has: statue
          - text: Dog porch
            seen: Two chains reach to within a foot of each other.
            has: chains*2
      - when: entrance natural
        each:
          - text: Sink
            seen: A dry stream bed runs in under a low lip of rock.
            has: boulder*2
          - text: Fox porch
            seen: Feathers and small bones litter a sandy sill.
            has: bones
          - text: Offering ledge
            seen: Farmers have left bowls and rag dolls, just out of the daylight.
            has: urn*2
          - text: Cold mouth
            seen: Chill air pours out, and last winter's ice lies in a corner.
            has: boulder
      - when: secret indoor
        each:
          - text: Second books
            seen: A desk holds the true accounts, which show a loss from the first day.
            has: desk
          - text: Love nest
            seen: A good bed, two cups, and a bolt on the inside.
            has: bed
          - text: First attempt
            seen: A small, bad model of the founder's great work lies on a bench.
            has: workbench
          - text: Doubters' room
            seen: Five stools ring a table; the minutes end with “Tonight”.
            has: round-table
      - when: sanctum !grave !palace !tower
        each:
          - text: Veiled shrine
            seen: Seven curtains, each thinner than the last, hang before the altar.
            has: altar urn*2
          - text: Idol room
            seen: A statue with too many hands holds {$emblem} in the highest.
            has: statue brazier*2
          - text: Empty seat
            seen: A throne is kept dusted for a god who has not yet come.
            has: throne brazier*2
          - text: Place of sacrifice
            seen: Gutters run from the altar to a row of jars.
            has: altar urn*4
      - when: sanctum palace|tower
        each:
          - text: Privy chamber
            seen: A plain chair stands on the dais, with a peephole at its elbow.
            has: throne rug
          - text: Regalia room
            seen: A throne holds a cushion, dented by a crown.
            has: throne chest
          - text: Household shrine
            seen: An altar is crowded with small clay ancestors.
            has: altar brazier*2
      - when: sanctum grave
        each:
          - text: Patron's tomb
            seen: A sarcophagus stands on steps, ringed by a list of its owner's gifts.
            has: sarcophagus urn*4
          - text: Death's chapel
            seen: A hooded statue holds out one hand, palm up.
            has: statue brazier*2
          - text: Consort's tomb
            seen: The effigy is turned on its side, with its back to the door.
            has: sarcophagus brazier*2
          - text: Altar of rest
            seen: The altar is carved as a pillow.
            has: altar urn*2
      - when: shaft
        each:
          - text: Foot of the shaft
            seen: A cone of spoil lies under a hole, {1d4*10+10} ft below the daylight; a knotted rope hangs down.
            has: rubble*2
          - text: Well-diggers' breach
            seen: A bucket dangles from a ragged hole, at the end of {1d4*10+10} ft of sound rope.
            has: rubble cask
          - text: Robbers' drop
            seen: A notched pole leads {1d3*10+10} ft up a shaft, past a dead sheep that missed it.
            has: bones rubble


  # The chief room of a keyed place whose name holds a word of `named`.
  site.namesake:
    title: Chief rooms of named places
    rows:
      - text: Reading room
        named: Library
        seen: Ladders climb four storeys of scrolls; a day here answers one question of history.
        has: shelves*8 lectern*2
      - text: Great bath
        named: Baths
        seen: A tiled basin has sea monsters on its floor, and clothes still folded at its edge.
        has: fountain bench*4
      - text: Muster hall
        named: Barracks
        seen: Kit is laid out for an inspection that never came.
        has: bunk*8 weapons*2
      - text: Star chamber
        named: Observatory
        seen: A brass tube as long as a boat points at a slot overhead.
        has: telescope circle desk
      - text: Bell chamber
        named: Bell
        seen: The bell sits on the floor, big enough to hide six.
        has: tun chains
      - text: Signal room
        named: Beacon Signal Vigil
        seen: A fire basket stands laid; lit, it is seen from every district.
        has: brazier*2 sacks*2
      - text: Toll hall
        named: Toll
        seen: A maze of railings leads to one small window.
        has: desk bench*4 chest
      - text: Judgement seat
        named: Judgement
        seen: A high chair faces two doors painted on the wall, one gold and one black.
        has: throne pew*6
      - text: Settling tank
        named: Cisterns
        seen: Tide marks climb the walls, each dated, each lower than the last.
        has: well urn*4
      - text: Coining floor
        named: Mint
        seen: Drop hammers hang over dies with a forgotten king's face.
        has: anvil*4 crate*2
      - text: Great bin
        named: Granary
        seen: Old grain slopes to the roof, and swallows anyone who climbs it.
        has: sacks*8
      - text: Market floor
        named: Market market Square Street
        seen: Stalls stand in rows, their prices still chalked up.
        has: table*4 crate*4
      - text: Embalming hall
        named: Embalmers
        seen: "Slabs stand in three rows: plain, good and royal."
        has: table*3 urn*4
      - text: Bone chapel
        named: Ossuary
        seen: Even the chandelier is made of them.
        has: bones*6 altar
      - text: Working face
        named: Quarry Mines
        seen: A half-cut block hangs from the rock, wedges still in it.
        has: boulder*3 rubble*2
      - text: Oracle's seat
        named: Oracle
        seen: A tripod stands over a crack, amid heaps of questions on lead.
        has: throne brazier*2
      - text: Hall of the throne
        named: Palace Citadel
        seen: A throne stands at the top of nine steps, each for a rank of kneeler.
        has: throne statue*4
      - text: Common cell
        named: Gaol
        seen: Chains ring the walls, under a calendar of scratches.
        has: chains*5 cage*2

  # More furniture for a room that would look bare, by its fabric.
  site.filler:
    title: More furniture for large rooms
    rows:
      - when: indoor !great
        each:
          - bench*2
          - urn*3
          - crate*2
          - brazier*2
          - crate urn*2
          - bench brazier
      - when: indoor great
        each:
          - column*4
          - column*6
          - column*4 brazier*2
          - statue*2 column*4
      - when: natural
        each:
          - stalagmites*4
          - boulder*3
          - boulder*2 stalagmites*2
      - when: open
        each:
          - bush*3
          - tree bush*2

  # What the map already shows in a room.
  site.feature:
    title: Pools, chasms and statues
    rows:
      - when: water
        each:
          - The water is {knee|waist|chest} deep and bitterly cold.
          - The pool is {2d6+4} ft deep, and so clear that it looks shallow.
          - Blind fish crowd to any ripple in the waist-deep water.
          - "The water is a foot deep over slime: save or fall if running."
          - Scum hides the water's depth ({1d4+2} ft); it is foul to drink.
          - The shallow water is warm, and sweet to drink.
          - Sunken stones cross the {2d4+3} ft deep water, a stride apart.
          - Leeches wait in the knee-deep water (1 damage a turn).
          - The water is black, {1d4+3} ft deep, and hides a drowned ladder.
          - A slow current crosses the thigh-deep water.
          - The knee-deep water is skinned with dust, and looks like floor.
          - The water is waist deep, and glows where it is stirred.
          - Frogs in the shin-deep water fall silent at any footstep.
          - The water is chest deep; a rope is strung across just under it.
          - Oil floats on the knee-deep water, and would burn for a turn.
          - The water is {1d4+4} ft deep, with a door afloat on it as a raft.
          - Broken pots lie under the ankle-deep water (1 damage if hurried).
          - The waist-deep water is red with iron, and stains for a week.
          - Eels knot and unknot in the thigh-deep water; they are good eating.
          - The water is knee deep, over mud that keeps one boot in six.
      - when: chasm
        each:
          - The chasm is {2d4*10} ft deep, with holds enough to climb.
          - A river sounds in the chasm, {3d4*10} ft down.
          - The cleft drops {1d4*10+10} ft to a bed of bones.
          - Warm air rises from a rift {2d6*10} ft deep.
      - when: well
        each:
          - The well drops {2d4*10} ft to good water.
          - The well is dry at {1d4*10+10} ft; its rope is sound.
          - The well's bucket has been bitten through.
          - Rungs go down the well to water at {1d4*10+10} ft.
          - The well is {2d4*10} ft deep, and repeats whatever is said into it.
          - The well is choked with furniture, 10 ft down.
          - The well is brim full, and {2d4*10} ft deep.
          - The well has a lid, weighted with stones; it drops 30 ft to mud.
      - when: fountain
        each:
          - The fountain still trickles, and is safe to drink.
          - Petitions scratched on lead fill the fountain's basin.
          - The fountain spouts from {$emblem}, rusty red.
          - The fountain coughs once a minute, loudly.
          - The fountain's water is bitter, and keeps a drinker awake all night.
      - when: statue
        each:
          - In the middle stands {@founder} in stone, nose rubbed bright.
          - The statue in the middle has been given a newer, cheaper head.
          - A statue in the middle points at the way out.
          - A statue in the middle has a list of donors, one struck through.
          - A statue in the middle is hollow, and would hide a child.
          - The statue in the middle has been blindfolded with a sock.
          - A statue in the middle rocks on its base; toppled, it does 2d6.
          - Only the legs are left of the statue in the middle.
          - The statue in the middle is hung with crutches.
      - when: balcony
        each:
          - A rail guards an opening in the floor, 20 ft above the hall below.
          - The middle is open to the hall below; whispers rise clearly.
