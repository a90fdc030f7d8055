white_sheets:
  title: White sheets
  text: >-
    Bedsheets hang from every window of one tenement. An old caretaker waits in the doorway with his hands
    open. Place one civilian at the nearest door; he says the soldiers left at dawn.
