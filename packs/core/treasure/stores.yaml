tables:
  treasure.ingredient:
    title: Ingredients
    rows:
      - { text: powdered basilisk scale, gp: 4d10 }
      - { text: pickled newt eyes, gp: 1d6 }
      - { text: grave moss, gp: 1d4 }
      - { text: mandrake root, about: screams if unwrapped, gp: 4d10 }
      - { text: flowers of sulphur, gp: 1d6 }
      - { text: vial of quicksilver, gp: 3d10 }
      - { text: dried bat wings, gp: 1d4 }
      - { text: troll sweat, gp: 3d10 }
      - { text: hanged man's hair, gp: 2d6 }
      - { text: bottled marsh gas, about: 'explodes near flame, 1d6', gp: 2d6 }
      - { text: wolfsbane, gp: 2d6 }
      - { text: phoenix ash, about: always warm, gp: 2d6*10 }
      - { text: lodestone filings, gp: 2d6 }
      - { text: oil of vitriol, about: burns for 1d6, gp: 2d10 }
      - { text: moth dust, gp: 1d4 }
      - { text: toadstone, gp: 4d10 }
      - { text: first snow of the year, about: has not melted, gp: 3d10 }
      - { text: dragon's-blood resin, gp: 3d10 }
      - { text: ground unicorn hoof, gp: 2d6*10 }
      - { text: widow's tears, gp: 2d10 }
      - { text: cave-fish oil, gp: 1d6 }
      - { text: nightshade berries, about: 'eaten, save or 2d6', gp: 2d6 }
      - { text: goat's bezoar, gp: 4d10 }
      - { text: lightning glass, gp: 3d10 }
      - { text: ghoul's nail parings, gp: 2d10 }
      - { text: white phosphorus in oil, about: ignites in air, gp: 4d10 }
      - { text: spider silk on a reel, gp: 2d10 }
      - { text: cockerel's egg, gp: 2d6*10 }
      - { text: saltpetre, gp: 1d4 }
      - { text: wasp-gall ink, gp: 1d6 }
  treasure.wine:
    title: Wines, each worth ten times common wine
    rows:
      - { text: Abbot's Ruin, about: 'a black, sweet red' }
      - { text: Comet Year white, about: still faintly fizzing }
      - { text: Widow Orsino's Reserve, about: dry as a reproach }
      - { text: Skarn cloudberry wine, about: sharp and golden }
      - { text: Siege Vintage, about: pressed inside the walls }
      - { text: Drowned Amber, about: raised from a wreck }
      - { text: Three Kings tawny, about: outlived them all }
      - { text: Frostgrape ice wine, about: thick as syrup }
      - { text: Qashari date wine, about: spiced with cardamom }
      - { text: Old Gallows Hill, about: 'earthy, with a long drop' }
      - { text: Bridesmaid's Blush, about: 'pink, and stronger than it seems' }
      - { text: Cinder Slope red, about: tastes of smoke }
      - { text: Hermit's Green, about: steeped with forty herbs }
      - { text: Drevan plum wine, about: a whole plum inside }
      - { text: Coronation sparkling, about: for a king never crowned }
      - { text: Oruman palm gold, about: smells of rain }
      - { text: Bull's Heart, about: stains the teeth for days }
      - { text: Moonharvest pale, about: picked only by night }
      - { text: Tax Collector's Tears, about: 'rare, and much enjoyed' }
      - { text: Velish straw wine, about: honey and almonds }
  treasure.food:
    title: Food
    rows:
      - waxed cheese
      - smoked eel
      - crock of honey
      - hard biscuit
      - dried figs
      - salt pork
      - pickled walnuts
      - blood sausage
      - bag of oats
      - potted hare
      - string of onions
      - barley loaf, hard as wood
      - dried apple rings
      - salt cod
      - jar of olives
      - plum cake in a tin
      - smoked goose breast
      - pickled cabbage
      - bag of chestnuts
      - mutton jerky
      - quince paste
      - pease meal
      - candied ginger
      - eggs in lime water
  treasure.weapon:
    title: Weapons
    rows:
      - { text: spear, gp: 2, lb: 5 }
      - { text: short sword, gp: 7, lb: 3 }
      - { text: longsword, gp: 12, lb: 4 }
      - { text: hand axe, gp: 3, lb: 3 }
      - { text: battle axe, gp: 7, lb: 6 }
      - { text: mace, gp: 5, lb: 5 }
      - { text: war hammer, gp: 6, lb: 5 }
      - { text: flail, gp: 6, lb: 6 }
      - { text: halberd, gp: 8, lb: 10 }
      - { text: pike, gp: 4, lb: 12 }
      - { text: dagger, gp: 2, lb: 1 }
      - { text: short bow, gp: 15, lb: 2 }
      - { text: longbow, gp: 30, lb: 3 }
      - { text: crossbow, gp: 25, lb: 7 }
      - { text: sling, gp: 1, lb: 0.2 }
      - { text: javelin, gp: 1, lb: 2 }
      - { text: greatsword, gp: 25, lb: 8 }
      - { text: billhook, gp: 4, lb: 7 }
  treasure.fine-weapon:
    title: Weapons of good quality
    rows:
      - { text: watered-steel sabre, about: cuts a falling scarf, gp: 2d6*30, lb: 3 }
      - { text: swept-hilt rapier, about: four duels are notched on the guard, gp: 2d6*25, lb: 2 }
      - { text: silver-edged longsword, about: hurts what only silver hurts, gp: 2d6*35, lb: 4 }
      - { text: horn-and-sinew bow, about: carries half as far again, gp: 2d6*25, lb: 2 }
      - { text: cold-iron war hammer, about: the fair folk dread it, gp: 2d6*20, lb: 5 }
      - { text: ivory-stocked crossbow, about: spans without a sound, gp: 2d6*35, lb: 6 }
      - { text: ebony sword cane, about: passes for a walking stick, gp: 2d6*20, lb: 2 }
      - { text: bearded axe with gold inlay, about: hooks shields aside, gp: 2d6*20, lb: 5 }
      - { text: ash boar spear, about: its crossbar stops a charge, gp: 2d6*10, lb: 6 }
      - { text: matched pair of throwing knives, about: balanced to a hair, gp: 2d6*12, lb: 1 }
      - { text: flanged mace of office, about: a marshal's arms on the head, gp: 2d6*25, lb: 5 }
      - { text: headsman's square-tipped sword, about: never needs whetting, gp: 2d6*25, lb: 7 }
      - { text: black glass dagger, about: no lodestone or rust affects it, gp: 2d6*15, lb: 1 }
      - { text: yew longbow with silver nocks, about: a tourney prize, gp: 2d6*20, lb: 3 }
      - { text: toothed parrying dagger, about: can snap a thin blade, gp: 2d6*12, lb: 1 }
      - { text: lacquered glaive, about: unscrews into three lengths, gp: 2d6*22, lb: 8 }
  treasure.armour:
    title: Armour
    rows:
      - { text: quilted jack, gp: 5, lb: 10 }
      - { text: leather cuirass, gp: 15, lb: 15 }
      - { text: studded jerkin, gp: 20, lb: 18 }
      - { text: ring coat, gp: 30, lb: 25 }
      - { text: scale shirt, gp: 40, lb: 30 }
      - { text: mail shirt, gp: 50, lb: 25 }
      - { text: mail hauberk, gp: 70, lb: 40 }
      - { text: brigandine, gp: 60, lb: 25 }
      - { text: lamellar coat, gp: 70, lb: 35 }
      - { text: breastplate and helm, gp: 100, lb: 25 }
      - { text: splinted harness, gp: 120, lb: 45 }
      - { text: plate harness, gp: 300, lb: 55 }
  treasure.common-item:
    title: Common items
    rows:
      - tinderbox
      - { text: 50 ft of rope, lb: 5 }
      - { text: wool blanket, lb: 3 }
      - whetstone
      - { text: pair of boots, lb: 3 }
      - tin mug
      - bone dice
      - flask of lamp oil
      - bundle of candles
      - sewing kit
      - shaving mirror
      - { text: crowbar, lb: 4 }
      - waterskin
      - bar of soap
      - fishing line
      - { text: hooded lantern, lb: 2 }
      - { text: ten iron spikes, lb: 4 }
      - stick of chalk
      - penny whistle
      - { text: frying pan, lb: 3 }
      - { text: oilskin cape, lb: 2 }
      - ball of twine
      - unsent letter home
      - pot of goose grease
      - roll of bandages
      - { text: wooden mallet, lb: 2 }
      - empty sack
      - padlock and key
      - hand bell
      - { text: short shovel, lb: 4 }
  treasure.mushroom:
    title: Strange mushrooms
    rows:
      - { text: owl's ear, about: see in the dark for an hour }
      - { text: liar's cap, about: say only untruths for an hour }
      - { text: blue bellows, about: need no air for ten minutes }
      - { text: dead man's thumb, about: seem a corpse for an hour }
      - { text: giant's stool, about: grow 3 ft for ten minutes }
      - { text: mouse bonnet, about: shrink to 6 inches for ten minutes }
      - { text: lantern gill, about: glow like a candle for a day }
      - { text: baker's loaf, about: feeds one for a day }
      - { text: weeping bolete, about: 'heals 1d6, with floods of tears' }
      - { text: false loaf, about: looks wholesome; save or 2d6 poison }
      - { text: thunder puff, about: bangs when thrown }
      - { text: gossip's lip, about: hear through walls for ten minutes }
      - { text: feather morel, about: weigh 10 lb for ten minutes }
      - { text: iron bracket, about: '+2 armour for an hour, at half speed' }
      - { text: widow's veil, about: see spirits for a night }
      - { text: fool's goldcap, about: save or give away all coins }
      - { text: ember wart, about: 'breathe fire once, 1d6' }
      - { text: sleepy parson, about: save or sleep for an hour }
      - { text: hound's nose, about: track by scent for an hour }
      - { text: green beard, about: 'grow moss for hair, for good' }
      - { text: yesterday cup, about: relive the last eater's final hour }
      - { text: limpet cap, about: hands stick to walls for ten minutes }
      - { text: purging horn, about: 'cures poison, violently' }
      - { text: twin stalk, about: two who share it share thoughts for an hour }
      - { text: frost button, about: freezes a bucket of water }
      - { text: stinking bride, about: 'beasts keep 10 ft away for a day, as do friends' }
      - { text: rat's tongue, about: talk with vermin for an hour }
      - { text: berserker's spot, about: '+2 damage, and cannot flee, for one fight' }
      - { text: compass stem, about: leans towards open air }
      - { text: clear jelly-ear, about: flesh turns transparent for a day }
      - { text: echo shelf, about: repeats the last words spoken by it }
      - { text: wakeful nun, about: need no sleep tonight }
  treasure.portal:
    title: Portals
    rows:
      - { text: arch of fused keys, about: to a city of locked doors; opens to anyone who gives up a key }
      - text: upright pool of black water
        about: to a drowned palace with air in its domes; hold your breath to pass
      - { text: ring of whale ribs, about: to a shore under a dead sun; open at low tide }
      - { text: mirror with no reflection, about: 'to this place, reversed and thriving; walk in backwards' }
      - { text: free-standing red door, about: to a devils' counting house; knock three times }
      - { text: well full of stars, about: 'to a garden on the moon; jump, holding silver' }
      - { text: hoop of living briar, about: to a fairy court where a night costs a month; pay a drop of blood }
      - { text: cold furnace mouth, about: 'to a city of brass; light it, then walk in' }
      - { text: painted wheat field, about: to a summer that never ends; one must stay behind to hold the frame }
      - { text: stair into the ceiling, about: to islands adrift in a gale; climb barefoot }
      - { text: crack that hums, about: to caverns of singing crystal; match the note }
      - { text: curtain of falling sand, about: to this spot in a thousand years; turn the hourglass beside it }
      - { text: giant's stone mouth, about: to the gut of a sleeping god; feed it first }
      - { text: circle of nine gravestones, about: to the grey fields of the dead; lie down and be mourned }
      - { text: clock with a door in its face, about: to the engine rooms of time; open for a minute at midnight }
      - { text: open book 8 ft tall, about: to an endless library; read the first line aloud }
      - { text: sheet of unmelting ice, about: to a glacier with an army frozen in it; breathe on it }
      - { text: gate of woven webs, about: to the roads between dreams; only sleepers can be carried through }
      - { text: brass diving bell, about: to a sea with no surface; ring it from inside }
      - { text: shadow of a missing tower, about: to a land of night markets; put out every light }
