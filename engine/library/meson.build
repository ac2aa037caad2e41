engine_headers += files(
  '../include/muster/install.h',
  '../include/muster/library.h',
  '../include/muster/pictures.h',
)
engine_sources += files(
  'library.c',
  'index/entry.c',
  'index/index-file.c',
  'index/index.c',
  'index/indexer.c',
  'index/name-table.c',
  'index/problems.c',
  'index/search.c',
  'index/survey.c',
  'install/install.c',
  'install/layout.c',
  'install/version.c',
  'pictures/atlas.c',
  'pictures/colours.c',
  'pictures/mekset.c',
  'pictures/pictures.c',
  'pictures/sprites.c',
)

# A campaign keeps this version beside its totals, which is why engine/force counts.
indexed_folders = []
foreach name : [
  'data/equipment', 'engine/base', 'engine/catalogue', 'engine/construction', 'engine/design', 'engine/force',
  'engine/include', 'engine/library', 'engine/rules',
]
  indexed_folders += meson.project_source_root() / name
endforeach
engine_sources += custom_target(
  'rules-version',
  output: 'rules-version.c',
  depfile: 'rules-version.d',
  command: [python, files('index/rules-version.py'), '--output', '@OUTPUT@', '--depfile', '@DEPFILE@',
            '--machine', host_machine.cpu_family(), indexed_folders],
)
