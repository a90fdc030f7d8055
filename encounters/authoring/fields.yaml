# What each field of a scenario file means, by the name of its model. A model has its parents' entries too.
# A field whose declaration has a description needs no entry.
Sourced:
  source: The id, in `sources`, of the game that this comes from, such as umpire
  origin: Whether that game prints it. Whatever a file changes is marked as house
Row:
  roll: The rolls that give this row, like 4 or 1-3
  low: The lowest roll that gives this row. Writing `roll` is shorter
  high: The highest roll that gives this row. Writing `roll` is shorter
  text: What the players read when this row is rolled
  origin: Where this row comes from, if that differs from its chart
Chart:
  title: The chart's name, as a roll on it is reported
  die: How many faces its die has
  rows: The results in order, covering every face of the die once
Battlefield:
  name: The battle's name, as lists and headings show it
  summary: One sentence about the battle, for lists and the briefing
  victory: The words for the objective, for victory and for defeat
  sections: The places on the board, by ids from A0 to F8. On a grid, only their names
  ways: The pairs of sections that are one move apart. Without them, the board is a grid
  sight: Pairs of sections that see each other, though no way joins them
  scenery: What the map draws under the sections. No rule reads it
  start: The section in which the players begin. Unless given, the first that has no suit
  objective: The section to be taken, where the garrison stands
  objectives: What wins the battle, in the place of `objective`
  events: Troops, shells, night or weather that come on a turn, or when a section is entered
  suit: On a grid, one suit for every section. Unless given, the suits climb towards the objective
  layout: Sentences that say how to lay the ground out on a real table
  garrison: Defenders who are there whatever the cards bring
  siege: The full online rules, in which the enemy shows his next move. Give {} for the usual values
  story: Scenes by id. The seed picks one, which opens after the first card
Stage:
  levels: This table's turn limit and defenders, for each difficulty
Scenario:
  format: The word umpire-scenario, which marks the file as a scenario
  version: The version of this format, which is 1
  id: The word by which commands name the scenario
  extends: The id of the scenario from which this one inherits whatever it does not give
  replaces: Fields that inherit nothing, and are exactly as this file gives them
  keeps: Fields that are inherited as they are, although the battle is set elsewhere
  armies: Ready-made troops for both sides
  setting: The place and the date, like "Holland, 1944". Another place leaves the base's names and scenes behind
  modes: The ways in which it can be played. The first is the usual one
  sides: What the two sides are called
  season: The season in which it is always fought. Unless given, it is rolled
  settings: What a new game takes, unless its players choose otherwise
  grid: The place names for a board that has no `ways`
  tables: The battles of a road, by id. They are fought in order, unless a table's `then` forks the road
  road: The leaders, traits and prices of a road
  force: The players' units
  tabletop_force: The players' units at a table, if those differ from the online ones
  platoons: Variants of the force, by id, of which online players choose one. The first is the usual one
  commanders: The enemy commanders who may be faced, by id
  commanded: The modes in which the seed picks a commander, if the players name none
  missions: If any are listed, each seed lays out a new district of Berlin, with one of these as its mission
  grades: The commander's handicaps, in the order in which they are added
  cards: What each playing card brings
  enemy: The charts that say who the enemy's troops are
  arsenal: Every vehicle, gun and kind of small arms
  comrades: How the troops of the players' own side behave when they are met
  hazards: Rubble, fire, smoke and barrages
  weather: The seasons, the weather and its effects
  underground: The charts for going through sewers and tunnels
  buildings: The charts for shelling a building
  conversions: The terms of other miniatures rules, by id
  battle: The numbers of online combat
  scenes: For each suit, the scenes that its cards can open, by id
  sources: The games and books that the file credits, by id
Armies:
  players: The army that the players command. It gives them a platoon and their leaders' names
  enemy: The army that they fight. It gives the cards and the commanders their troops
Sides:
  players: The side that the players command
  enemy: The side that Umpire commands
Side:
  name: Its name in the plural, like Canadians
  adjective: Its adjective, like Canadian
  anti_tank: Its infantry's anti-tank weapon with the article, like "a bazooka"
