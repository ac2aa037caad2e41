fuzzers += {'blk': files('design-checks.c', 'fuzz-blk.c'), 'mtf': files('design-checks.c', 'fuzz-mtf.c')}

# These parsers are private to the engine, so their fuzzers are built with them.
library_files = files('../../engine/library/files.c')
fuzzers += {
  'zip': files('fuzz-zip.c', '../../engine/library/zip.c') + library_files,
  'atlas': files('fuzz-atlas.c', '../../engine/library/atlas.c'),
  'mekset': files('fuzz-mekset.c', '../../engine/library/mekset.c') + library_files,
  'name-changes': files('fuzz-name-changes.c', '../../engine/library/name-table.c') + library_files,
}
fuzzers += {'force': files('fuzz-force.c')}
