# The fuzzer of documents compiles these itself.
lossless_guards = files('lossless.c', 'random-edit.c')
support_sources += lossless_guards
support_sources += files(
  'blk-text.c', 'campaigns.c', 'corpus-designs.c', 'filters.c', 'forces.c', 'installs.c', 'large-inputs.c',
  'mek-text.c', 'random-damage.c', 'random-force-edits.c',
)
