tables:
  treasure.valuable:
    title: Valuables
    rows:
      - { text: swan-necked silver ewer, about: pours with a whistle, gp: 2d6*20, lb: 4 }
      - { text: walrus-ivory chess set, about: one queen is a wooden stand-in, gp: 2d6*30, lb: 5 }
      - { text: unicorn-hunt tapestry, about: a hunter's face is unpicked, gp: 2d6*50, lb: 40 }
      - { text: gilded astrolabe, about: set for a sky with two moons, gp: 2d6*40, lb: 6 }
      - { text: bolt of sea-silk, about: 'golden, and smells of brine', gp: 2d6*40, lb: 3 }
      - { text: jade funeral mask, about: its eyes were drilled later, gp: 2d6*60, lb: 3 }
      - { text: saint's jawbone reliquary, about: a temple would pay double, gp: 2d6*40, lb: 4 }
      - { text: clockwork nightingale, about: sings when jolted, gp: 2d6*60, lb: 2 }
      - { text: narwhal-tusk sceptre, about: labelled as unicorn, gp: 2d6*40, lb: 5 }
      - { text: sealed crock of saffron, about: ruined by damp if opened, gp: 2d6*20, lb: 2 }
      - { text: ermine coronation cape, about: a slit and a stain at the back, gp: 2d6*40, lb: 8 }
      - { text: ostrich-egg goblet, about: breaks in any fall, gp: 2d6*20, lb: 1 }
      - { text: lapis-inlaid lute, about: a love letter rattles inside, gp: 2d6*30, lb: 4 }
      - { text: portrait of a scowling duchess, about: her heirs want it burned, gp: 2d6*20, lb: 12 }
      - { text: set of twelve guild spoons, about: each with a different crest, gp: 2d6*10, lb: 2 }
      - { text: electrum votive ship, about: a thank-offering for a rescue, gp: 2d6*30, lb: 3 }
      - { text: rock-crystal skull, about: 'hinged, to hold sweets', gp: 2d6*50, lb: 6 }
      - { text: lacquered writing case, about: has a hidden drawer, gp: 2d6*15, lb: 3 }
      - { text: bishop's pearl-sewn gloves, about: the left has six fingers, gp: 2d6*20, lb: 0.5 }
      - { text: lump of ambergris, about: looks and smells like rubbish, gp: 2d6*40, lb: 4 }
      - { text: stamped royal silver ingot, about: owning it is treason, gp: 250, lb: 25 }
      - { text: bronze dancing faun, about: signed by a master, gp: 2d6*30, lb: 30 }
      - { text: illuminated book of hours, about: rabbits joust in the margins, gp: 2d6*40, lb: 3 }
      - { text: gold-chased drinking horn, about: cannot be put down until empty, gp: 2d6*20, lb: 2 }
      - { text: bundle of sable pelts, about: still bears a customs seal, gp: 2d6*25, lb: 10 }
      - { text: porcelain dragon vase, about: worthless if chipped, gp: 2d6*60, lb: 8 }
      - { text: enamelled peacock fan, about: hides a slim blade, gp: 2d6*15, lb: 1 }
      - { text: coral-handled carving set, about: made for a wedding, gp: 2d6*10, lb: 2 }
      - { text: tortoiseshell jewel casket, about: 'empty, but for a milk tooth', gp: 2d6*15, lb: 2 }
      - { text: pilot's secret sea atlas, about: shows an island that others omit, gp: 2d6*50, lb: 6 }
      - { text: cedar box of frankincense, about: scents all that it is packed with, gp: 2d6*15, lb: 5 }
      - { text: gold-wire birdcage, about: the door was bent from inside, gp: 2d6*30, lb: 6 }
      - { text: alabaster canopic jar, about: still occupied, gp: 2d6*20, lb: 9 }
      - { text: prince's silver rattle, about: proof of a disputed birth, gp: 2d6*15, lb: 0.5 }
      - { text: amber gaming dice, about: loaded, gp: 2d6*8, lb: 0.1 }
      - { text: cloth-of-gold altar frontal, about: wine-stained at one end, gp: 2d6*35, lb: 7 }
      - { text: meteoric iron nugget, about: any swordsmith would bid, gp: 2d6*40, lb: 11 }
      - { text: ebony elephant clock, about: trumpets each hour, gp: 2d6*70, lb: 25 }
      - { text: pot of murex purple, about: only royalty may wear the dye, gp: 2d6*30, lb: 3 }
      - { text: jewelled falcon hood, about: with golden bells, gp: 2d6*12, lb: 0.1 }
      - { text: silver-mounted parade saddle, about: too wide for any horse, gp: 2d6*35, lb: 30 }
      - { text: marble head of an empress, about: the rest stands in a city square, gp: 2d6*30, lb: 35 }
      - { text: ruby-glass decanter, about: turns water pink, gp: 2d6*12, lb: 3 }
      - { text: gold death-wreath of oak leaves, about: crushes easily, gp: 2d6*50, lb: 1 }
      - { text: mother-of-pearl backgammon board, about: stopped in mid-game, gp: 2d6*20, lb: 6 }
      - { text: banker's bearer note, about: payable in a distant port, gp: 2d6*50, lb: 0 }
      - { text: deed to a watermill, about: the miller will dispute it, gp: 2d6*60, lb: 0 }
      - { text: engraved silver hip bath, about: on lion's feet, gp: 2d6*80, lb: 70 }
      - { text: obsidian scrying disc, about: shows only one's own face, gp: 2d6*20, lb: 4 }
      - { text: dragon-scale fire screen, about: always cool, gp: 2d6*50, lb: 15 }
      - { text: lost regiment's eagle standard, about: veterans would weep to see it, gp: 2d6*40, lb: 12 }
      - { text: brass-bound spyglass, about: a name is filed off, gp: 2d6*40, lb: 2 }
      - { text: hummingbird-feather mantle, about: sheds when worn, gp: 2d6*45, lb: 2 }
      - { text: pair of gilt stirrups, about: "a hero's, by the arms", gp: 2d6*15, lb: 3 }
      - { text: sack of black peppercorns, about: leaks a sneezing trail, gp: 2d6*15, lb: 20 }
      - { text: golden honeycomb paperweight, about: with one garnet bee, gp: 2d6*30, lb: 2 }
      - { text: silver prosthetic hand, about: the fingers lock on a hilt, gp: 2d6*20, lb: 3 }
      - { text: royal mint coin die, about: forgers would kill for it, gp: 2d6*50, lb: 4 }
      - { text: onyx panther statuette, about: a pair to one in a palace, gp: 2d6*30, lb: 5 }
      - { text: nest of seven silver bowls, about: each rings a true note, gp: 2d6*20, lb: 6 }
      - { text: embroidered bridal veil, about: "ten years' work, never worn", gp: 2d6*20, lb: 0.5 }
      - { text: mammoth-tusk war horn, about: heard for 3 miles, gp: 2d6*25, lb: 14 }
      - { text: case of surgeon's gold lancets, about: one is missing, gp: 2d6*15, lb: 1 }
      - { text: map-painted silk screen, about: the borders are out of date, gp: 2d6*25, lb: 14 }
      - { text: gold-and-ivory temple owl, about: the head turns, gp: 2d6*70, lb: 7 }
      - { text: pouch of black tulip bulbs, about: easily taken for onions, gp: 2d6*40, lb: 1 }
      - { text: silver-gilt salt galleon, about: rolls along a table, gp: 2d6*50, lb: 9 }
      - { text: poet's last manuscript, about: lacks the final page, gp: 2d6*25, lb: 2 }
      - { text: rhinoceros-horn cup, about: 'said, falsely, to betray poison', gp: 2d6*25, lb: 1 }
      - { text: mosaic panel of a guard dog, about: sheds tiles if dropped, gp: 2d6*25, lb: 45 }
      - { text: chancellor's great seal, about: still good on old charters, gp: 2d6*40, lb: 3 }
      - { text: golden sickle and bowl, about: druids want them back, gp: 2d6*35, lb: 3 }
      - { text: lens-grinder's finest set, about: nine lenses in velvet, gp: 2d6*30, lb: 2 }
      - { text: thousand-knot prayer rug, about: worn through at the knees, gp: 2d6*25, lb: 10 }
      - { text: cameo-glass funeral urn, about: with the ashes of a consul, gp: 2d6*45, lb: 7 }
      - { text: platinum tuning fork, about: makes dogs howl, gp: 2d6*20, lb: 0.5 }
      - { text: flask of attar of roses, about: one drop lasts a week, gp: 2d6*25, lb: 0.5 }
      - { text: child king's parade helm, about: gold leaf over tin, gp: 2d6*20, lb: 3 }
      - { text: ivory anatomical doll, about: the organs lift out, gp: 2d6*25, lb: 2 }
      - { text: string of temple gongs, about: impossible to carry quietly, gp: 2d6*25, lb: 28 }
      - { text: stuffed two-headed swan, about: in a silver collar, gp: 2d6*12, lb: 16 }
      - { text: gem-studded dog collar, about: inscribed "Treasurer", gp: 2d6*30, lb: 1 }
      - { text: malachite inkstand, about: a traitor's confession is under the well, gp: 2d6*18, lb: 6 }
      - { text: brick of emperor's tea, about: stamped with a lost dynasty's mark, gp: 2d6*20, lb: 3 }
      - { text: pierced-silver censer, about: on 6 ft of chain, gp: 2d6*18, lb: 4 }
      - { text: sharkskin case of razors, about: one for each weekday, gp: 2d6*8, lb: 1 }
      - { text: gold-leafed icon of a ferryman, about: sailors will not steal it, gp: 2d6*25, lb: 4 }
      - { text: petrified dragon egg, about: or perhaps only very slow, gp: 2d6*70, lb: 35 }
      - { text: champion's silver arrow, about: "a prize, with forty winners' names", gp: 2d6*12, lb: 1 }
      - { text: jet mourning casket, about: holds six locks of hair, gp: 2d6*12, lb: 2 }
      - { text: automaton scribe, about: 'writes one line: "Let me out"', gp: 2d6*90, lb: 50 }
      - { text: carved sandalwood cradle, about: rocks at a breath, gp: 2d6*20, lb: 18 }
      - { text: album of pressed moon-flowers, about: they glow faintly, gp: 2d6*15, lb: 3 }
      - { text: gold nugget like a fist, about: quartz still clings to it, gp: 2d6*50, lb: 5 }
      - { text: hoard of hacksilver, about: cut-up plates and bangles, gp: 2d6*15, lb: 12 }
      - { text: ambassador's gift clock, about: has a listening hole, gp: 2d6*45, lb: 10 }
      - { text: velvet masquerade costume, about: a complete golden lobster, gp: 2d6*15, lb: 9 }
      - { text: sunstone compass, about: finds the sun through cloud, gp: 2d6*25, lb: 0.5 }
      - { text: judge's silver-knobbed staff, about: notched for each hanging, gp: 2d6*12, lb: 4 }
      - { text: triptych of the three deaths, about: folds to the size of a book, gp: 2d6*35, lb: 5 }
      - { text: keg of quicksilver, about: far heavier than it looks, gp: 2d6*30, lb: 60 }
      - { text: crystal perfume fountain, about: in eleven loose pieces, gp: 2d6*45, lb: 15 }
      - { text: whalebone model warship, about: shows a navy's secret rigging, gp: 2d6*20, lb: 5 }
      - { text: golden bull-calf idol, about: lead at the core, gp: 2d6*20, lb: 22 }
      - { text: lace ruff of spider thread, about: passes through a ring, gp: 2d6*18, lb: 0.1 }
      - { text: roll of ancient gold staters, about: bearing a queen struck from history, gp: 2d6*35, lb: 2 }
      - { text: silver wolf-head door knocker, about: torn from a noble house, gp: 2d6*10, lb: 5 }
      - { text: cinnabar snuff bottle, about: painted on the inside, gp: 2d6*12, lb: 0.2 }
      - { text: giant's gold thimble, about: serves as a tankard, gp: 2d6*40, lb: 4 }
      - { text: snow-leopard saddlecloth, about: marks a khan's messenger, gp: 2d6*25, lb: 6 }
      - { text: gilt-bronze sundial, about: its motto is a cipher, gp: 2d6*20, lb: 20 }
      - { text: bag of cochineal, about: 'dried beetles, worth more than silver', gp: 2d6*20, lb: 4 }
      - { text: master locksmith's show lock, about: nobody has picked it, gp: 2d6*20, lb: 5 }
      - { text: opal-eyed ship's figurehead, about: the eyes alone fetch half, gp: 2d6*50, lb: 90 }
      - { text: ivory-keyed lap organ, about: two notes are dumb, gp: 2d6*35, lb: 20 }
      - { text: mirror of polished silver, about: in a frame of wrestling mermen, gp: 2d6*25, lb: 8 }
      - { text: queen's golden distaff, about: wound with real gold thread, gp: 2d6*35, lb: 2 }
      - { text: nautilus-shell lamp, about: on a foot of red gold, gp: 2d6*22, lb: 2 }
      - { text: sheaf of scandalous letters, about: a prince would pay to have them, gp: 2d6*40, lb: 0.2 }
      - { text: painted ancestor shield, about: shows a descent that voids a claim, gp: 2d6*15, lb: 9 }
      - { text: agate mortar and pestle, about: from a famous poisoner's sale, gp: 2d6*14, lb: 5 }
      - { text: filigree pomander, about: the cloves still smell, gp: 2d6*10, lb: 0.3 }
      - { text: tribute bowl of river pearls, about: 'unpierced, and quick to spill', gp: 2d6*45, lb: 2 }
      - { text: damascened gauntlet, about: 'thrown down once, and never picked up', gp: 2d6*15, lb: 2 }
      - { text: celestial globe in blue enamel, about: one star has been added by hand, gp: 2d6*55, lb: 18 }
      - { text: set of gold false teeth, about: on a spring, gp: 2d6*10, lb: 0.3 }
      - { text: bale of cinnamon bark, about: 'light, but as big as a calf', gp: 2d6*20, lb: 15 }
      - { text: silver naming-day font, about: 'dented, as if by a head', gp: 2d6*55, lb: 55 }
      - { text: painted tarot of the old court, about: each trump is a real noble, gp: 2d6*14, lb: 0.5 }
      - { text: hero's bronzed sandals, about: three towns claim to own them, gp: 2d6*12, lb: 4 }
      - { text: amethyst geode throne-back, about: sharp enough to cut sacks, gp: 2d6*60, lb: 80 }
      - { text: gold-tipped shepherd's crook, about: a high priest's badge, gp: 2d6*30, lb: 5 }
      - { text: book of guild dye recipes, about: death to take abroad, gp: 2d6*40, lb: 3 }
      - { text: tray of silkworm eggs, about: hatching in a month, gp: 2d6*30, lb: 1 }
      - { text: niello-work pilgrim flask, about: full of gold dust, gp: 2d6*35, lb: 2 }
      - { text: embossed gold tablet, about: half of a peace treaty, gp: 2d6*55, lb: 3 }
      - { text: bejewelled tortoise shell, about: set while its owner lived, gp: 2d6*40, lb: 7 }
      - { text: pair of rose-quartz doves, about: they nest together, gp: 2d6*18, lb: 2 }
      - { text: silver ear trumpet, about: chased with gossiping faces, gp: 2d6*8, lb: 1 }
      - { text: boxwood prayer nut, about: opens on fifty tiny figures, gp: 2d6*25, lb: 0.2 }
      - { text: gilded weathercock, about: holed by an arrow, gp: 2d6*15, lb: 16 }
      - { text: turquoise-mosaic serpent, about: 'two-headed, and worn on the chest', gp: 2d6*45, lb: 2 }
      - { text: regatta victor's golden oar, about: 7 ft long, gp: 2d6*35, lb: 18 }
      - { text: cabinet of rare seashells, about: one spirals the wrong way, gp: 2d6*18, lb: 14 }
      - { text: bloodstone signet press, about: leaves a dead order's mark, gp: 2d6*16, lb: 2 }
      - { text: sleeve of gold-thread brocade, about: the rest of the gown is famous, gp: 2d6*10, lb: 1 }
      - { text: amber block with a tiny hand, about: the hand has moved since it was sketched, gp: 2d6*40, lb: 1 }
      - { text: perpetual calendar in silver, about: ends next year, gp: 2d6*28, lb: 3 }
      - { text: jasper-topped campaign table, about: folds; a battle plan is scratched on it, gp: 2d6*35, lb: 38 }
      - { text: golden fleece of a prize ram, about: each curl was gilded by hand, gp: 2d6*50, lb: 20 }
      - { text: toy army of silver knights, about: sixty pieces and a siege tower, gp: 2d6*30, lb: 8 }
  treasure.gem:
    title: Gems
    rows:
      - text: "{treasure.cut} {banded agate|moss agate|malachite|turquoise|tiger's eye|haematite|rose quartz|obsidian}"
        gp: 2d6*2
        grade: 0
        weight: 6
      - text: '{treasure.cut} {bloodstone|carnelian|moonstone|onyx|jasper|citrine|chrysoprase|lapis lazuli}'
        gp: 2d6*7
        grade: 1
        weight: 6
      - { text: '{treasure.cut} {amethyst|garnet|jade|spinel|tourmaline|zircon}', gp: 2d6*15, grade: 2, weight: 4 }
      - { text: '{treasure.cut} {topaz|aquamarine|peridot|fire opal|black opal|alexandrite}', gp: 2d6*50, grade: 3, weight: 2 }
      - { text: '{treasure.cut} {ruby|emerald|sapphire|diamond}', gp: 2d6*150, grade: 4 }
      - { text: '{pear-shaped|pink|black|perfectly round} pearl', gp: 2d6*25, grade: 3 }
      - { text: bead of honey amber, about: 'with a {wasp|fern|feather} inside', gp: 2d6*10, grade: 1 }
      - { text: 'star {ruby|sapphire}', about: shows six rays by candlelight, gp: 2d6*200, grade: 5, weight: 0.3 }
      - { text: brilliant paste diamond, about: glass; fools all but a jeweller, gp: 1d6, grade: 1, weight: 0.5 }
  treasure.cut:
    title: How a gem is cut
    rows:
      - uncut
      - rose-cut
      - table-cut
      - cabochon
      - teardrop
      - square-cut
      - engraved
      - egg-shaped
      - star-cut
  treasure.jewelry:
    title: Jewelry
    rows:
      - text: '{copper|bronze|pewter} {treasure.piece} worked with {treasure.motif}'
        about: '{treasure.history}'
        gp: 2d6*3
        grade: 0
        weight: 2
      - text: silver {treasure.piece} worked with {treasure.motif}
        about: '{treasure.history}'
        gp: 2d6*15
        grade: 1
        weight: 4
      - text: '{ivory|jet|coral|enamel} {treasure.piece} worked with {treasure.motif}'
        about: '{treasure.history}'
        gp: 2d6*25
        grade: 2
        weight: 3
      - { text: 'gold {treasure.piece} worked with {treasure.motif}', about: '{treasure.history}', gp: 2d6*50, grade: 3, weight: 3 }
      - text: '{garnet|pearl|opal|amethyst|topaz}-set gold {treasure.piece}'
        about: '{treasure.history}'
        gp: 2d6*100
        grade: 4
        weight: 2
      - text: '{ruby|emerald|sapphire|diamond}-set platinum {treasure.piece}'
        about: '{treasure.history}'
        gp: 2d6*250
        grade: 5
  treasure.piece:
    title: Pieces of jewelry
    rows:
      - ring
      - torc
      - brooch
      - armlet
      - anklet
      - circlet
      - pendant
      - locket
      - hairpin
      - belt buckle
      - earring
      - cloak clasp
      - collar
      - bracelet
      - comb
      - diadem
  treasure.motif:
    title: What jewelry is shaped like
    rows:
      - twined serpents
      - clasped hands
      - ivy leaves
      - running hares
      - tiny skulls
      - moons and stars
      - leaping salmon
      - wheat ears
      - fighting stags
      - bees
      - thorns
      - swallows
      - knotted rope
      - open eyes
  treasure.history:
    title: What a piece of jewelry tells
    rows:
      - inscribed "until I return"
      - a crest has been filed off
      - made for a child
      - bent by a sword cut
      - has a hollow for poison
      - one of a famous pair
      - a pawn ticket is tied on
      - holds a curl of red hair
      - a guild master's badge
      - stolen from a statue
      - grave earth in the crevices
      - five owners' names, four struck out
      - a bride-gift, sent back
      - in a style lost for ages
      - hides a tiny key
      - a cult's token of entry
      - the clasp has been forced
      - still on its maker's card
      - a likeness is hidden inside
      - given for valour at a siege
