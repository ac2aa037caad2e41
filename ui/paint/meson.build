paint_sources += files('bars.c', 'card-words.c', 'card.c', 'hex-map.c', 'palette.c', 'trend.c', 'words.c')
subdir('silhouette')
subdir('sprite')
subdir('paper')
