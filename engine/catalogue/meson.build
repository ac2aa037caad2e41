equipment_vocabulary = files(
  '../include/muster/ammunition-types.h',
  '../include/muster/equipment-ids.h',
  '../include/muster/equipment-traits.h',
  '../include/muster/equipment-types.h',
)
equipment_generator = [
  python, '-B', files('generator/generate.py'), '--headers', meson.current_source_dir() / '../include/muster',
]

engine_headers += equipment_vocabulary + files('../include/muster/catalogue.h', '../include/muster/edition.h')
engine_sources += files('ammunition.c', 'catalogue.c', 'lookup.c')
engine_sources += custom_target(
  input: equipment_tables,
  output: 'tables.c',
  command: [equipment_generator, '--munitions', munition_table, '--output', '@OUTPUT@', '@INPUT@'],
  depend_files: equipment_vocabulary + files(
    'generator/emit.py', 'generator/items.py', 'generator/munitions.py', 'generator/table.py',
  ),
)
