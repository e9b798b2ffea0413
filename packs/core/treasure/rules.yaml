rules:
  treasure.book-spells: { dice: 1d2, min: 1, rule: T10, about: Spells that can still be read in a spell book }
  treasure.grade-spread: { number: 2, min: 0, about: How many grades below the best wanted a gem or jewel may be }
tables:
  treasure.any:
    title: What sort of thing a treasure is
    rows:
      - { text: valuable, weight: 12 }
      - { text: gem, weight: 2 }
      - { text: jewelry, weight: 2 }
      - { text: minor-magic, weight: 2 }
      - { text: potion }
      - { text: magic-item }
