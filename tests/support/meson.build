support_sources = files(
  'benchmark.c', 'blk-text.c', 'campaigns.c', 'command.c', 'corpus-designs.c', 'filters.c', 'footprint.c',
  'forces.c', 'installs.c', 'large-inputs.c', 'mek-text.c', 'random-damage.c', 'random-force-edits.c', 'support.c',
)
subdir('window')
