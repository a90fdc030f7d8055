flooded_cut:
  title: The flooded cut
  text: >-
    An unfinished tunnel has filled with river water. One girder spans it. Lay a ditch across the section;
    infantry cross in single file at the centre, and vehicles go round.