Players:
  colour: The colour of their counters on the map
Victory:
  prize: What is fought for, as in "the lock is taken"
  mission: The task in words, which is shown if the objective has floors
  won: The closing words after a victory
  too_late: The closing words when time runs out
  no_infantry: The closing words when no infantry is left
  flag: What an online victory raises over the objective, if anything
Renamed:
  name: The square's new name
Place:
  name: What the section is called
  at: Its centre, in sections from the left edge and the near edge. Unless given, its id places it
  suit: The deck from which it draws. The start has none. If no section has one, they climb from the start
  ground: What it is like, which decides the cover that it gives
  floor: For a section inside the objective, its floor. The cellar is -1, and 0 is outdoors
  edge: Whether the enemy can enter and leave the board here
  manhole: Whether the sewers can be entered here
Way:
  between: The two sections that it joins, like [A1, A2]
  vehicles: Whether vehicles can take it
Feature:
  kind: What is drawn. Older files may have a sky, which is not drawn, and nor is any scenery listed after it
  points: Its corners or its course, in the same measure as a section's `at`
  width: With a width it is a line, or a disc if it has one point. Without one it is an area
GridNames:
  districts: The names for each of a campaign's four tables. A single battle uses those of spades
  streets: Names for the further squares of a larger grid
  floors: The names of the objective's floors online, from the lowest
  dome: The map gives a dome to an objective of this name
District:
  name: What this part of the town is called
  grid: Rows of three names, beginning with the row farthest from the players
Roster:
  units: The units, by the ids that orders use
  new_squad: The unit, or the id of the unit, that squads who join later copy
  new_tank: The unit, or the id of the unit, that tanks which join later copy
RosterLine:
  name: What the unit is called
  kind: What it is. A gun, a half_track or a lorry is only for play at a table
  arms: The id of its vehicle or its weapons, like rifles or sherman
  figures: How many men it has, or 1 for a vehicle
  quality: How good its men are, from green to elite
  vehicle: The vehicle's name, if the arsenal lacks it. Its `arms` then give only the numbers
  make_up: Who is in it, in words, for those who must pick out figures
  role: In a siege, the role that gives it orders of its own
  section: Where it begins, if not at the start
Enemy:
  name: What the group is called
  arms: The id of its vehicle or its weapons, like rifles or hmg
  figures: How many men it has, or 1 for a vehicle
  quality: How good its men are, from green to elite
  posture: How it behaves when it is met
  ahead: In a scene, it is placed one section nearer the objective
Garrison:
  against: At a table, the garrison suits a force of this many men and is scaled for any other. A tank counts as ten
  objective: The groups that hold the objective
  floors: The groups on each floor, from the lowest. With these, the floors are fought for at a table too
  strongpoints: Other defended places, by section
  manned: How many of the strongpoints the seed mans. Unless given, all of them
Strongpoint:
  does: What it does while it holds, as in "sweeps the bridge"
  defenders: The groups that hold it
SiegePlan:
  supply: Shells and replacements come only while no enemy holds this section. Unless given, the start
  must_hold: Whether the battle cannot be won while an enemy holds `supply`
  deadline: The name of the time limit, as in "by nightfall"
  strongpoints: Defended places, by section. Unless given, those of the garrison
  prizes: Rewards for taking strongpoints, which the seed deals out among them
  obstacles: What bars some of the ways, until sappers clear it
  doors: The entrance of the objective's building, which a heavy gun can open
  open_manholes: How many of the manholes lead under that building
  waves: Counter-attacks, which are announced before they come
  levels: The stocks and the opposition, for each difficulty
  scenes: For a section, scenes by id, one of which may open when it is entered
  scenes_met: How many of those sections have a scene in one game
  cards: Cards that are laid on sections beforehand, like 10H. Each must be of its section's suit
  lessons: Advice that is shown while the foremost unit is in a section
  brisk: Whether infantry go two sections through known ground, and pass a tunnel in one turn
  scattered: Whether the seed spreads the units along the start line
  hands: Whether each unit holds a playing card, which it may add to an order
  roles: The orders of each role. A role that is left out has its usual ones
