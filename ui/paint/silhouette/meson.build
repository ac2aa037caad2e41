paint_sources += files(
  'art-aerospace.c', 'art-ground.c', 'art-meks.c', 'art-troops.c', 'model.c', 'scene.c', 'silhouette.c', 'words.c',
)
