title: Hazards and weather
place: 3
source: penny_whistle
origin: printed
entries:
  rubble:
    title: Dangerous rubble
    aliases: [debris]
    text: >-
      Roll d6. Rubble falls on a 6 when drawn, on 5+ the next turn that troops stay, then on 4+, and so on. It
      strikes one figure at random.

      The count starts again once nobody on foot is there. With no figures on record, Umpire gives a d20 to count
      round yours from the lead.†
    tables: [hazards.rubble]
    see: [online-hazards]
  fire:
    title: Fire
    aliases: [burning section, blaze]
    text: >-
      The section is burning. Where a save is allowed, use your own rules' save for being in the open.

      Roll each turn for every figure on foot there, on either side. It burns for the rest of the table.†
    tables: [hazards.fire]
    see: [online-hazards, fistful-fire]
  smoke:
    title: Smoke
    text: >-
      Smoke fills the section and makes fire harder.

      It affects fire into, out of and through the section, for the rest of the table.†
    tables: [hazards.smoke]
    see: [online-hazards, smoke-grenades]
  barrages:
    title: Barrages
    aliases: [salvos, blasts]
    text: Three aces bring fire from off the table. Measure from the section's centre.
    tables: [hazards.mortars, hazards.nebelwerfer, hazards.katyusha]
    see: [mortars, nebelwerfer, katyusha, online-hazards]
  mortars:
    title: Mortars
    text: Measure each shot from the section's centre. A figure under several blasts rolls for each.
    tables: [hazards.mortars, hazards.spotter]
    see: [spotter, online-hazards]
  spotter:
    title: Mortar spotter
    text: >-
      A spotter can call d6 more salvos.

      He is Seasoned, and is placed by the location roll. From the next turn he calls one a turn, on a random
      section with your men in it. Their number is secret, except in a loose draw. He leaves when they run out,
      and clearing him stops them.†
    tables: [hazards.spotter]
    see: [mortars, location]
  nebelwerfer:
    title: Nebelwerfer
    text: Measure each rocket from the section's centre. A figure under several blasts rolls for each.
    tables: [hazards.nebelwerfer]
    see: [rocket-launcher, online-hazards]
  katyusha:
    title: Katyusha
    text: >-
      Rockets fall in a band that starts at d12 o'clock. Treat them as a d6 grenade going off 6" away.

      The band runs from the section's edge through its centre, and hits both sides.†
    tables: [hazards.katyusha]
    see: [rocket-launcher, online-hazards]
  weather:
    title: Weather
    aliases: [doubles, weather change]
    source: overlord
    text: >-
      Roll for the season, then on its table for the first turn. Each later turn roll 2d10: a double changes the
      weather to the row for that face.

      A double that repeats the weather keeps its streak. The dice are still rolled as a storm clears; a double
      overrides the sunshine, and a double 10 starts a new storm.†

      `/weather set` keeps whatever you do not name, and the streak too if the condition is the same.†
    commands: [weather roll]
    see: [season, weather-effects, mud, online-weather]
  season:
    title: Season
    source: overlord
    text: Roll before the game. You may name the season instead; the real battle was in spring.†
    tables: [weather.season]
    see: [spring, summer, autumn, winter]
  spring:
    title: Spring weather
    source: overlord
    text: &seasonal Roll for the first turn. Later, read the face of a double on 2d10.
    tables: [weather.by_season.spring]
    see: &sky [weather-effects, weather]
  summer:
    title: Summer weather
    source: overlord
    text: *seasonal
    tables: [weather.by_season.summer]
    see: *sky
  autumn:
    title: Autumn weather
    source: overlord
    text: *seasonal
    tables: [weather.by_season.autumn]
    see: *sky
  winter:
    title: Winter weather
    source: overlord
    text: *seasonal
    tables: [weather.by_season.winter]
    see: *sky
  weather-effects:
    title: Weather effects
    aliases: [sunny, scorching sun, rain, light rain, heavy rain, storm, fog, mist, snow, snowstorm, awareness]
    source: overlord
    text: Only units in the open lose awareness. A morale penalty makes the test that much harder.†
    tables: [weather.effects]
    commands: [weather show]
    see: [mud, weather, online-weather]
  mud:
    title: Mud, ice and sliding
    aliases: [ice, slide, bogged down, stuck]
    source: overlord
    text: >-
      In mud, snow or ice a vehicle rolls d10 before it moves, and loses the move if it sticks or slides.

      Mud and ice last for the rest of the table, or until you roll a new season. Burst penalties from mud and a
      snowstorm add up. Snow on ice makes one roll, as for ice.†
    tables: [weather.ground]
    commands: [aid berlin going]
    see: [weather-effects, wide-tracks]
