rules:
  play.dawn: { number: 6, max: 12, rule: C9, about: The hour at which night ends, reason: The game gives night no hours. }
  play.dusk: { number: 20, min: 13, max: 24, rule: C9, about: The hour at which night falls, reason: The game gives night no hours. }
  play.turn: { number: 10, min: 1, rule: S9, about: Minutes in a turn }
  play.torch: { number: 6, min: 1, rule: S9, about: Turns that a torch burns, reason: An hour is the custom. }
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
  play.tower.strategy:
    number: 1
    rule: S9
    about: The Strategy of a tower that has no profile
    reason: Its dwellers keep to their own floors.
  play.rooms-a-turn:
    { number: 4, min: 1, rule: S9, about: Known rooms crossed in a turn, reason: Only new ground needs a whole turn. }
