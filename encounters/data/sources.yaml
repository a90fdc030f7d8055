penny_whistle:
  title: "Final Battle: Berlin 1945"
  credit: "Penny Whistle #41, Lion's Den Publications, 1999"
overlord:
  title: "Operation Overlord: Berlin 1945"
  credit: Massimo Torriani, for Italeri
umpire:
  title: Umpire
  credit: our own house rules
