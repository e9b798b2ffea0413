rules:
  city.building.street-trade: { chance: 1 in 2, rule: C5, about: Chance that a shop follows its street's trade, reason: Crafts gather in one street. }

tables:
  # Tags: the street's kind, its wealth or `derelict`, a court's ring, `town` or `village`; or just `farm`.
  # A shop takes the name of its trade.
  city.building.use:
    title: Uses of buildings
    rows:
      - { when: farm, each: [farmstead, { text: barn, sort: store }] }
      - { when: derelict, sort: empty, each: [boarded house, roofless house, { text: dead storage, sort: store }] }
      - when: 'town plaza|avenue !derelict'
        each:
          - { text: costly flats, weight: 6 }
          - { text: mansion, weight: 3 }
          - { text: shop, sort: shop, weight: 8 }
          - { text: tavern, sort: tavern, weight: 1.2 }
          - { text: inn, sort: inn, weight: 0.6 }
          - { text: temple, sort: temple, weight: 0.3 }
      - { when: town lane rich, text: town house, weight: 12 }
      - { when: 'town lane !rich !derelict', each: [{ text: flats, weight: 12 }, { text: warehouse, sort: store, weight: 2 }, { text: hostel, sort: inn, weight: 0.4 }] }
      - { when: 'town lane !derelict', each: [{ text: shop, sort: shop, weight: 5 }, { text: pub, sort: tavern, weight: 0.8 }, { text: shrine, sort: temple, weight: 0.2 }] }
      - { when: town alley rich, each: [{ text: servants' lodgings, weight: 4 }, { text: stable, sort: store }] }
      - when: 'town alley !rich !derelict'
        each:
          - { text: tenement, weight: 10 }
          - { text: narrow house, weight: 8 }
          - { text: shed, sort: store, weight: 2 }
          - { text: shop, sort: shop, weight: 0.7 }
          - { text: drinking den, sort: tavern, weight: 0.3 }
      - { when: 'housing !derelict', each: [hovel, slum lodgings] }
      - { when: 'warehouses !derelict', text: warehouse, sort: store }
      - { when: 'village !court !derelict', each: [{ text: cottage, weight: 12 }, { text: barn, sort: store, weight: 2 }] }
      - { when: 'village avenue|lane !derelict', each: [{ text: shop, sort: shop, weight: 2 }, { text: alehouse, sort: tavern, weight: 0.3 }] }

  # Tags: the building's sort, and the wealth.
  city.building.about:
    title: About a building
    rows:
      - when: inn
        each:
          - Beds are {1d4+1} sp, and come with a stranger already in them.
          - Rooms are {1d4+4} sp round a galleried yard where players perform.
          - Beds are {1d4+2} sp. The stabling is better, and guests have been known to ask for it.
          - Rooms are {1d6+4} sp, with good locks and a strongbox under the keeper's bed.
          - Beds are {1d4+1} sp. Carriers stop here, so the news is two days fresher than elsewhere.
          - Rooms are {1d4+3} sp, or half that for the one where the knocking is.
          - Beds are {1d4+2} sp with a famous mutton pie. The door is barred at ten, whoever is outside.
          - Rooms are {1d4+3} sp, and each has a second way out.
          - Beds are {1d4+1} sp. A guest who came for one night has stayed eleven years and chairs the table.
          - Rooms are {1d6+5} sp, with hot baths and walls like paper.
      - when: tavern
        each:
          - The mugs are chained to the tables.
          - Off-duty guards drink at the front, and those they are looking for at the back.
          - A stew has been on the fire since before the keeper was born.
          - Work is chalked on a beam, with the pay but not the particulars.
          - One chair is kept for a dead regular, and the drink set before it goes down.
          - Newcomers must sing or stand a round.
          - It has high-backed booths, and a deaf potboy who reads lips.
          - The ale is sour, but credit is given to anyone who leaves a weapon.
          - An old bear sleeps by the hearth, and settles disputes by waking.
          - Veterans refight one battle nightly with crusts and spoons.
      - when: shop
        each:
          - The work is excellent and always late.
          - It is cheap, and the maker's mark has been filed off some of the stock.
          - The apprentice has all the skill, and knows it.
          - An order was paid for a year ago and never collected.
          - It will work through the night for double.
          - It is closing down, as it has been for years.
          - Half the floor is let to a lodger behind a curtain.
          - It is at war with a rival over a stolen pattern.
          - Odd commissions are welcome, and no questions asked.
          - A goose guards the till.
      - when: temple
        each:
          - Wounds are dressed free for anyone who sits through the sermon.
          - Curses are written on lead for {1d4} sp, and lifted for ten times that.
          - The image is turned to the wall until it answers a prayer.
          - Travellers leave wills here, and many have not been called for.
          - The roof leaks, and the drips are sold as holy.
      - when: home
        each:
          - Three generations live here, and two are not speaking.
          - A room is to let, suddenly.
          - Someone sits at the window all day and misses nothing.
          - The lodger keeps odd hours and pays in advance.
          - A birth is expected at any hour.
          - A place is laid each night for a son who went for a soldier.
          - The key is under the step, as everyone knows.
          - The attic connects with both neighbours'.
          - They are behind with the rent, and take any knock for the bailiff.
          - Somebody is learning the horn.
          - A dog with a huge voice turns out to be very small.
          - The household is in mourning, and cheerful.
      - { when: home rich, each: [The family is away and the servants are living like lords., The silver is hired., A portrait has been turned to the wall.] }
      - { when: store, each: ["The night watchman sleeps soundly for {1d4} sp.", It is fuller than its owner's books say., The lock is excellent and the roof is not., Someone has made a bed behind the sacks., It is empty but for one crate.] }
      - { when: empty, each: [The stairs have gone for firewood., A meal is still on the table., The floor gives way under anyone in armour., One room has been swept., Tally marks cover the inside of the door.] }
