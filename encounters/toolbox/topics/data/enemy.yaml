title: The enemy and comrades
aliases: [germans, enemies, germans and comrades]
place: 2
source: penny_whistle
origin: printed
entries:
  squads:
    title: Enemy squads
    aliases: [infantry, german squads]
    text: >-
      Infantry number 2d6, rolled for each squad.†

      Roll location, quality, officer, readiness and weapons once for the whole card. Quality, readiness and
      weapons rise with its level.†
    see: [location, quality, officer, readiness, squad-weapons]
  location:
    title: Location
    aliases: [placement]
    text: >-
      Squads and vehicles roll for their distance from the lead figure. The print gives no direction.

      Count from the entered section, and place nothing in row 1. Prefer unentered sections, then those nearest
      the objective, then choose at random. If none is that far away, use the farthest.†

      An enemy placed in a section does not use up its card.†
    tables: [enemy.location]
    see: [quality, emplacements]
  quality:
    title: Troop quality
    aliases: [volksgrenadiers, wehrmacht, panzergrenadiers, waffen-ss]
    text: Add 1 for each table after the first. Umpire adds the card's level instead.†
    tables: [enemy.quality]
    see: [grades, officer, levels, quality-check]
  grades:
    title: Wounds and morale by grade
    aliases: [wounds, attributes, green, seasoned, veteran, elite]
    text: A figure's grade gives its wounds, and the d6 that it needs to keep its nerve.
    tables: [enemy.grades]
    see: [quality, morale, ratings]
  officer:
    title: Officer
    text: >-
      One encounter in five has an officer. The print names no die, so Umpire rolls a d10.†

      At a table, an officer on foot who outlives his men fights on alone.†
    tables: [enemy.officer]
    see: [grades, morale]
  readiness:
    title: Readiness
    aliases: [degree of readiness, varied, dead, disabled, wounded]
    text: >-
      A natural 1–3 is never modified: each figure then rolls d6, and on a 6 is only wounded and can fight.

      Otherwise add 2 for each table after the first, and 1 for each section entered on this one. Umpire adds
      twice the card's level, or once with `readiness:varied`.†

      Count different sections outside row 1, this turn's included. A loose draw adds none to the count.†
    tables: [enemy.readiness]
    see: [conduct, orders, levels]
  conduct:
    title: Conduct by readiness
    aliases: [posture, unaware, passive, defensive, aggressive, wreck]
    source: umpire
    origin: house
    text: >-
      • A disabled vehicle is a wreck, and only cover.

      • The unaware are idle until they notice you or are fired on.

      • The passive fire only if fired on, or with your men in their section.

      • The defensive hold, and fire on sight.

      • The aggressive close on your nearest unit, firing.
    see: [readiness, orders]
  armour:
    title: Armour
    aliases: [armour type]
    text: >-
      The enemy is a tank or a self-propelled gun, and its crew rolls location, quality and readiness.

      There is one vehicle, and a d6 says which sort.†
    tables: [enemy.armour, enemy.tanks, enemy.self_propelled]
    see: [location, quality, readiness, crews, stand-ins]
  tanks:
    title: Tanks
    aliases: [panzer, panther, tiger i]
    text: Roll when the armour is a tank.
    tables: [enemy.tanks]
    see: [armour, tiger-ii, crews, data-lines]
  self-propelled:
    title: Self-propelled guns
    aliases: [sp guns, stug, marder, hetzer, jagdpanther, jagdpanzer iv]
    text: Roll when the armour is a self-propelled gun.
    tables: [enemy.self_propelled]
    see: [armour, crews, data-lines]
  tiger-ii:
    title: Tiger II
    aliases: [king tiger, Königstiger, tiger 2]
    text: One Tiger II, met only on this card. Its crew rolls location, quality and readiness like any other.
    see: [location, quality, readiness, crews]
  crews:
    title: Crews and weights
    source: umpire
    origin: house
    text: The print asks for each vehicle's proper crew, and gives no numbers. These are ours.
    tables: [arsenal.crews]
    see: [stand-ins, wide-tracks]
  stand-ins:
    title: Stand-in models
    aliases: [substitutes, owned models]
    text: >-
      Any model that you have may stand in for one that you lack.

      With `models` set, Umpire picks the owned one nearest in weight, of the same sort if you have any.†
    commands: [campaign settings]
    see: [crews]
  emplacements:
    title: Emplacements
    aliases: [bunker, emplaced gun, gun emplacement, lmg emplacement, hmg emplacement, pak]
    text: >-
      A hidden bunker with a machine gun or a gun shows itself. Its crew rolls quality and readiness.

      It stands in the entered section, and rolls no location and no officer. For a gun, roll its type, at +1 in
      Spades.†
    tables: [enemy.guns]
    see: [quality, readiness, crews]
  squad-weapons:
    title: Squad weapons
    aliases: [panzerfaust, mg 42]
    source: umpire
    origin: house
    text: Add the card's level. Every squad on the card carries the same.
    tables: [enemy.weapons]
    see: [squads, targets]
  orders:
    title: Enemy orders
    source: umpire
    origin: house
    text: >-
      Each group follows the first line that applies.

      • Newly hit, and at half strength or without its officer; or wounded, with your men in its section: it tests
      morale, and reads on if it passes.

      • Unaware: nothing on the turn it appears, unless fired on. Later it turns defensive if fired on or walked
      into, or on 4+ of a d6 with your men next door.

      • Aggressive infantry or vehicle: it closes one section and fires, but stays put on the turn it appears.

      • Passive or wounded: it fires only if fired on, or with your men in its section.

      • Otherwise it fires if it can, or holds.

      Nobody leaves the objective to close in, and a vehicle with a target stays. Green and Recruit troops must
      pass a morale test each time they would close.
    see: [targets, morale, conduct]
  targets:
    title: Enemy reach and targets
    source: umpire
    origin: house
    text: >-
      At two sections, only a sniper can fire off a row or column.

      Vehicles and guns prefer tanks, snipers the command squad, and the rest infantry; then the nearest unit,
      then the largest.

      Squads attack a tank only in their own section, with a Panzerfaust. Machine guns, snipers and comrades
      never do.
    tables: [arsenal.reach]
    see: [orders]
  morale:
    title: Morale
    aliases: [morale test, outnumbered]
    text: >-
      Roll d6 within the score for the troops' grade. The print names three causes of doubt, and gives no values.

      Being outnumbered, facing armour, a lost officer and scorching heat each make the test one harder.†

      Umpire counts your men in the group's section and those next to it, unless you say otherwise. Vehicles
      ignore numbers and armour. A group with an officer still tests on its own grade.†
    tables: [enemy.grades]
    commands: [encounter morale]
    see: [falling-back, orders]
  falling-back:
    title: Falling back and surrender
    aliases: [retreat, failed morale]
    source: umpire
    origin: house
    text: >-
      A group that fails morale falls back one section away from your units, never into row 1, and turns
      defensive. It surrenders instead if it has nowhere safer, cannot move, is wounded, or is on foot with
      your men in its section.

      A test that you call after reporting losses replaces the one at the turn's end. Unaware or passive troops
      who pass it turn defensive.
    see: [morale]
  snipers:
    title: Snipers
    aliases: [sniper team, sniper and spotter]
    text: >-
      A sniper is one figure. A spotter brings a second rifle, and a team adds a man with a sub-machine gun. He
      may hold his fire for as long as the game master likes.

      With `snipers:open`, a loose draw or your own cards, he is placed in the entered section. He is a Veteran,
      and fires each turn within two sections, at an officer if he can.†
    see: [hidden-snipers, sniper-characteristic]
  hidden-snipers:
    title: Hidden snipers
    aliases: [quiet section, face down]
    source: umpire
    origin: house
    text: >-
      By default a sniper's card stays face down, the section is reported quiet, and he is placed in secret.

      From the next turn, whenever men on foot are within two sections, he fires on a secret 5+ of a d6 and is
      revealed. A human game master chooses the moment instead.

      At a table, one who lies in the objective, or whom its card brought, is found before it can be taken.
    tables: [hazards.sniper_place]
    see: [snipers]
  comrades:
    title: Comrades
    text: >-
      Another unit of your army appears, and may see you as a rival. Its stance is an unmodified d6.

      It has 2d6 Seasoned figures, in the entered section.†
    tables: [comrades.stance.hearts, comrades.stance.diamonds, comrades.stance.clubs, comrades.stance.spades]
    see: [stances]
  stances:
    title: Comrades' stances
    aliases: [friendly, cautious, attacking]
    text: >-
      • Friendly 1 join you for good. With the roster full, they reinforce the weakest squad.†

      • Friendly 2 help for a while. They fire on an enemy within one section, close on one two away, and
      otherwise leave.†

      • Friendly 3 head for the nearest edge, fighting only if they must.

      • Cautious 1 move off, watching you. Cautious 2 withdraw with their weapons trained on you.

      • Cautious 3 dig in, and attack if approached. That means moving nearer, into their section or one next to
      it; Umpire asks first.†

      • Attacking comrades are an enemy.

      Those who move off wait one turn, then go a section a turn, and leave from an edge section.†
    see: [comrades]
