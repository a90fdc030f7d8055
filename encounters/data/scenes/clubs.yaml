c1:
  title: White sheets
  text: >-
    Bedsheets hang from every window of one tenement. An old caretaker waits in the doorway with his hands
    open, and says the soldiers left at dawn.
  choices:
    - label: Search the house
      hint: Costs a move, and leaves nobody behind you.
      outcomes:
        - {roll: 1-4, text: He told the truth. He also shows you the coal tunnel., delayed: true, guides: 2}
        - {roll: 5-6, text: Three soldiers come down from the attic with their hands up., delayed: true, merit: 1}
    - label: Take his word
      hint: No time lost, if he is honest.
      outcomes:
        - {roll: 1-4, text: You march on under the sheets.}
        - roll: 5-6
          text: You march on under the sheets.
          later:
            turns: 2
            text: Not all of them had left. Shots come from the attic.
            enemy: {name: Stragglers, arms: rifles, figures: 3, quality: recruit}
