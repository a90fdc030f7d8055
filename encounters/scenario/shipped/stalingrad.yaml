# Pavlov's House, October 1942. Whatever this file gives is a house rule, and docs/missions.md says what is invented.
format: umpire-scenario
version: 1
id: stalingrad
name: The house on the square
summary: A Soviet platoon in Stalingrad holds a block of flats through a day, a night and the next morning.
setting: Stalingrad, October 1942
extends: classic
replaces: [force, arsenal, scenes, commanders]
modes: [online, tabletop]
commanded: [online, tabletop]
season: autumn
settings: {section_size: 14}
sides:
  players: {name: Soviets, adjective: Soviet}
  enemy: {anti_tank: a bundle of grenades}
victory:
  prize: Pavlov's House
  flag: null
  mission: Hold Pavlov's House
  won: The attack draws back across the square. Tonight the wounded go down the trench to the boats.
  too_late: The house stands empty, and the mill is now the front line.
  no_infantry: Nobody is left to hold the house.

# North is up, and the Volga is to the east. The ground is a sketch, and no survey.
start: E2
objective: C2
objectives:
  - {kind: hold, section: C2, until: 10}
  - {kind: destroy, section: B1, optional: true, merit: 4,
     force: [{name: Infantry gun, arms: infantry_gun, figures: 4, quality: seasoned},
       {name: Gun escort, arms: rifles_mg, figures: 8, quality: seasoned}]}
