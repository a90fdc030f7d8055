mined_tram:
  title: The tram
  text: >-
    A tram packed with paving stones lies across the street, and a wire runs from its bogie to a cellar
    window. Place a barricade at the centre of the section; vehicles must go round it.
