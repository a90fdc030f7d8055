penny_whistle:
  title: "Final Battle: Berlin 1945"
  credit: "Penny Whistle #41, Lion's Den Publications, 1999"
overlord:
  title: "Operation Overlord: Berlin 1945"
  credit: Massimo Torriani, for Italeri
fistful:
  title: Fistful of T-34s
  credit: its authors
squad:
  title: Operation Squad FAQ
  credit: its authors
tide:
  title: Tide of Iron scenario
  credit: its authors
umpire:
  title: Umpire
  credit: our own house rules
