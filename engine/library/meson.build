engine_headers += files(
  '../include/muster/install.h',
  '../include/muster/library.h',
  '../include/muster/pictures.h',
  '../include/muster/settings.h',
)

engine_sources += files(
  'zip.c', 'atlas.c', 'colours.c', 'entry.c', 'files.c', 'index-file.c', 'index.c', 'indexer.c', 'install.c',
  'layout.c', 'library.c', 'mekset.c', 'name-table.c', 'pictures.c', 'problems.c', 'search.c', 'settings.c',
  'sprites.c', 'survey.c', 'version.c',
)

# A campaign keeps this version beside its totals, which is why engine/force counts.
indexed_folders = []
foreach name : ['data/equipment', 'engine/catalogue', 'engine/design', 'engine/force', 'engine/include', 'engine/library', 'engine/rules']
  indexed_folders += meson.project_source_root() / name
endforeach
engine_sources += custom_target(
  'rules-version',
  output: 'rules-version.c',
  depfile: 'rules-version.d',
  command: [python, files('rules-version.py'), '--output', '@OUTPUT@', '--depfile', '@DEPFILE@',
            '--machine', host_machine.cpu_family(), indexed_folders],
)
engine_sources += files('player-file.c')
