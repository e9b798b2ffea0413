tables:
  people.look: ['stooped, with inky cuffs']
  people.manner: [hums between sentences]
  people.want: [a debt forgiven]
  people.secret: [cannot read]
