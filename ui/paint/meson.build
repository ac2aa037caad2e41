paint_sources += files(
  'bars.c', 'card-words.c', 'card.c', 'hex-map.c', 'palette.c', 'silhouette-art-aerospace.c',
  'silhouette-art-ground.c', 'silhouette-art-meks.c', 'silhouette-art-troops.c', 'silhouette-model.c',
  'silhouette-scene.c', 'silhouette-words.c', 'silhouette.c', 'sprite-file.c', 'sprite-tint.c', 'sprite.c',
  'trend.c', 'words.c',
)
subdir('paper')