sections:
  A1: {name: Burnt-out blocks, at: [0.5, 2.5], suit: clubs, edge: true}
  A2: {name: Tram stop, at: [0.45, 1.5], suit: clubs, edge: true}
  A3: {name: Barricade, at: [0.5, 0.5], suit: clubs, edge: true}
  B1: {name: Milk House, at: [1.55, 2.55], suit: diamonds, ground: building}
  B2: {name: 9 January Square, at: [1.55, 1.5], suit: hearts, ground: open}
  B3: {name: Penzenskaya Street, at: [1.55, 0.45], suit: hearts}
  C1: {name: Zabolotny's House, at: [2.65, 2.5], suit: hearts, ground: building}
  C2: {name: Pavlov's House, at: [2.65, 1.5], suit: hearts, ground: building}
  C3: {name: Courtyards, at: [2.65, 0.5], suit: hearts, ground: park}
  D1: {name: Railwaymen's House, at: [3.7, 2.55], suit: diamonds, ground: building, edge: true}
  D2: {name: The trench, at: [3.7, 1.5], suit: hearts}
  E2: {name: The mill, at: [4.6, 1.4], ground: building, edge: true}
ways:
  - {between: [E2, D2], vehicles: false}
  - {between: [D2, C2], vehicles: false}
  - {between: [B2, C2], vehicles: false}
  - {between: [C1, C2], vehicles: false}
  - {between: [C3, C2], vehicles: false}
  - {between: [A2, B2]}
  - {between: [A1, A2]}
  - {between: [A2, A3]}
  - {between: [A1, B1], vehicles: false}
  - {between: [A3, B3]}
  - {between: [B1, B2], vehicles: false}
  - {between: [B2, B3]}
  - {between: [B1, C1], vehicles: false}
  - {between: [B2, C1], vehicles: false}
  - {between: [B2, C3], vehicles: false}
  - {between: [B3, C3]}
  - {between: [C3, D2], vehicles: false}
  - {between: [D1, C1], vehicles: false}
  - {between: [D1, D2], vehicles: false}
sight: [[C2, A2], [C2, B3], [C2, D1], [C1, A2], [C3, A3], [E2, C2], [E2, D1]]
layout:
  - Pavlov's House is a four-storey block of flats, with its narrow end to the square. The mill is a tall brick ruin.
  - Leave the square bare but for craters. Ruins fill the other sections, and a trench runs from the house to the mill.
  - Vehicles keep to the map's roads; the dotted ways are for men on foot.
scenery:
  - {kind: water, width: 0.55, points: [[5.15, 3.5], [5.3, 1.5], [5.1, -0.5]]}
  - {kind: park, points: [[2.2, 0.1], [2.2, 0.9], [3.2, 0.9], [3.2, 0.1]]}
  - {kind: avenue, width: 0.16, points: [[-0.6, 1.5], [0.45, 1.5]]}
  - {kind: avenue, width: 0.14, points: [[0.5, 3.4], [0.45, 1.5], [0.5, -0.4]]}
  - {kind: avenue, width: 0.14, points: [[1.55, 0.45], [1.55, -0.4]]}
  - {kind: landmark, width: 0.14, points: [[4.6, 0.85]]}

force:
  source: umpire
  origin: house
  new_squad: rifles
  new_tank: {name: T-34, role: tank, kind: tank, arms: t34_76, figures: 1, quality: seasoned}
  units:
    hq: {name: Command, role: command, kind: command, arms: mosins, figures: 4, quality: veteran, section: C2,
         make_up: "lieutenant, artillery observer and telephonists"}
    gunners: {name: Maxim team, role: gunners, kind: infantry, arms: maxim, figures: 8, quality: seasoned, section: C2,
         make_up: "a Maxim gun, its crew and carriers"}
    piercers: {name: Anti-tank rifles, kind: infantry, arms: ptrd, figures: 8, quality: seasoned, section: C2,
         make_up: "anti-tank rifles and their loaders"}
    rifles: {name: Rifle squad, kind: infantry, arms: mosins, figures: 12, quality: seasoned, section: C1,
         make_up: "sergeant, DP gunner and riflemen"}
    storm: {name: Storm group, role: storm, kind: infantry, arms: smgs, figures: 12, quality: veteran,
         make_up: "sergeant and sub-machine gunners, with grenades"}

events:
  - {turn: 2, section: C2, mortars: true, title: The afternoon's shelling,
     text: "The mortars begin at their usual hour, and plaster comes down on every floor."}
  - {turn: 3, section: B3, title: The evening attack,
     text: "Whistles blow in the side streets. They mean to have the house before dark.",
     troops: [&company {name: Infantry, arms: rifles_mg, figures: 16, quality: veteran, posture: aggressive}]}
  - {turn: 4, section: C2, night: true, healed: 4, title: Nightfall,
     text: "The boats are crossing. A few men come up the trench with soup and cartridges."}
  - {turn: 5, section: D1, title: A raid on the trench,
     text: "A flare shows men working along the bank, between the house and the mill.",
     troops: [{name: Raiding party, arms: assault_rifles, figures: 16, quality: veteran, posture: aggressive}]}
  - {turn: 6, section: A2, night: false, weather: fog, title: Dawn,
     text: "Mist rises off the river. Beyond the square an engine starts.",
     troops: [{name: Panzer III, arms: panzer_iii, quality: seasoned, posture: aggressive},
       *company]}

commanders:
  pioneers:
    name: Assault pioneers
    doctrine: hunts_stragglers
    rule: His assaults roll twice the dice against a unit that is alone in its section.
    at_table: His troops go for any unit that is alone in its section.
    advice: Hold your posts in pairs, and pin each party before it reaches a wall.
    plays:
      probe: {name: Probe, does: troops, where: flank, times: 3,
        force: [{name: Infantry, arms: rifles_mg, figures: 12, quality: seasoned, posture: aggressive}]}
      cover: {name: Covering fire, does: troops, where: lookout, from_turn: 2,
        force: [{name: MG 34 team, arms: hmg, figures: 3, quality: seasoned}]}
      charges: {name: Demolition party, does: troops, where: flank, from_turn: 4, times: 3,
        force: [{name: Pioneers, arms: assault_rifles, figures: 12, quality: veteran, posture: aggressive}]}
      split: {name: Attack on an outpost, does: troops, where: straggler, answer: true, from_turn: 3, times: 2,
        force: [{name: Pioneers, arms: assault_rifles, figures: 8, quality: veteran, posture: aggressive}]}
    last_stand: [{name: Pioneer reserve, arms: assault_rifles, figures: 16, quality: veteran}]
  guns:
    name: Assault gun battery
    doctrine: unpinned_armour
    rule: His vehicles cannot be pinned. Only smoke or their destruction stops them.
    at_table: His vehicles ignore pinning and morale, and go on until they are knocked out.
    advice: Keep the anti-tank rifles alive, and fire on each vehicle from two sections to reach its thin sides.
    plays:
      probe: {name: Probe, does: troops, where: flank, times: 4,
        force: [{name: Infantry, arms: rifles_mg, figures: 12, quality: seasoned, posture: aggressive}]}
      gun: {name: Assault gun, does: troops, where: lookout, from_turn: 2, times: 2,
        force: [{name: StuG III, arms: stug, quality: seasoned, posture: aggressive}]}
      observer: {name: Forward observer, does: spotter, where: lookout, from_turn: 3,
        force: [{name: Observer, arms: pistols, figures: 2, quality: veteran}]}
      rush: {name: Rush behind the guns, does: troops, where: flank, from_turn: 5, times: 3,
        force: [{name: Assault squad, arms: assault_rifles, figures: 16, quality: veteran, posture: aggressive}]}
    last_stand: [{name: Battalion reserve, arms: rifles_mg, figures: 20, quality: veteran}]
grades:
  - {text: He makes a last stand on the objective., in_defence: {text: He keeps a reserve for a last assault.}}
  - {text: You have one artillery call fewer., shells: -1}
  - {text: His plays grow heavy two turns sooner., sooner: 2}
  - {text: You have one smoke and one replacement fewer., smoke: -1, reserves: -1}
  - {text: Each squad that his plays bring has two more men., men: 2}
  - {text: Each squad that his plays bring has four more men again., men: 4}

siege:
  supply: D2
  deadline: noon
  hands: true
  roles: {command: [artillery, rally, direct]}
  levels:
    easy: {smoke: 4, reserves: 6, manned: 0, waves: 0}
    normal: {smoke: 2, reserves: 1, manned: 0, waves: 0}
    hard: {smoke: 1, reserves: 0, manned: 0, waves: 0}

battle:
  lines:
    panzer_iii: {front: 3, rear: 2, penetration: 4, rate_of_fire: 2, anti_infantry: -1}
    panzer_iv: {front: 3, rear: 2, penetration: 4, rate_of_fire: 2, anti_infantry: 0}
    stug: {front: 4, rear: 2, penetration: 4, rate_of_fire: 2, anti_infantry: 0}
    infantry_gun: {rate_of_fire: 2}
    pak_36: {penetration: 3, rate_of_fire: 2, anti_infantry: -2}
    hmg: {rate_of_fire: 4}
    rifles: {penetration: 3, rate_of_fire: 1, anti_infantry: -1}
    rifles_mg: {penetration: 3, rate_of_fire: 2, anti_infantry: -1}
    assault_rifles: {penetration: 4, rate_of_fire: 2, anti_infantry: 0}
    mosins: {penetration: 3, rate_of_fire: 2, anti_infantry: -1}
    maxim: {rate_of_fire: 3, anti_infantry: 0}
    ptrd: {penetration: 4, rate_of_fire: 2, anti_infantry: -2}
  levels:
    easy: {turns: 10, artillery_calls: 5, outpost: [], garrison: []}
    normal: {turns: 10, artillery_calls: 2, outpost: [], garrison: []}
    hard: {turns: 10, artillery_calls: 1, outpost: [], garrison: []}

arsenal:
  source: umpire
  origin: house
  wide_tracked: T-34s
  arms:
    panzer_iii: {name: Panzer III, kind: tank, crew: 5, tonnes: 22, reach: 2, also: [Panzer 3, Pz III]}
    panzer_iv: {name: Panzer IV, kind: tank, crew: 5, tonnes: 22, reach: 2, also: [Panzer 4, Pz IV]}
    stug: {name: StuG III, kind: self_propelled, crew: 4, tonnes: 22, reach: 2, also: [StuG]}
    t34_76: {name: T-34/76, kind: tank, crew: 4, tonnes: 29, reach: 2, wide_tracks: true}
    flak_38: {name: 20 mm Flak 38, kind: gun, crew: 4, reach: 2}
    infantry_gun: {name: 75 mm infantry gun, kind: gun, crew: 4, reach: 2}
    pak_36: {name: 37 mm PaK 36, kind: gun, crew: 4, reach: 2}
    pak_38: {name: 50 mm PaK 38, kind: gun, crew: 4, reach: 2}
    lmg: {name: MG 34, kind: machine_gun, crew: 2}
    hmg: {name: MG 34 on a tripod, kind: machine_gun, crew: 3, reach: 2}
    rifles: {name: rifles and grenades, kind: small_arms}
    rifles_mg: {name: rifles and an MG 34, kind: small_arms}
    assault_rifles: {name: "MP 40s, a flamethrower and charges", kind: small_arms}
    sniper_rifle: {name: sniper rifle, kind: small_arms, reach: 2}
    pistols: {name: pistols, kind: small_arms, reach: 0}
    smgs: {name: PPSh sub-machine guns, kind: small_arms}
    mosins: {name: rifles and a DP machine gun, kind: small_arms}
    maxim: {name: Maxim gun, kind: machine_gun, crew: 3, reach: 2}
    ptrd: {name: anti-tank rifles, kind: gun, crew: 2, reach: 2}

enemy:
  quality:
    rows:
      - {roll: 1-2, text: Recruit replacements, troops: Replacements, quality: recruit}
      - {roll: 3-5, text: Seasoned infantry, troops: Infantry, quality: seasoned}
      - {roll: 6, text: Veteran assault troops, troops: Assault troops, quality: veteran}
  readiness:
    rows:
      - {roll: 1-10, text: Alert and aggressive, posture: aggressive}
  tanks:
    rows:
      - {roll: 1-4, text: Panzer III, arms: panzer_iii}
      - {roll: 5-6, text: Panzer IV, arms: panzer_iv}
  self_propelled:
    rows:
      - {roll: 1-10, text: StuG III, arms: stug}
  guns:
    rows:
      - {roll: 1-2, text: 37 mm PaK 36, arms: pak_36}
      - {roll: 3, text: 20 mm Flak 38, arms: flak_38}
      - {roll: 4, text: 50 mm PaK 38, arms: pak_38}
      - {roll: 5-7, text: 75 mm infantry gun, arms: infantry_gun}
  weapons:
    rows:
      - {roll: 1-3, text: Rifles, arms: rifles}
      - {roll: 4-7, text: Rifles and an MG 34, arms: rifles_mg}
      - {roll: 8-9, text: MP 40s and a flamethrower, arms: assault_rifles}
  usual_vehicle: panzer_iii
  usual_gun: infantry_gun

cards:
  ranks:
    "A":
      diamonds: {kind: mortars, title: Heavy mortars}
      clubs: {title: Assault gun, arms: stug}
      spades: {title: Dive-bombers}
    "K":
      hearts: {title: Machine gun in a cellar}
      diamonds: {title: Machine gun on a roof}
      clubs: {title: A gun is wheeled up}
      spades: {title: A gun over open sights}
    "J":
      hearts: {title: Fighting patrol}
      diamonds: {title: Two sections}
      clubs: {title: A platoon attacks, squads: 2}
      spades: {title: The company attacks}
    "10":
      hearts: {title: Wire cutters}
      diamonds: {title: A rush from the ruins}
      clubs: {title: Second wave}
      spades: {title: Third wave, squads: 2}
    "6":
      hearts: {title: Burning floorboards}
      diamonds: {title: Incendiaries}
      clubs: {title: The stairs give way}
      spades: {title: The end wall falls}
    "4":
      hearts: &scene {kind: scene, title: Scene}
      diamonds: *scene
      clubs: {title: Smoke shells}
      spades: {title: Brick dust}
    "3":
      hearts: {kind: squads, title: Scouts, squads: 1}
      diamonds: {kind: squads, title: Infiltrators, squads: 1}
      clubs: *scene
      spades: *scene

hazards:
  katyusha: {name: Dive-bombers, rounds: bombs}

weather:
  by_season:
    autumn:
      title: October weather
      rows:
        - {roll: 1-6, text: Sunny, condition: sunny}
        - {roll: 7-8, text: Light rain, condition: light_rain}
        - {roll: 9-10, text: Fog, condition: fog}

sources:
  wikipedia: {title: Pavlov's House, credit: Wikipedia}
  warspot: {title: "Unknown Stalingrad: Pavlov's House, Anatomy of a Legend", credit: Warspot}

# The incidents are invented.
scenes:
  hearts:
    cellar:
      title: The people in the cellar
      text: >-
        The families who lived here have sheltered in the boiler room since September. A child has a fever,
        and her mother asks whether they can be taken down to the boats. The trench is shallow, and watched.
      choices:
        - label: Carry them to the mill
          hint: "Merit. 2 in 6: two of the bearers are hit."
          outcomes:
            - {roll: 1-4, merit: 3, text: "They go one at a time, between bursts. All of them reach the mill."}
            - {roll: 5-6, merit: 3, losses: 2, text: "All of them reach the mill. Two bearers are hit on the way back."}
        - label: Share the medical bag
          hint: A little merit, and no risk.
          outcomes:
            - {roll: 1-6, merit: 1, text: "The orderly leaves what he can spare, and a can of water."}
    loopholes:
      title: A quiet hour
      text: >-
        The firing has stopped. The men have not slept for two nights, and the sergeant wants the time for
        cutting new loopholes, since the Germans have marked the old ones.
      choices:
        - label: Cut new loopholes
          hint: "4 in 6: the nearest enemy is caught unaware. Otherwise the noise draws the mortars."
          outcomes:
            - {roll: 1-4, nearest_enemy: unaware, text: "The Germans go on watching the empty windows."}
            - {roll: 5-6, mortars: true, text: "The crowbars can be heard across the square."}
        - label: Let them sleep
          hint: Two lightly wounded men return to their posts.
          outcomes:
            - {roll: 1-6, healed: 2, text: "They lie down where they stand, and wake the better for it."}
  diamonds:
    line:
      title: The line is dead
      text: >-
        The telephone to the mill has stopped in the middle of a word. The break is somewhere in the open, and
        until it is mended nobody can be asked for anything.
      choices:
        - label: Send two linesmen
          hint: "4 in 6: four men are sent up to you. Otherwise you lose the linesmen."
          outcomes:
            - {roll: 1-4, healed: 4, merit: 1, text: "They splice it lying on their backs. The company sends up all it can find."}
            - {roll: 5-6, losses: 2, text: "The line stays dead, and they do not come back."}
        - label: Do without
          hint: "2 in 6: your own mortars, uncorrected, drop short."
          outcomes:
            - {roll: 1-4, text: "Someone at the mill finds the break from the other end."}
            - {roll: 5-6, mortars: true, text: "The battalion's mortars fire on yesterday's target."}
    water:
      title: Water
      text: >-
        The Maxim has boiled its jacket dry, and the wounded have had nothing since morning. There is one can
        left. The Volga is three hundred paces away, under fire.
      choices:
        - label: Send a party to the river
          hint: "4 in 6: four men are fit again. Otherwise you lose two."
          outcomes:
            - {roll: 1-4, healed: 4, text: "They bring back six cans. The water tastes of oil."}
            - {roll: 5-6, losses: 2, text: "A machine gun finds them on the bank."}
        - label: Give the can to the wounded
          hint: Merit. The gun falls silent for a while, and the nearest enemy comes on.
          outcomes:
            - {roll: 1-6, merit: 2, nearest_enemy: aggressive, text: "It comes to a mouthful each."}
  clubs:
    digging:
      title: Digging
      text: >-
        A sentry in the cellar has heard picks, somewhere under the square. It may be a sap towards the end
        wall, or only men deepening a shelter.
      choices:
        - label: Dig to meet them
          hint: "3 in 6: the nearest enemy surrenders. Otherwise you lose two men."
          outcomes:
            - {roll: 1-3, nearest_enemy: surrenders, text: "You break into the gallery behind them, and they come out with their hands up."}
            - {roll: 4-6, losses: 2, text: "The two galleries meet, and the roof comes down on both."}
        - label: Clear the end rooms
          hint: Nobody is hurt at once, but the walls are left dangerous.
          outcomes:
            - {roll: 1-6, hazard: rubble, text: "The charge brings down four empty flats."}
    wounded:
      title: A man in the square
      text: >-
        One of a patrol has lain in a crater since the last attack, and has just raised an arm. The orderly is
        already taking off her greatcoat.
      choices:
        - label: Cover her with every gun
          hint: "Merit, and he is saved. 3 in 6: the firing draws the mortars."
          outcomes:
            - {roll: 1-3, merit: 2, healed: 1, text: "She drags him in on a groundsheet."}
            - {roll: 4-6, merit: 2, healed: 1, mortars: true, text: "She drags him in. Every window that fired has been noted."}
        - label: Wait for the smoke to thicken
          hint: "No risk to you. 3 in 6: he lasts until then."
          outcomes:
            - {roll: 1-3, merit: 1, text: "He is brought in an hour later, alive."}
            - {roll: 4-6, text: "By the time that she reaches him, it is too late."}
  spades:
    cartridges:
      title: The last box
      text: >-
        The last box of cartridges is open. A carrying party has dropped two more in the trench, forty paces
        short of the door.
      choices:
        - label: Go out for them
          hint: "4 in 6: the nearest enemy is caught unaware. Otherwise you lose two men."
          outcomes:
            - {roll: 1-4, nearest_enemy: unaware, text: "The house is silent for ten minutes, and the Germans stand up."}
            - {roll: 5-6, losses: 2, text: "The boxes are brought in, by the second pair who try."}
        - label: Strip the wounded's pouches
          hint: The slack fire brings the nearest enemy on.
          outcomes:
            - {roll: 1-6, nearest_enemy: aggressive, text: "It comes to fifteen rounds a man."}
    own_position:
      title: The observer's offer
      text: >-
        The observer has the batteries on the far bank on the line. He can bring their fire to the foot of the
        wall, but at that range some of it will be on the roof.
      choices:
        - label: Bring it in close
          hint: The nearest enemy gives up, and shells fall on you too.
          outcomes:
            - {roll: 1-6, nearest_enemy: surrenders, mortars: true, text: "Everyone lies on the cellar floor. Afterwards, a few Germans come in with their hands up."}
        - label: Keep it on the square
          hint: Smoke and dust hang over the house.
          outcomes:
            - {roll: 1-6, hazard: smoke, text: "The shells fall behind the first wave."}
