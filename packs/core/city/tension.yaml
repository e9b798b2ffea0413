rules:
  street.gang.thugs: { dice: 2-3, min: 1, rule: P1, about: Thugs who deal with strangers at T-5 }
  street.gang.thug-level: { dice: 4-5, min: 1, rule: P1, about: Level of those thugs }
  street.gang.thief-level: { dice: 5-7, min: 1, rule: P1, about: Level of the thief with them }

tables:
  street.row:
    title: What a tension level holds
    rule: P1
    reason: A blank is none, and patrols, beggars and creatures are per visit. Where the game gives no chance, open demands are as likely as the pickpockets they replace, gangs of the poor come 2 in 6 and performers 3 in 6.
    rows:
      - { roll: 1, text: Patrols always in sight; locals are rude to outsiders., patrol: 100%, pickpocket: 1% }
      - { roll: 2, text: Patrols are common and harass citizens., patrol: 3 in 6, pickpocket: 2%, beggars: 4% }
      - { roll: 3, text: 'Patrols are rare; informants, performers and thieves in pairs.', patrol: 1 in 12, performer: 3 in 6, pickpocket: 4%, thieves: 2, beggars: 8%, begging: 2-3, violence: 1%, aimed: 1 in 6 }
      - { roll: 4, text: Crime thrives; thieves backstab anyone alone., pickpocket: 80%, thieves: 1d3, idlers: 2 in 6, backstab: 100%, violence: 3% }
      - { roll: 5, text: A gang or cult holds the area., demand: 80%, violence: 6% }
      - { roll: 6, text: Abandoned to rubbish or graves., disease: 4%, creature: 2 in 6, sorts: [vermin], hd: 1d4+2 }
      - { roll: 7, text: Plague never leaves; things pass for human., disease: 8%, creature: 2 in 6, sorts: [impostor, lurker, fungus, undead], hd: 1d4+4 }
      - { roll: 8, text: The lair of a powerful creature., creature: 2 in 6, sorts: [undead, abomination, otherworldly, impostor], hd: tension+1d3 }