StrongpointPlan:
  does: What it does while it holds, as in "sweeps the bridge"
  watches: The section that it covers by preference
  spots: Whether it calls barrages on any section outdoors
  garrisons: Lists of groups, of which the seed picks one list
ObstaclePlan:
  name: What it is, like barricade
  between: The way that it bars. Sappers clear it from the first section
  stops: Whom it stops
  work: The turns needed to clear it, of which the seed picks one. With 0 it is not there
Doors:
  between: The section outdoors, and then the hall
  sizes: The size of building that they count as, of which the seed picks one
  howitzer_mm: The calibre of the howitzer that a strongpoint's prize can bring against them
WavePlan:
  turns: The turns on which it may come, of which the seed picks one
  origins: The sections from which it may come, of which the seed picks one
  forces: Lists of groups, of which the seed picks one list
SiegeLevel:
  smoke: How many times the players can lay smoke
  reserves: How many stands of replacements they have
  manned: How many of the strongpoints are manned
  waves: How many of the counter-attacks come
  cellars: The groups that keep attacking from the lowest floor, once the building is entered
Battle:
  lines: The combat numbers for each id in the arsenal
  levels: The turn limit, the artillery and the defenders, for each difficulty
  hazard_check: For each suit, what is added to the Quality Check that rubble or fire forces
  smoke: For each suit, what is added to fire through a smoke card
  points: What each achievement scores
Line:
  rate_of_fire: How many dice a stand rolls when it fires
  anti_infantry: What is added to its fire at infantry
  penetration: Its strength against armour. Without one, it cannot harm armour
  front: Its armour from the front
  rear: Its armour from the flank and the rear
  origin: Whether these numbers are printed
Level:
  turns: The turn limit
  artillery_calls: How many times the players can call their artillery
  replacements: The men that each squad gets back between the tables of a campaign
  outpost: The groups that hold the objective. Unless given, those of the file's garrison
  garrison: The groups on each floor, from the lowest
Points:
  victory: The points for winning
  table: The points for each table that is taken
  floor: The points for each floor that is reached
  spare_turn: The points for each turn that is left
  man: The points for each man who survives
  tank: The points for each tank that survives
  merit: The points for each point of merit
Scene:
  title: The scene's heading
  text: What the players come upon
  choices: Two or three things that they may do. The last is taken if nobody answers
SceneChoice:
  label: The words on its button
  hint: What the players can foresee of its cost and its risk
  outcomes: Its results, covering a d6. A certain result has the roll 1-6
Result:
  text: What happens, in words
  merit: The merit that is gained or, if negative, lost
  losses: The men lost by a squad that takes part
  healed: The men who return to the squad that has lost most
  recruits: The men who join the force
  tank: Whether a tank is lost or gained
  delayed: Whether the units that take part lose their next move
  guides: The safe passages underground that are gained
  shells: In a siege, the change to the artillery calls
  smoke: In a siege, the change to the smoke
  reserves: In a siege, the change to the stands of replacements
  weakens: In a siege, each wall takes a turn less to breach, and the doors count as a size smaller
  hazard: A hazard that begins in the section, or cleared to end one
  mortars: Whether the enemy's mortars fall on the section
  enemy: An enemy group that appears
  nearest_enemy: What the nearest enemy group does
ResultRow:
  later: A further result, which comes some turns afterwards
Later:
  turns: How many turns later it comes
  table: On a road, the later table from whose beginning those turns are counted
Cards:
  ranks: For each rank from 2 to A, and each suit, what that card brings
CardEntry:
  kind: The rule that the card follows. The names are those of the printed cards, whatever its title
  title: The card's heading
  squads: How many squads it brings
  figures: How many men a sniper's card brings
  arms: The id of the vehicle or machine gun that it always brings
