field_hospital:
  title: The field hospital
  text: >-
    A doctor climbs out of a cellar with a red cross on a broom handle. He has sixty wounded of both armies
    below. Mark the nearest building as a hospital; neither side fires at it or from it.
