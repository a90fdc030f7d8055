title: The online game
aliases: [online assault game]
place: 5
source: umpire
origin: house
entries:
  online-turn:
    title: The online turn
    text: >-
      All your orders are given first. Then come artillery, movement under enemy overwatch, fire, Quality
      Checks and assaults. The owed cards are turned, and the enemy acts in the same order.

      A stand checks once for fire in each side's turn.
    commands: [order]
    see: [fistful-turn, online-assault, online-germans]
  stands:
    title: Stands
    text: >-
      Every four men make a stand, rounded up. A vehicle, emplacement, sniper or spotter is one. A unit is a
      formation, and hits are spread evenly over its stands.
    see: [ratings, formation-check]
  ratings:
    title: Online ratings
    text: >-
      Green, Recruit and wounded troops are Fair; Seasoned and Veteran are Good; Elite is Excellent.

      An officer re-rolls one failed check a turn, but not a formation's.
    see: [fistful-quality, quality-check]
  online-range:
    title: Online range
    aliases: [range]
    text: Range is short in the same section, medium in the next, and long at two in a straight line.
    tables: [arsenal.reach]
    see: [range-bands, online-weather]
  online-movement:
    title: Online movement
    text: >-
      Infantry move one section. Tanks move two, or one when suppressed or in snow. A tank that moves one section
      of its two may still fire.
    see: [fistful-movement, online-cover, transport]
  online-cover:
    title: Online cover
    text: >-
      Whoever stayed put is in difficult terrain, as is everyone indoors. Movers and riders are in the open.

      Unaware enemies save on 5+ in cover, on 6 if half exposed, and not at all if exposed.
    see: [cover, readiness]
  online-cohesion:
    title: Online cohesion
    text: One of your units is out of cohesion when no other is in its section or the next.
    see: [cohesion]
  rear-armour:
    title: Rear armour
    aliases: [flanking]
    text: A vehicle faces the first to fire on it. Fire from any other section strikes its rear.
    see: [penetration, data-lines]
  tank-hunting:
    title: Infantry against armour
    text: Infantry attack armour only in their own section. The enemy's cannot if your infantry are there too.
    see: [penetration, online-assault]
  online-assault:
    title: Assault
    aliases: [close combat, melee]
    text: >-
      Both sides strike at once. Each stand rolls a d6, or a vehicle its rate of fire, and 5+ removes an enemy
      stand.

      Excellent +1, Fair −1. Against the suppressed or unaware +1; against armour −1.

      Suppressed and unaware stands do not roll.
    see: [suppression, reichstag]
  support:
    title: Online support
    aliases: [artillery calls]
    text: >-
      The command squad calls artillery and fires the mortar, up to two sections away. An unanswered call is not
      spent.
    see: [artillery, difficulty]
  smoke-grenades:
    title: Smoke grenades
    text: Each unit has two, for its own section or the next. The smoke blocks sight, and lasts the turn.
    see: [between-districts]
  online-germans:
    title: The enemy online
    text: >-
      They pick the target that they can hurt most. Defensive groups keep their fire for movers until fired on.
      Aggressive infantry storm the weakest unit in their section, unless a larger one is there.
    see: [orders, overwatch]
  online-hazards:
    title: Hazard cards online
    aliases: [barrage cards, rubble and fire, smoke cards]
    text: >-
      A barrage is an artillery attack on every section in which an impact lands.

      Rubble forces a Quality Check on the unit that is struck, and fire one for each stand's worth of men burned.
    tables: [battle.hazard_check, battle.smoke]
    see: [artillery, quality-check]
  online-weather:
    title: Weather online
    text: >-
      Rain, storm, fog and snow forbid long range. Fog and snowstorms give −1 beyond the firer's section. Mud,
      snow and ice stop vehicles on their printed rolls.
    see: [weather, mud]
  reichstag:
    title: The Reichstag
    aliases: [floors, hall, garrison]
    text: >-
      It has three floors, for infantry only. Each turns a ♠ card, passing over Katyushas, guns, armour and scenes.

      Fire only suppresses those inside, so a held floor must be assaulted. Tanks at its foot reach every floor
      at medium range.

      You win by ending a turn with infantry on the roof and no enemy there. You lose when the turns run out or
      the last infantry falls.
    see: [online-assault, difficulty, score]
  between-districts:
    title: Between districts
    aliases: [replacements, repairs]
    text: Squads get replacements, one tank is repaired, and grenades are made good.
    see: [difficulty, campaign-format]
  no-units:
    title: A player with no units
    text: That player takes a unit from whoever has most, or else gets a stand of recruits.
  score:
    title: Score
    aliases: [points]
    text: Games with the same seed and settings can be compared.
    tables: [battle.points]
    commands: [campaign scores]
  difficulty:
    title: Difficulty
    aliases: [easy, normal, hard, turn limit]
    text: Turns and calls are for each district, and suit the default board.
    tables: [battle.levels.easy, battle.levels.normal, battle.levels.hard]
    see: [reichstag, between-districts]
  data-lines:
    title: Data lines
    aliases: [stats, data sheets, T-34, T-34/76, T-34/85]
    text: >-
      The T-34/76's line is from Fistful of T-34s, and the rest are scaled against it.

      Armour is front/rear. Pen is penetration, ROF the rate of fire, and AI the modifier against infantry.
    tables: [battle.lines]
    see: [fistful-fire, penetration, online-range, fistful-sheets]