EnemyCharts:
  location: How far away a card's troops are
  quality: Who they are, and how good
  officer: Whether an officer leads them
  readiness: How alert they are, on a d10
  grades: The wounds and morale of each quality, at a table
  armour: Whether armour is a tank or a self-propelled gun
  tanks: Which tank a card brings
  self_propelled: Which self-propelled gun a card brings
  guns: Which emplaced gun a card brings
  weapons: What a squad carries. The level of the card's suit is added to the roll
  usual_vehicle: The id whose numbers serve for a vehicle that only a channel's random table names
  usual_gun: The id whose numbers serve for a gun that only a channel's random table names
LocationRow:
  distance: How many sections away they are
QualityRow:
  troops: What these troops are called
  quality: How good they are, from green to elite
  sergeant: The quality of their sergeant, if it differs
ReadinessRow:
  posture: How they behave when they are met
  exposed: How many of them are out of cover
YesNoRow:
  "yes": Whether the answer is yes
ArmourRow:
  chart: The chart that is rolled on next
ArmsRow:
  arms: The id of the vehicle or the weapons
Grades:
  troops: The numbers for each quality
  officer_wounds: The wounds that an officer can take
Grade:
  wounds: The wounds that a man can take
  morale: His morale under the printed rules
Arsenal:
  arms: The vehicles and weapons, by id. Online, each needs an entry in battle.lines too
  wide_tracked: The vehicles with wide tracks, as the weather's reply lists them
Arms:
  name: What it is called
  kind: What sort of vehicle or weapon it is
  crew: How many men work it
  tonnes: Its weight, which decides the nearest stand-in among the models that players own
  calibre: Its calibre in mm, for a gun that can bring down a building
  wide_tracks: Whether it has wide tracks, which help in mud and on ice
  reach: How many sections away it can fire
  also: Other names by which players know it
ComradeCharts:
  stance: For each suit, the chart of how they receive the players
StanceRow:
  stance: How friendly they are. Those who are attacking count as an enemy
Hazards:
  rubble: For each suit, the damage from falling rubble
  fire: For each suit, the danger from a fire
  smoke: For each suit, the thickness of smoke
  mortars: The enemy's mortars
  nebelwerfer: The enemy's heavy barrage, whatever it is called
  katyusha: The players' own barrage that falls short, whatever it is called
  spotter: Whether the mortars have a spotter on the board
  sniper_place: How far away a hidden sniper is
RubbleLevel:
  dice: How many dice of damage it does
  plus: What is added to those dice
FireLevel:
  hits_on: The least roll of a d6 that burns a man
  damage: The damage that a hit does
  save: Whether he has a saving roll
SmokeLevel:
  density: The word for it, like light
  penalty: What it takes from shooting under the printed rules
Salvo:
  name: What the barrage is called
  shots: How many shots fall
  scatter_dice: How many dice of inches each shot scatters
  radius: The radius of each blast, in inches
  strike: Its strike value under the printed rules
  multiplier: Its damage is a d6 times this
Band:
  name: What the barrage is called
  rounds: The word for its ammunition, as in "our own rockets fall short"
  width: The width of the ground that it covers, in inches
  length: The length of the ground that it covers, in inches
  strike: Its strike value under the printed rules
  multiplier: Its damage is a d6 times this
WeatherRules:
  season: The chart that picks the season
  by_season: For each season, the chart that picks the weather
  effects: What each kind of weather does
  ground: What mud and ice do
SeasonRow:
  season: The season that this row gives
ConditionRow:
  condition: The weather that this row gives
Effects:
  name: What this weather is called
  awareness_cm: How many centimetres it takes from the distance at which troops are noticed
  morale: What it adds to morale
  firing_is_moving: Whether a unit that fires is noticed as if it had moved
  slow_going: Whether it slows movement
  slides_on: A vehicle slides on this roll or less
  burst: What it adds to the effect of a shell's burst
  clears_after: How many turns it lasts
  mud_on_turn: The turn of this weather on which the ground becomes mud
  ice_on_turn: The turn of this weather on which the ground becomes ice
Ground:
  mud_movement_cm: How many centimetres mud takes from a move
  mud_sticks_on: A vehicle sticks in mud on this roll or less
  mud_burst: What mud adds to the effect of a shell's burst
  ice_slides_on: A vehicle slides on ice on this roll or less
  wide_tracks: What wide tracks add to those rolls
