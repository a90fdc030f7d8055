take:
  column: 4
  at: [church, factory, school, brewery, bunker, station]
  suits: [hearts, diamonds, clubs, spades]
  summary: "The {} anchors the German line, and must be taken."
  victory:
    mission: Take the {}
    won: "The {} is yours, and the line on either side of it gives way."
    too_late: "The {} still holds. Another battalion will try in the morning."
    no_infantry: &spent The attack has spent itself, and the survivors are called back.
  objectives: [{}]
  garrison:
    - &garrison {name: Garrison, arms: assault_rifles, figures: 16, quality: veteran}
    - {name: MG nest, arms: hmg, figures: 3, quality: seasoned}
  levels:
    easy: {turns: 9, artillery_calls: 3, replacements: 0, garrison: [], outpost: [*garrison]}
    normal: {turns: 7, artillery_calls: 1, replacements: 0, garrison: [], outpost: [*garrison, &posts {name: MG posts, arms: mg_posts, figures: 12, quality: veteran}, *posts]}
    hard: {turns: 7, artillery_calls: 0, replacements: 0, garrison: [], outpost: [*garrison, *posts, *posts]}
  stocks: &stocks
    easy: {smoke: 3, reserves: 3, manned: 2, waves: 0}
    normal: {smoke: 2, reserves: 1, manned: 4, waves: 0}
    hard: {smoke: 1, reserves: 0, manned: 5, waves: 0}

hold:
  column: 2
  at: [church, factory, school, brewery, tenements]
  suits: [hearts, diamonds, clubs, spades]
  summary: "You took the {} at dawn. Keep it, and the road behind it."
  victory:
    mission: Hold the {}
    won: The second echelon comes up the road, and finds you still in the {}.
    too_late: "The {} is lost, and will have to be taken again."
    no_infantry: Nobody is left to hold the {}.
  objectives: [{until: 8}]
  # With the road behind it to hold as well, the force cannot sit in one heap.
  second: {until: 8}
  assaults:
    - turn: 1
      title: The first counter-attack
      text: Infantry come down the side streets, before you have finished digging.
      troops: [&grenadiers {name: Grenadiers, arms: assault_rifles, figures: 12, quality: veteran, posture: aggressive}, *grenadiers]
    - turn: 3
      title: The main counter-attack
      text: Tracks squeal beyond the ruins, and infantry follow them.
      troops: [{name: Panzer IV, arms: panzer_iv, quality: seasoned, posture: aggressive}, *grenadiers]
    - turn: 5
      title: The last reserves
      text: Whatever the sector has left is sent in together.
      troops: [{name: StuG, arms: stug, quality: veteran, posture: aggressive}, *grenadiers, *grenadiers]
  levels:
    easy: {turns: 8, artillery_calls: 4, replacements: 0, garrison: [], outpost: []}
    normal: {turns: 8, artillery_calls: 1, replacements: 0, garrison: [], outpost: []}
    hard: {turns: 8, artillery_calls: 0, replacements: 0, garrison: [], outpost: []}
  stocks: &lean
    easy: {smoke: 3, reserves: 3, manned: 2, waves: 0}
    normal: {smoke: 1, reserves: 0, manned: 4, waves: 0}
    hard: {smoke: 0, reserves: 0, manned: 5, waves: 0}

exit:
  column: 4
  at: [boulevard, square, station]
  suits: [hearts, diamonds, clubs, spades]
  summary: "The regiment needs you beyond the {}. Leave what you can to others."
  victory:
    mission: Break through to the {}
    won: You are through the {}, and the district is left to those behind.
    too_late: The gap at the {} has closed, and the regiment goes on without you.
    no_infantry: Too few are left to be of use beyond the {}.
  # Nobody holds the way out. The enemy is across the road before it, and then behind the players.
  objectives: [{units: 4, pursued: true}]
  on_the_road:
    1:
      turn: 3
      title: The gap closes
      text: Infantry come out of the side streets behind you.
      troops: [*grenadiers]
    2:
      turn: 1
      title: A cordon
      text: They have seen where you are going, and throw a line across the main road.
      troops: [&cordon {name: Cordon, arms: mg_posts, figures: 12, quality: veteran}, *cordon]
    3:
      turn: 2
      title: A second line
      text: More men are hurried on to the road beyond the first.
      troops: [*cordon]
  levels:
    easy: {turns: 9, artillery_calls: 3, replacements: 0, garrison: [], outpost: []}
    normal: {turns: 8, artillery_calls: 1, replacements: 0, garrison: [], outpost: []}
    hard: {turns: 7, artillery_calls: 0, replacements: 0, garrison: [], outpost: []}
  stocks: *stocks
  garrison: [&picket {name: Picket, arms: rifles_mg, figures: 8, quality: seasoned}]

escort:
  column: 4
  at: [church, school, station, bunker]
  suits: [hearts, diamonds, clubs, spades]
  summary: "A small party is needed at the {}, and cannot get there alone."
  victory:
    mission: Bring the party to the {}
    won: The party reaches the {}, and sets to work.
    too_late: The party has not reached the {}, and its work goes undone.
    no_infantry: *spent
  objectives: [{unit: party}]
  charges:
    - {name: Signal party, kind: infantry, arms: carbines, figures: 8, quality: seasoned, make_up: signallers with a wireless set}
    - {name: Observer party, kind: infantry, arms: carbines, figures: 8, quality: seasoned, make_up: artillery observers and linesmen}
    - {name: Mine-clearing party, kind: infantry, arms: carbines, figures: 8, quality: seasoned, make_up: engineers with detectors}
  levels:
    easy: {turns: 9, artillery_calls: 3, replacements: 0, garrison: [], outpost: [*garrison]}
    normal: {turns: 7, artillery_calls: 1, replacements: 0, garrison: [], outpost: [*garrison, *posts, *posts]}
    hard: {turns: 7, artillery_calls: 0, replacements: 0, garrison: [], outpost: [*garrison, *garrison, *posts, *posts]}
  stocks: *lean
  garrison: [*picket]

destroy:
  column: 4
  at: [park, cemetery, factory, gasworks]
  suits: [hearts, diamonds, clubs, spades]
  summary: "Guns in and near the {} have stopped the whole regiment."
  victory:
    mission: Silence the guns in the {}
    won: The guns in the {} are silent, and the column behind you starts its engines.
    too_late: The guns in the {} are still firing, and the regiment must go round.
    no_infantry: *spent
  objectives:
    - force: [&flak {name: Flak 88, arms: flak_36, figures: 6, quality: veteran}, *flak, *flak]
    - force: [{name: Tiger, arms: tiger_i, quality: veteran}, &pak {name: PaK 40, arms: pak_40, figures: 5, quality: veteran}, *pak]
    - force: [{name: Jagdpanzer, arms: jagdpanzer_iv, quality: veteran}, *flak, *pak]
  second: {force: [*flak, {name: Battery guard, arms: mg_posts, figures: 12, quality: veteran}]}
  levels:
    easy: {turns: 9, artillery_calls: 2, replacements: 0, garrison: [], outpost: []}
    normal: {turns: 7, artillery_calls: 0, replacements: 0, garrison: [], outpost: [*posts, *garrison]}
    hard: {turns: 7, artillery_calls: 0, replacements: 0, garrison: [], outpost: [*posts, *posts, *garrison]}
  stocks: *stocks
  garrison: [*picket]
