# A lesson in the siege rules. The ground brings up one idea a turn: each garrison is seen before its rifles
# can reach anyone, so it can only watch the way to it, and the second is out of the machine guns' sight.
format: umpire-scenario
version: 1
id: first
name: The tram depot
summary: Three squads learn the Reichstag's rules in about five turns. A short first game.
extends: classic
modes: [online]
season: spring
settings: {difficulty: easy}
replaces: [victory, force]
victory:
  prize: the tram depot
  mission: Take the tram depot
  won: The depot is quiet, and the road to the river is open.
  too_late: Night has fallen, and the depot still holds.
  no_infantry: Nobody is left to take the depot.

start: A1
objective: C2
sections:
  A1: {name: Coal Yard, at: [0.5, 0.5], ground: building, edge: true}
  A2: {name: Canal Street, at: [0.5, 1.5], suit: hearts, edge: true}
  B2: {name: Crossroads, at: [1.5, 1.5], suit: hearts, ground: open}
  B1: {name: School, at: [1.5, 0.5], suit: hearts, ground: building, edge: true}
  C1: {name: Market, at: [2.5, 0.5], suit: hearts, edge: true}
  C2: {name: Tram Depot, at: [2.5, 1.5], suit: diamonds, ground: building, edge: true}
ways:
  - {between: [A1, A2]}
  - {between: [A2, B2]}
  - {between: [B2, B1]}
  - {between: [B1, C1]}
  - {between: [C1, C2]}
sight: [[A2, B1], [B1, C2], [B2, C2]]

force:
  source: umpire
  origin: house
  new_squad: rifles
  new_tank: {name: T-34, role: tank, kind: tank, arms: t34_85, figures: 1, quality: elite}
  units:
    storm: {name: Storm group, role: storm, kind: infantry, arms: smgs, figures: 16, quality: veteran}
    gunners: {name: MG squad, role: gunners, kind: infantry, arms: smgs, figures: 16, quality: elite}
    rifles: {name: Rifle squad, kind: infantry, arms: smgs, figures: 8, quality: seasoned}

battle:
  levels:
    easy: {turns: 9, artillery_calls: 0, outpost: [], garrison: []}
    normal: {turns: 7, artillery_calls: 0, outpost: [], garrison: []}
    hard: {turns: 6, artillery_calls: 0, outpost: [], garrison: []}

siege:
  supply: A1
  deadline: nightfall
  strongpoints:
    B1:
      does: covers the crossroads
      watches: B2
      garrisons: [[{name: School guard, arms: rifles_mg, figures: 12, quality: seasoned}]]
    C2:
      does: covers the market
      watches: C1
      garrisons: [[{name: Depot guard, arms: rifles_mg, figures: 12, quality: seasoned}]]
  levels:
    easy: &level {smoke: 2, reserves: 0, manned: 2, waves: 0}
    normal: *level
    hard: *level
  cards: {A2: 3H, B2: 4H, B1: 6H, C1: 5H, C2: 3D}
  lessons:
    A1: Move up to Canal Street. Each new section turns a playing card, which says what you find.
    A2: The enemy shows his next move, and makes it unless you stop him. Pin him with the MG squad, and cross with the rest.
    B2: Fire alone will not shift a strongpoint. Attack, so that one squad pins it while others storm it. The pinned cannot strike back.
    B1: Smoke blinds an enemy, even one that you cannot pin. One squad lays it on the Market, and the rest cross in it.
    C1: End a turn in the Tram Depot with no enemy in it, and you win. Attack it, as before.
