title: Board, turn and cards
aliases: [tabletop game, "Final Battle: Berlin 1945", penny whistle]
place: 1
source: penny_whistle
origin: printed
entries:
  origins:
    title: Printed, reconstructed and house
    aliases: [house rules, dagger, sources, reconstructed, printed]
    source: umpire
    origin: house
    text: >-
      A printed rule comes from a published game, unchanged. A reconstructed one is read from the pattern of a
      damaged text. A house rule is ours, where the print is silent or leaves it to a human, and has a dagger.
    see: [modified-rolls]
  modified-rolls:
    title: Rolls off the end of a table
    aliases: [nearest row]
    source: umpire
    origin: house
    text: A modified roll that runs off either end of a table reads the nearest row.
  board:
    title: The board
    aliases: [sections, set-up, setup, table size, objective, distance, map]
    text: >-
      The table is 6 by 8 feet, in 2-foot sections; other sizes will do. You start along a short edge,
      where nothing is met.

      Columns are lettered, and rows numbered from that edge: 3 × 4 by default, from 2 × 3 to 6 × 8.†

      Row 1 has no suit. The objective is the middle of the far row, or left of middle on an even width.†

      Distance is in orthogonal steps, and 12 o'clock is the direction of advance. The map and its names are
      schematic.†
    commands: [campaign start, map]
    see: [levels, assault-format, campaign-format]
  levels:
    title: Suit levels
    aliases: [suits, resistance]
    text: >-
      Resistance rises from Hearts through Diamonds and Clubs to Spades.

      Their levels are 0, 1, 2 and 3. The card's level stands in for the print's count of tables played.†
    see: [hearts, diamonds, clubs, spades, quality, readiness]
  assault-format:
    title: The one-table assault
    source: umpire
    origin: house
    text: >-
      The default format is one table, whose objective is Spades. A section d steps from it has level
      2 − 3(d − 1) / D, dropping the division's remainder, where D is the greatest distance outside row 1. The
      smallest tables have no Hearts.
    commands: [campaign start]
    see: [levels, campaign-format, victory]
  campaign-format:
    title: The four-table campaign
    aliases: [campaign, carry over]
    text: >-
      A campaign is a run of tables, each all of one suit, beginning with Hearts.

      There are four, ending at the Reichstag. Survivors, recruits, merit and guides carry over; the board and
      the weather start afresh.†
    commands: [campaign start]
    see: [levels, victory]
  turn:
    title: The turn
    aliases: [turn sequence, upkeep, turn order]
    text: >-
      Your units move. Then the cards of all newly entered sections are turned together.

      After that come weather, rubble and fire, salvos, hidden snipers, scenes, units underground, and each
      group's order.†
    commands: [turn end]
    see: [moving, orders, victory, online-turn]
  moving:
    title: Moving on the table
    aliases: [movement, delayed, pinned]
    source: umpire
    origin: house
    text: >-
      A move may be any distance. Leaving row 1 draws a card, even on the first turn.

      A pinned or delayed unit loses its move. If you move it on the surface all the same, Umpire only warns you.
      It does the same if a vehicle's direct way is only for men on foot.
    commands: [unit move]
    see: [turn, online-movement, fistful-movement]
  victory:
    title: Taking a table
    aliases: [winning, defeat]
    source: umpire
    origin: house
    text: >-
      End a turn in the objective, later than the turn of its card, with no known enemy in it and no aggressive
      infantry or vehicle next to it. That turn has no upkeep and no orders.

      Ending a turn with no unit left is a defeat.
    see: [board, reichstag]
  russians:
    title: The Russian force
    aliases: [roster, platoon]
    text: The tank crews are Elite. The infantry are Seasoned.†
    tables: [roster]
    see: [grades, comrades]
  cards:
    title: The decks
    aliases: [card table, encounters, encounter table, reshuffle]
    text: >-
      Each suit is a deck of 13, and drawn cards stay out. A section gives one card, when it is first entered.

      An empty deck is reshuffled.†
    tables: [cards]
    commands: [encounter draw, encounter deck, encounter odds]
    see: [hearts, diamonds, clubs, spades]
  hearts:
    title: Hearts
    text: The lightest resistance.
    tables: [cards.hearts]
    see: [diamonds, levels, cards]
  diamonds:
    title: Diamonds
    text: The second level of resistance.
    tables: [cards.diamonds]
    see: [hearts, clubs, levels, cards]
  clubs:
    title: Clubs
    text: The third level of resistance.
    tables: [cards.clubs]
    see: [diamonds, spades, levels, cards]
  spades:
    title: Spades
    text: The heaviest resistance.
    tables: [cards.spades]
    see: [clubs, levels, cards]
  scenes:
    title: Scenes
    aliases: [role play, sequels, loose draw]
    text: >-
      The print leaves an 8 to a human game master. Umpire gives a written scene with two or three choices, some
      settled by a d6. None repeats until its suit's are used up.†

      A scene still unanswered at the end of the next turn takes its last choice. A sequel may follow up to four
      turns later, unless the table is taken first.†

      A loose draw changes nothing on Umpire's board, and says what to change on yours.†
    commands: [scene choose]
    see: [scene-results]
  scene-results:
    title: Scene results
    aliases: [merit, guides, recruits]
    source: umpire
    origin: house
    text: >-
      • Losses and delays fall only on the units in the section or, if all have left, on those that met the scene.

      • Wounded return to the squad that has lost most, up to full strength. Recruits and tanks join the roster.

      • A delay costs them their next move.

      • Guides spare the next manhole rolls.

      • Rubble, fire, smoke and mortars strike the scene's section. A new enemy appears there, or one section
      towards the objective.

      • The nearest enemy group is the one that surrenders, is caught unaware or is roused. Vehicles do not
      surrender; the wounded only surrender.

      • Merit is a tally shown at the end.
    see: [scenes]
  last-word:
    title: The last word
    aliases: [cannot see, cannot get there, second choice, oracle]
    source: umpire
    origin: house
    text: >-
      A group that cannot see its target takes the next best, or holds. One that cannot get there takes another
      way that loses no ground; with none, it stays where it stood, and fires if it can.

      The oracle rolls a d6 for anything else. It says yes on 1 (remote), 1–2 (unlikely), 1–3 (even), 1–4 (likely)
      or 1–5 (near certain).
    commands: [encounter cannot, encounter correct, oracle]
    see: [conversions]
  conversions:
    title: Your own rules' terms
    aliases: [bolt action, chain of command]
    source: umpire
    origin: house
    text: >-
      The `rules` setting words troops, hazards, weather and traits for Bolt Action, by Alessio Cavatore and Rick
      Priestley, Chain of Command, by Richard Clarke, or Fistful of T-34s. The conversions are ours, and change no die. Umpire still
      tests the printed morale score to see whether a group gives ground.
    commands: [campaign settings]
    see: [last-word]
