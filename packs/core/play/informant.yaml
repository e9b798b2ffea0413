rules:
  informant.find.per-level: { chance: 5%, rule: P3, about: "Chance for each level that an assassin finds the informant, or a thief on a matter of money" }
  informant.find.anyone: { chance: 5%, rule: P3, about: Chance that anyone else finds the informant, reason: On a matter that the game leaves blank a thief fares as anyone else. }
  informant.know.per-level: { chance: 1%, rule: P3, about: What each level adds to the next five chances }
  informant.know.personal: { chance: 25%, rule: P3, about: Chance that an assassin's informant has personal or financial news }
  informant.know.crime: { chance: 15%, rule: P3, about: Chance that an assassin's informant knows of a recent crime }
  informant.know.killer: { chance: 10%, rule: P3, about: Chance that an assassin's informant knows the killer }
  informant.know.employer: { chance: 5%, rule: P3, about: Chance that an assassin's informant knows the killer's employer }
  informant.know.money: { chance: 25%, rule: P3, about: Chance that an assassin's or thief's informant knows where money is moving }
  informant.know.anyone: { chance: 15%, rule: P3, about: Chance that anyone else's informant knows }
  informant.brothel: { chance: 70%, rule: P3, about: Chance that anyone but an assassin or thief finds a brothel }
  informant.drugs: { chance: 40%, rule: P3, about: Chance that anyone but an assassin or thief finds drugs }
  informant.gambling: { chance: 10%, rule: P3, about: Chance that anyone but an assassin or thief finds gambling }
  informant.rumour: { chance: 0%, rule: P3, about: Chance that a rumour planted by anyone but an assassin or thief is believed, reason: One that an assassin or thief plants always is. }
  informant.echo-chance: { chance: 2 in 6, rule: P3, about: Chance that an informant passes the party's own rumour back, reason: A rumour that is believed travels. }

tables:
  informant.unfound:
    title: When no informant is found
    rows:
      - An hour of asking yields only people who know someone who might.
      - The one who would know has just left, in every place that the party tries.
      - Several people take a coin and go to fetch somebody. None comes back.
      - The question is heard, and the street becomes very interested in its own feet.
  informant.ignorant:
    title: When the informant does not know
    rows:
      - The right person is found, takes the coin, thinks hard, and does not know.
      - The informant knew last week, but the source has since been buried.
      - The informant offers three other secrets, none of any use.
      - The informant has heard nothing, is offended by that, and will be asking around.
  informant.known:
    title: When the informant knows
    rows:
      - The informant looks both ways, names a price of {1d6+2} sp, and knows.
      - The informant has been waiting for someone to ask, and tells it for {1d4+1} sp.
      - It costs {2d6} sp and a promise never to have met. The news is good.
  informant.no-vice:
    title: When a vice is not found
    rows:
      - Directions are given freely, and lead to a bakery.
      - The party is taken for the watch, and nobody has ever heard of such a thing.
      - The place was there until last week.
  informant.vice:
    title: When a vice is found
    rows:
      - A copper changes hands, and a child leads the way.
      - The address comes with a knock to use and a name to give.
  informant.believed:
    title: When a rumour is believed
    rows:
      - It is let slip as if by accident. By evening it is all over the quarter.
      - The informant claims to have known already, and hurries off to sell it.
  informant.doubted:
    title: When a rumour is doubted
    rows:
      - The informant listens kindly, and asks who wants that believed.
      - It is too neat, and comes from a stranger. It goes no further.
  informant.echo-twist:
    title: How a rumour comes back
    rows:
      - The numbers have doubled.
      - It now has a witness, who is enjoying the fame.
      - One of the party has been added to it, in a poor light.
      - Someone has acted on it, and been hurt.
      - The watch has heard it, and wants the source.
      - It seems that it has turned out to be true.
      - The person it touches is offering {2d4*10} gp for whoever began it.
