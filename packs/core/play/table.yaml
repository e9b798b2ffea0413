rules:
  play.dawn: { number: 6, rule: C9, about: The hour at which night ends, reason: The game gives night no hours. }
  play.dusk: { number: 20, rule: C9, about: The hour at which night falls, reason: The game gives night no hours. }
  play.turn: { number: 10, rule: S9, about: Minutes in a turn }
  play.torch: { number: 6, rule: S9, about: Turns that a torch burns, reason: An hour is the custom. }
  play.ask-minutes:
    { number: 60, rule: P3, about: Minutes spent asking about one matter, reason: Asking again should have a price. }
  play.find-hex-hours:
    { number: 24, rule: S6, about: Hours spent seeking word of a site's hex, reason: Trying again should have a price. }
  play.locate-hours:
    { number: 24, rule: S8, about: Hours spent searching a hex for a site, reason: Trying again should have a price. }
  play.tower.reputation:
    { number: 6, rule: S6, about: The Reputation of a tower that has no profile, reason: The scale puts a wizard's tower at 6. }
  play.tower.protection:
    rule: S8
    number: 2
    about: The Protection of a tower that has no profile
    reason: It stands in plain view, and its locks are played out.
  play.tower.wandering:
    chance: 2 in 20
    rule: S9
    about: Chance each turn of meeting the dwellers of a tower that has no profile
    reason: They keep to their own floors, as passive denizens would.
