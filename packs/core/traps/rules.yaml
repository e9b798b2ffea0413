rules:
  trap.deadly-from: { number: 5, about: The danger from which traps that can kill outright are set }

tables:
  trap.damage:
    title: Trap damage by danger, and the party level at which each begins
    rows:
      - { roll: 0, text: 1d4, level: 0 }
      - { roll: 1, text: 1d6, level: 1 }
      - { roll: 2, text: 1d8, level: 2 }
      - { roll: 3, text: 2d6, level: 3 }
      - { roll: 4, text: 2d8, level: 4 }
      - { roll: 5, text: 3d6, level: 5 }
      - { roll: 6, text: 4d6, level: 7 }
      - { roll: 7, text: 5d6, level: 9 }
      - { roll: 8, text: 6d6, level: 11 }
      - { roll: 9, text: 8d6, level: 14 }
      - { roll: 10, text: 10d6, level: 17 }

  # These four fill out a trap that has only a name.
  trap.plain-tell:
    title: Tells for a trap that has none
    rows: [old bloodstains, a patch with no dust on it, a dead rat]
  trap.plain-trigger:
    title: Triggers for a trap that has none
    rows:
      - { when: door|chest, text: opening it }
      - { when: stair|room|entrance, each: [a tripwire, a pressure plate] }
  trap.plain-effect:
    title: Effects for a trap that has none
    rows: ['{$damage}, save for half']
  trap.plain-way:
    title: Ways round a trap that has none
    rows: [spring it with a pole, find the catch and wedge it]