Underground:
  passage: What happens to a unit in a tunnel
  small_arms: The harm to each man from a partial fall
  heavy_weapons: The harm to each man from a structural collapse
CollapseRow:
  outcome: How much of the tunnel falls
  blocked: Whether the way is then blocked
  damage: The chart on which each man rolls
HarmRow:
  harm: What happens to the man
Buildings:
  ruins_modifier: What is added to a roll against a ruin
  follow_up_modifier: What is added to the roll for the walls after the roof has fallen
  piece_cm: The two sides of one piece of a building, in centimetres
  calibres: The bands of calibre, from the lightest, with no gaps between them
  walls: What a shell does to the walls
  roof: What a shell does to the roof
Calibre:
  least: The lightest calibre of this band, in mm
  most: The heaviest calibre of this band, in mm
  modifier: What the band adds to the roll
WallsRow:
  collapses: The sizes of building that collapse
  morale: The sizes of building in which troops test their morale
  everyone_tests: Whether all of them test, and not only those near the impact
RoofRow:
  falls: The sizes of building whose roof falls
  follow_up: The sizes that go on to roll for their walls
Conversion:
  title: The name of the rules
  credit: Who wrote them
  troops: What each quality counts as
  officer: What an officer counts as
  morale: What a failed test of morale also does
  mortars: What a mortar's hit counts as
  nebelwerfer: What a hit from the enemy's heavy barrage counts as
  katyusha: What a hit from the players' own barrage counts as
  hits: What a man takes from fire or masonry, as a light hit, a heavy one and a deadly one
  smoke: What becomes of shooting in thin smoke, thick smoke and the thickest
  sniper: What a sniper counts as
  poor_sight: What poor sight does in rain, fog or snow, and then in a snowstorm
  fog: What fog does to a unit that fires
  slow_going: What snow does to movement
  mud: What mud does to movement
  soft_ground: What mud or deep snow does to shells
  shaken: What weather that lowers morale does
  test: What a unit does in a building that is shaken
  pinned: What happens to a unit whose men are pinned
  traits: What a road's traits and specialists do under these rules, by name
RoadRules:
  ranks: The rank of the leader of each kind of unit
  leaders: The surnames from which the seed picks each leader's
  traits: What units can learn from experience, by id
  experience: The experience that a unit needs for its first and second traits
  specialists: The teams that can be bought at a halt, by id
  prices: What things cost in merit at a halt
  merit: The merit for winning a table
  rest_turns: The turns that a rest takes from the last table's limit
  defeat_turns: The turns that a lost table takes from the last table's limit
Trait:
  name: What it is called
  gives: What it gives online, which is another role's order or an exception to a rule
  at_table: What it does at a table, in words
  units: The roles that can have it. A unit with no role is matched by its kind
  men: How many men a specialist adds to the unit
Prices:
  replacements: The price of four men
  repair: The price of repairing a vehicle
  specialist: The price of a specialist
  shells: The price of an artillery call and a smoke online, or of a salvo at a table
Source:
  title: The title of the game or book
  credit: Its author or publisher
Settings:
  format: Whether a grid is one table, or a campaign of four
  mode: Whether it is played at a table or online
  columns: How many squares wide a grid is
  rows: How many squares long a grid is
  section_size: The side of a section on the table, in inches
  blasts: Whether barrages shrink with sections that are smaller than usual
  readiness: The rule for how alert a card's troops are
  snipers: The rule for how snipers appear
  season: The season. Unless given, it is rolled
  units: The measure in which lengths are given
  rules: The id of one of the `conversions`, or print
  difficulty: The garrison and the clock, online
  commander: The id of the enemy commander, or any, or none
  grade: How many of his handicaps apply
  platoon: The id of one of the `platoons`
  mission: In a district, the mission. Unless given, the seed picks one
  models: The enemy vehicles that the players own
  figures: How many enemy infantry figures the players own
  pace: The time for each online turn, like 5m, or off
