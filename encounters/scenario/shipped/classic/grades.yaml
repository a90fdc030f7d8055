# A game at some grade has that grade's handicap, and all those above it in this list.
- text: He makes a last stand on the objective, or else a last assault.
  in_defence: {text: He keeps a reserve for a last assault.}
- {text: You have one artillery call and one smoke fewer., shells: -1, smoke: -1}
- {text: His plays grow heavy two turns sooner., sooner: 2}
- text: One more strongpoint is manned.
  manned: 1
  in_defence: {text: You have one smoke and one replacement fewer., smoke: -1, reserves: -1}
- text: You have two turns fewer.
  turns: -2
  in_defence: {text: Each squad that his plays bring has two more men., men: 2}
- text: Each squad that his plays bring has six more men.
  men: 6
  in_defence: {text: Each squad that his plays bring has four more men again., men: 4}
