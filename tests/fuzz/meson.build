foreach name : ['campaign', 'check', 'event', 'figure-table', 'filter', 'force', 'tables']
  fuzzers += {name: files('fuzz-' + name + '.c')}
endforeach
fuzzers += {
  'blk': files('fuzz-blk.c', 'design-checks.c'),
  'mtf': files('fuzz-mtf.c', 'design-checks.c'),
  'mul': files('fuzz-mul.c') + lossless_guards,
  'splice': files('fuzz-splice.c') + lossless_guards,
}

# These parsers are private to the engine, so their fuzzers are built with them.
base_files = files('../../engine/base/files.c', '../../engine/base/text.c')
fuzzers += {
  'zip': files('fuzz-zip.c', '../../engine/base/zip.c') + base_files,
  'atlas': files('fuzz-atlas.c', '../../engine/library/pictures/atlas.c'),
  'mekset': files('fuzz-mekset.c', '../../engine/library/pictures/mekset.c') + base_files,
  'name-changes': files('fuzz-name-changes.c', '../../engine/library/index/name-table.c') + base_files,
}
