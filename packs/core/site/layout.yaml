rules:
  site.layout.rooms: { dice: 1d3+5, min: 6, max: 20, rule: S11, about: Rooms on a sheet before Size and denizens add more, reason: "A sheet's map and key must fit on one page." }
  site.layout.rooms-per-size: { number: 0.5, min: 0, max: 2, rule: S11, about: Rooms added to a sheet for each point of Size, reason: "A site's acres include rock and rubble, so rooms grow more slowly than area." }
  site.layout.most-rooms: { number: 18, min: 6, max: 26, rule: S11, about: Most rooms planned for one sheet, reason: "Dug pockets and mirrored pairs may add up to four, and the key must still fit on the page." }
  site.layout.places: { dice: 1d3+5, min: 3, max: 12, rule: S11, about: Keyed places on an overview before Size adds more, reason: "A city is too large to map room by room." }
  site.layout.hidden-chance: { chance: 50%, rule: S11, about: Chance that one keyed place of an overview is hidden, reason: "Exploring should turn up something that no map shows." }
tables:
  site.layout.chief-place:
    title: Chief places of an overview
    rows:
      - { when: necropolis, sort: mausoleum, each: ["Mausoleum of the {First|Last|Twin|Child|Blind} {King|Queen}", "The Founder's Sepulchre", "House of the Crowned Dead"] }
      - { when: necropolis, sort: temple, text: "Temple of the {Weighing|Last Gate|Ferryman}" }
      - { when: "!necropolis", sort: palace, each: ["Palace of the {Heron|Lion|Ivory|Basalt|Peacock} Throne", "The {Regent's|Satrap's|Winter|High} Palace"] }
      - { when: "!necropolis", sort: tower, text: "The {Iron|White|Old|King's} Citadel" }
      - { when: "!necropolis", sort: temple, text: "Great Temple of the {Sun|Flood|Harvest|Nine Winds}" }
  site.layout.place:
    title: Keyed places of an overview
    rows:
      - { when: necropolis, sort: tombs, weight: 2, each: ["{Generals'|Captains'|Archers'} Row", "Walk of the {Judges|Scribes|Physicians}", "The {Widows'|Merchants'|Strangers'} Close"] }
      - { when: necropolis, sort: mausoleum, weight: 2, each: ["Tomb of the {Two Sisters|Seven Sons|Three Regents}", "The {Black|Green|Rose} Marble Tomb", "The {Admiral's|Astronomer's|Usurper's} Tomb"] }
      - { when: necropolis, sort: crypt, weight: 2, each: [The Ossuary, "The Paupers' Catacomb", The Urn Galleries] }
      - { when: necropolis, sort: temple, each: ["Mourners' Chapel", House of Lamps] }
      - { when: necropolis, sort: palace, text: "Embalmers' Court" }
      - { when: necropolis, sort: tower, text: The Vigil Tower }
      - { when: necropolis, sort: cave, text: The Old Quarry }
      - { when: necropolis, sort: hideout, text: "The Diggers' Cellars" }
      - { when: ruined-city|buried-city|lost-city, sort: district, weight: 2, each: ["The {Corn|Fish|Cloth|Spice} Market", "{Coppersmiths'|Dyers'|Potters'|Masons'} Street", "{Fountain|Gallows|Herald's} Square"] }
      - { when: ruined-city|buried-city|lost-city, sort: temple, weight: 2, each: ["Temple of the {Moon|Hearth|Smith|Twins}", "The {Oracle's|Pilgrims'|Sailors'} Shrine", The Hall of Judgement] }
      - { when: ruined-city|buried-city|lost-city, sort: palace, each: ["The {Treasurer's|Envoy's|Dowager's} House", The Library, The Baths, The Barracks] }
      - { when: ruined-city|buried-city|lost-city, sort: tower, weight: 2, each: ["The {Bell|Beacon|Toll} Tower", The Observatory] }
      - { when: ruined-city|buried-city|lost-city, sort: dungeon, each: [The Cisterns, The Gaol, The Mint Vaults, The Granary Cellars] }
      - { when: ruined-city|buried-city|lost-city, sort: mausoleum, text: "The Heroes' Tomb" }
      - { when: ruined-city|buried-city|lost-city, sort: crypt, text: The Catacombs }
      - { when: ruined-city|buried-city, sort: cave, text: The Sinkhole }
      - { when: kingdom, sort: tower, weight: 2, each: ["{Raven|Thorn|Storm|Ember}{~hold|gard|watch}", "The {Marcher|Leaning|Signal} Tower"] }
      - { when: kingdom, sort: tower, ruined: true, text: "The {Broken|Burnt|Rebel's} Keep" }
      - { when: kingdom, sort: temple, weight: 2, text: "Abbey of the {Springs|Bees|Long Silence}" }
      - { when: kingdom, sort: temple, ruined: true, text: The Forsaken Minster }
      - { when: kingdom, sort: district, weight: 2, each: ["{Salt|Wool|Amber|Barley}market", "{Ox|Elder|Kings|Stony}{~stead|wick|bury}"] }
      - { when: kingdom, sort: palace, text: "The {Summer|Hunting|Exile's} Palace" }
      - { when: kingdom, sort: cave, weight: 2, each: ["The {Singing|Smoking|Weeping} Caves", "The {Silver|Tin|Opal} Mines"] }
      - { when: kingdom, sort: tombs, text: Valley of Tombs }
      - { when: kingdom, sort: crypt, text: "The {Long|Giant's|Whistling} Barrow" }
      - { when: kingdom, sort: dungeon, text: The Hollow Hill }
  site.layout.hidden-place:
    title: Hidden places of an overview
    rows:
      - { sort: crypt, each: [The Unmarked Tomb, The Walled-Up Crypt] }
      - { sort: dungeon, each: [The Forgotten Vaults, "The Heretics' Refuge"] }
      - { sort: hideout, text: "The Smugglers' Hole" }
      - { sort: cave, text: The Hidden Grotto }
  site.layout.district:
    title: Districts of an overview
    rows:
      - { when: necropolis, each: ["Kings' Acre", "Paupers' Field", The Cypress Walks, "Soldiers' Rest", The Old Ground, "Priests' Terrace", "Strangers' Corner", The Urn Gardens, "Children's Plot"] }
      - { when: ruined-city, each: [The Burnt Quarter, Owl Ward, The Briars, Fallen Arches, "Jackals' Ward", The Shards, Empty Doors, The Nettle Yards, Old Tanneries] }
      - { when: buried-city, each: [The Drip, Ash Ward, Lampless Streets, The Crush, Echo Quarter, Under-Roots, The Silts, Pale Gardens, Bat Ward] }
      - { when: lost-city, each: ["Weavers' Ward", The Terraces, Lantern Quarter, "Kiln Ward", The Dovecotes, "Scribes' Ward", Old Town, "Drummers' Ward", The Orchards] }
      - { when: kingdom, each: [The Crownlands, The Outer March, The Honey Vale, "Drovers' Country", The Old Duchy, The Tithe Lands, The Debated Ground, "Queen's Dower", The Far Hundreds] }
