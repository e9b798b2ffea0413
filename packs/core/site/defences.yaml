rules:
  site.defences.count: { dice: ceil(protection/3), rule: S8, about: Defences at the main entrance, reason: The game asks for more security as Protection rises and gives no number. }
  site.defences.side-count: { dice: 'min(1, floor(protection/3))', rule: S8, about: Defences at each other way in, reason: A back way should be easier but not free. }
  site.defences.d6: { dice: ceil(power*2/3), rule: S8, about: Six-sided dice of damage that a defence does, reason: The game gives no figures. }
  site.wandering.chance: { dice: strategy+1, rule: S9, about: Faces of the wandering die that bring a meeting each turn, reason: The game says that Strategy sets the chance but not how. }
  site.wandering.die: { number: 20, min: 1, rule: S9, about: Sides of the wandering die, reason: The game names no die. }
  site.wandering.rows: { number: 6, min: 1, max: 40, about: Rows of a wandering table at the least }

tables:
  # Protection's band is a tag: unguarded, slight, firm, strong, sealed or dread.
  site.concealment:
    title: Concealment
    rows:
      - when: unguarded !vast
        each:
          - A worn path leads straight to it.
          - It can be seen from the road, and children dare each other to touch it.
          - A leaning signpost still points the way.
      - when: slight !vast
        each:
          - Brambles screen the approach, but one gap has wool caught on it.
          - It lies in a fold of the hills; birds circle over it at dusk.
          - The path has been brushed out, and starts again behind a split oak.
          - A stream runs out from near it, and carries down scraps of rubbish.
      - when: firm !vast
        each:
          - The only approach is up a stream bed that takes no tracks; the stones have been set as steps.
          - False trails lead to a bog. The true one is the only one not marked.
          - It lies behind a waterfall's gorge, where the spray smells faintly of smoke.
          - A planted thicket hides it; from a height the trees are seen to stand in rows.
      - when: strong !vast
        each:
          - A ledge a foot wide is the only road, and starts behind a boulder that rocks on a pivot.
          - The causeway lies a hand deep under a mere; herons stand along its line.
          - The nearest villagers are sworn to misdirect strangers. Their children's skipping rhyme gives the true way.
      - when: sealed
        each:
          - Fog fills its valley all year and turns walkers about. Those who keep running water on their left get through.
          - It has been struck from every map, and the road dug up. Nettles still grow along the line of it.
          - The approach looks like a sheer cliff until touched. No snow or bird ever settles on that stretch.
      - when: dread
        each:
          - The pass to it is there only between sunset and moonrise. Shadows point to the spot all day.
          - All who look at it forget it at once. A written note, read aloud at every step, gets them there.
          - A standing storm rings it, and strikes whatever is tallest. A line of fused sand shows where to crawl.
      - when: slight !vast
        each:
          - Old wheel ruts, full of rushes, leave the road a mile short of it.
          - A quarry hides it from the road; the quarrymen will not eat their dinner on that side.
      - when: firm !vast
        each:
          - It lies in one of forty dry valleys, all alike. Only this one has no rabbits.
          - The track has been ploughed over, but shows as a stripe in the young corn.
          - A plague stone warns travellers off. Its lichen is painted on.
      - when: strong !vast
        each:
          - The way lies along a tidal flat, open for an hour a day; stakes of rotten withy mark it.
          - A landslip was brought down across the valley. One goat path crosses it, marked by dabs of tar.
          - The path starts inside a ruined mill, behind the wheel; the mill's floor is oddly well swept.
      - when: unguarded|slight vast
        each:
          - An old paved road still runs towards it, with milestones counting down.
          - Every stream in the country carries down its potsherds; one has only to follow them.
      - when: firm|strong vast
        each:
          - Its roads were ploughed up for a day's walk around, but show as lines of frost at dawn.
          - The maps put it twenty miles from where it is. The geese, which rest there, fly true.
          - The nearest villagers are sworn to misdirect strangers. Their children's skipping rhyme gives the true way.
          - Its waymarks were all turned to point elsewhere; the moss is on the wrong side of each.

  site.defence:
    title: Defences at the entrance
    rows:
      - when: slight|firm
        each:
          - text: Cords hung with {bones|pans|shells} cross the way at shin height, and raise the alarm.
            around: They show in a low light; step over.
          - text: Dry twigs and shards are strewn for 20 ft, and give away any footstep.
            around: Lay a cloak down, or sweep a path.
          - text: Thorn bushes are packed into the gap, and take a noisy turn to cut.
            around: One bush lifts out by a rope handle.
      - when: slight|firm manned
        each:
          - text: A bored lookout with a horn sits above the way in.
            around: The lookout dozes after the noon meal.
          - text: Geese are penned beside the way, and scream at strangers.
            around: Grain quiets them.
      - when: slight|firm !natural
        each:
          - text: The door is locked, and forcing it is heard three rooms in.
            around: The key is under the third stone from the step.
            door: locked
          - text: The door is barred within.
            around: A thin blade lifts the bar; the gap shows scratches.
            door: barred
      - when: firm|strong
        each:
          - text: A pit of stakes spans the way under hurdles and earth ({$damage}).
            around: Footprints hug the left wall, where there is a ledge.
          - text: A stack of logs above the approach is loosed by a tripwire ({$damage}, save to dodge).
            around: The wire shines with dew; climb up and wedge the stack.
          - text: Hornets nest over the opening, and swarm at any tremor ({$damage}, save for half).
            around: Smoke stupefies them; old torch stubs lie about.
      - when: firm|strong|sealed manned
        each:
          - text: Sentries behind loopholes shoot any who fail to give the word ({$damage} a round).
            around: The word, “{site.password}”, can be overheard at dusk when foragers return.
          - text: A plank bridge over a 30 ft ditch is drawn in except for friends.
            around: It is run out at dawn for the slop carriers, who go hooded.
      - when: firm|strong|sealed !natural
        each:
          - text: A portcullis is down, and needs four strong backs and much noise.
            around: Its chain can be hooked through a drain on the right.
            door: portcullis
          - text: "Two doors form a lock: when the outer shuts, scalding sand pours in ({$damage} a round)."
            around: Wedge the outer open. Sand in the sill gives warning.
            door: locked
      - when: strong|sealed
        each:
          - text: Bad air lies in a dip of the approach (save each round or faint).
            around: "Dead birds mark its edge. It lies only chest deep: walk tall and do not stoop."
          - text: A carved face shrieks at anyone whom it has not seen before.
            around: "Its eyes are polished by rubbing: cover them from behind."
      - when: sealed|dread
        each:
          - text: A line of runes burns whatever living thing crosses ({$damage}, no save).
            around: "Beetles cross it on a dead leaf: be carried over in a closed box, or on a hide."
          - text: Two stone wardens swing mauls at all who pass ({$damage} each).
            around: They spare any who show the sign of {$emblem}, even in chalk; both wear it.
          - text: The threshold tears away all iron and hurls it at the next comer ({$damage}).
            around: Rust stains the roof. Iron wrapped in wool is let through.
      - when: sealed|dread !natural
        each:
          - text: The door is a 10 ton plug of stone with no handle.
            around: It sinks when the basin beside it is filled with 20 gallons; the basin has a tide line.
            door: sealed
          - text: The door has three keyholes, and a wrong pick looses lightning ({$damage}).
            around: All three are false and unworn. Knock three times on the worn spot below.
            door: sealed
      - when: dread
        each:
          - text: A curtain of black fire ages all who pass by {2d10} years.
            around: It parts for anyone walking backward; all the footprints point outward.
          - text: A voice asks each comer's name, and stops the heart of any who lie or keep silent (save or die).
            around: Skeletons lie with hands over their mouths. The truth passes, but raises the alarm unless whispered.
          - text: The last 60 ft is a bridge over nothing, which exists only while unwatched ({$damage} from the fall).
            around: Blindfolds litter the near end. Cross with every eye shut.
      - when: strong|sealed dug
        each:
          - text: The way dips through 40 ft of flooded tunnel, with a grating halfway.
            around: A sluice under a slab outside drains it in an hour; the slab has a ring.
      - when: firm|strong dug
        each:
          - text: The roof of the way in rests on one prop, tied to a tripwire ({$damage}, and a day's digging).
            around: The prop is greased and the wire is not dusty; step over, or wedge a second prop.
      - when: firm|strong|sealed !dug
        each:
          - text: The approach is 100 ft of raked gravel, loud underfoot and bare of cover.
            around: A line of flat stones lies just under it; weeds mark them.
          - text: A slate overhang drops its load on whoever treads the top step ({$damage}, save to dodge).
            around: That step alone is unworn; stride over it.
      - when: slight|firm|strong|sealed vast manned
        weight: 3
        each:
          - text: Pickets with dogs watch the only road, and light a beacon at any stranger.
            around: They wave through anyone driving livestock.
          - text: Every comer must show a clay pass, or be held for {1d4+1} days of questions.
            around: Passes are thrown on a heap inside the gate, and children sell them back.
      - when: firm|strong|sealed vast
        weight: 2
        each:
          - text: The last mile is sown with caltrops under the grass (half speed, or {$damage}).
            around: Sheep have worn a safe, winding track.

  site.password:
    title: Passwords
    rows:
      - ashes
      - low tide
      - second supper
      - the miller's cat
      - no moon
      - cold iron
      - barley
      - widow's mite
      - three crows
      - long way home
      - thimble
      - old debts

  # Another way in.
  site.side-way:
    title: Other ways in
    rows:
      - when: overt dug
        each:
          - A gap behind {elder bushes|a fallen slab|a rubbish heap}, found by walking the bounds for an hour.
          - The way that slops go out; the smell leads to it.
          - A goat track ends here, out of sight of the main way.
          - Bats pour out of it at dusk.
          - A rill runs out of it, ankle deep.
          - An old robbers' cut, with their rope still tied outside.
          - Its draught bends the grass on still days.
      - when: secret dug
        each:
          - Turfed over; frost never lies on the patch.
          - Behind a boundary stone that turns; the moss is torn in an arc.
          - Under a cairn whose stones are mortared into one lid.
          - Inside a dead tree, which sounds hollow a long way down.
      - when: overt standing
        each:
          - A postern behind the midden, found by walking round the walls.
          - The tradesmen's way, at the end of a cinder path.
          - Screened by elder bushes, and out of sight of the main way.
          - Beggars were fed here; their path still shows.
          - Half hidden by a woodpile.
      - when: secret standing
        each:
          - Faced with stone to match the wall; no moss grows in its joints.
          - Behind ivy that is nailed to a frame.
          - A path ends at blank wall, under one worn corbel.
          - Behind a memorial tablet to somebody who never lived.
      - when: secret dug
        each:
          - Behind a slab painted with lichen, which never changes.
          - Under a charcoal burner's hearth that has never been lit.

  site.signal:
    title: Alarm signals
    rows:
      - the stroke of a gong
      - a horn blast
      - a run of whistles
      - a clatter of pans
      - the jangle of a bell on a wire
      - an owl's hoot passed along
      - a drum roll

  # S9: the first alarm, the fight and the aftermath. The tag strategy-N is the Strategy digit.
  site.alarm:
    title: Alarm plans
    rows:
      - when: strategy-0 !lone
        each:
          - text: There is none. Noise draws nobody from the next room.
            fight: Each fights or runs alone, as morale decides.
            aftermath: Nothing changes. The dead lie where they fell.
      - when: strategy-1 wits
        each:
          - text: At {site.signal}, they shut themselves in where they are and keep quiet.
            fight: They fight only when cornered, and offer their own valuables to be left alone.
            aftermath: Within a day they block the way that the party used (two turns to clear).
      - when: strategy-1 instinct
        each:
          - text: They freeze or draw back into corners.
            fight: They strike only at those who come within 10 ft or touch the hoard.
            aftermath: They are back in their places within the hour.
      - when: strategy-2 wits
        each:
          - text: At {site.signal}, they slip out of their rooms and circle behind the party.
            fight: One volley or rush at the rearmost, then away; again every {1d3+1} turns. They go for lights and packs.
            aftermath: Snares appear on the party's old route (save or be held and heard), and camps within a mile are raided.
      - when: strategy-2 instinct
        each:
          - text: They melt into cracks and shadows, and follow.
            fight: They snatch at the last in line for one round, then withdraw for {1d3+1} turns.
            aftermath: "They shift lairs: move each lot one room along."
      - when: strategy-3 wits
        each:
          - text: At {site.signal}, those in the next rooms come in {1d4+1} rounds; the rest stay put.
            fight: They meet force with force and talk with talk, and do not chase beyond their own ground.
            aftermath: For a week two guards watch wherever the party was last seen.
      - when: strategy-3 instinct
        each:
          - text: Noise brings those in the next rooms in {1d4+1} rounds.
            fight: They turn on whoever last hurt them, and stop at the edge of their ground.
            aftermath: They linger for a day where the fight was.
      - when: strategy-4 wits
        each:
          - text: At {site.signal}, each band barricades its room and stands to.
            fight: They hold doorways, never check morale on their own ground, and never pursue.
            aftermath: Those at large retake each lost room by next morning.
      - when: strategy-4 instinct
        each:
          - text: They plant themselves in the doorways that lead inward.
            fight: They never give ground or check morale, and never pursue.
            aftermath: Others fill each empty post within a day, while any are left.
      - when: strategy-5 wits
        each:
          - text: At {site.signal}, all within three rooms make for the noise, a roomful every {1d3+1} rounds.
            fight: They charge, press the weakest, and chase as far as the way out.
            aftermath: A war party of a quarter of them searches the country for {1d4+1} days.
      - when: strategy-5 instinct
        each:
          - text: Any noise or scent of blood brings all within three rooms, a roomful every {1d3+1} rounds.
            fight: They rush the nearest, and chase as far as daylight.
            aftermath: They prowl outside the entrance for {1d4+1} nights.
      - when: strategy-6 wits
        each:
          - text: At {site.signal}, everyone in earshot howls and comes running, leaving all unguarded.
            fight: They attack at +2 and are hit at +2, take no prisoners, and follow into any trap.
            aftermath: They lie spent for {1d4+2} hours, with no watch set.
      - when: strategy-6 instinct
        each:
          - text: One cry sets off all the rest, who stampede to the spot.
            fight: They attack at +2 and are hit at +2, and turn on each other when no one else is in reach.
            aftermath: They lie torpid for {1d4+2} hours.
      - when: strategy-7 wits
        each:
          - text: A silent runner spreads the word, and all act as if they had noticed nothing.
            fight: One feigns flight or friendship to draw the party onto a trap, while the rest close the way back.
            aftermath: They leave a chest of gilded lead near the door, and move the keys into their leader's keeping.
      - when: strategy-7 instinct
        each:
          - text: They go quiet, and let the party pass deeper in.
            fight: One lies as if dead or lame; the rest come from behind when someone stoops over it.
            aftermath: They lie in wait on the route that the party used before.
      - when: strategy-8 wits
        each:
          - text: At {site.signal}, pickets delay the party while the rest muster at their leader's room within two turns.
            fight: Shields in front, missiles behind, and a third sent around by any loop. Spell-casters are shot first.
            aftermath: They question witnesses, double the watch, and prepare an answer to the party's best trick.
      - when: strategy-8 instinct
        each:
          - text: One shadows the party and calls, while the rest gather in the largest room nearby.
            fight: They come by two doors at once, and cut one victim off from the others.
            aftermath: They abandon the outer rooms and mass around the hoard.
      - when: strategy-9 wits
        each:
          - text: At {site.signal}, they turn out and sweep every room in order from the inside out.
            fight: Fresh bands relieve the tired every {1d4+2} rounds, so that the party can never rest.
            aftermath: Trackers follow day and night, to the gates of the nearest town.
      - when: strategy-9 instinct
        each:
          - text: Once one has the trail, all have it, and they come on at a steady walk.
            fight: They break down any door in {1d3+1} turns, and never lose the scent.
            aftermath: They follow across country until running water is crossed twice.
      - when: strategy-10 wits
        each:
          - text: At {site.signal}, they bar the ways out, and one is told off to learn the intruders' faces and names.
            fight: All go for whoever first drew blood, and take that one alive if they can.
            aftermath: Within {1d4+1} weeks they burn the party's lodging; then they start on its friends. Only a blood price of twice the loot ends it.
      - when: strategy-10 instinct
        each:
          - text: The first to be hurt marks its attacker with a stain that all the others can sense.
            fight: They ignore everyone else to reach the marked.
            aftermath: They come to wherever the marked sleep, every {1d4+1} nights, until all that was taken is put back.
      - when: strategy-0 lone
        each:
          - text: "{^$chief} pays noise no heed."
            fight: Fights only if met, with no plan.
            aftermath: Nothing changes.
      - when: strategy-1 lone
        each:
          - text: "{^$chief} withdraws to the hoard and keeps still."
            fight: Warns first, and fights only those who touch it.
            aftermath: Blocks the way that the party used (two turns to clear).
      - when: strategy-2 lone
        each:
          - text: "{^$chief} slips away and circles behind."
            fight: Strikes the rearmost for one round and is gone, every {1d3+1} turns.
            aftermath: Harries any camp within a mile.
      - when: strategy-3 lone
        each:
          - text: "{^$chief} comes to look in {1d4+1} rounds, if within three rooms."
            fight: Meets force with force, and does not pursue.
            aftermath: Watches for a week wherever the party was last seen.
      - when: strategy-4 lone
        each:
          - text: "{^$chief} takes a stand in the way to the hoard."
            fight: Never gives ground, checks morale or pursues.
            aftermath: Is at the same post next day, however hurt.
      - when: strategy-5 lone
        each:
          - text: "{^$chief} makes straight for the noise, a room each round."
            fight: Goes for the weakest, and chases as far as the way out.
            aftermath: Hunts the country around for {1d4+1} days.
      - when: strategy-6 lone
        each:
          - text: "{^$chief} comes roaring, and leaves the hoard unguarded."
            fight: Attacks at +2, is hit at +2, and follows into any trap.
            aftermath: Lies spent for {1d4+2} hours.
      - when: strategy-7 lone
        each:
          - text: "{^$chief} feigns sleep, and listens."
            fight: Acts hurt, and falls back past a trap so as to lead the party onto it.
            aftermath: Leaves a little treasure near the door as bait, and waits above it.
      - when: strategy-8 lone
        each:
          - text: "{^$chief} watches unseen for a turn, to learn who does what."
            fight: Chooses a narrow place, puts out the lights and strikes the spell-caster first.
            aftermath: Has an answer ready for the party's best trick.
      - when: strategy-9 lone
        each:
          - text: "{^$chief} searches every room in order, from the inside out."
            fight: Breaks any door in {1d3+1} turns, and never lets the party rest.
            aftermath: Follows day and night, to the gates of the nearest town.
      - when: strategy-10 lone
        each:
          - text: "{^$chief} gets between the party and the way out, and marks each face."
            fight: Goes only for whoever first drew blood.
            aftermath: Within {1d4+1} weeks wrecks the party's lodging, then starts on its friends, until all is given back.

  # How many are met, by the number in their group.
  site.wandering.band:
    title: Size of a wandering band
    rows:
      - { roll: 1-2, text: 1 }
      - { roll: 3-6, text: 1d2 }
      - { roll: 7-20, text: 1d4 }
      - { roll: 21-80, text: 1d6+1 }
      - { roll: 81-100000, text: 2d6 }
