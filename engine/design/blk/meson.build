engine_headers += files('../../include/muster/refit.h')
engine_sources += files(
  'blk.c', 'blocks.c', 'common-blocks.c', 'equipment-lines.c', 'transporter-lines.c',
  'battle-armor-reader.c', 'emplacement-reader.c', 'infantry-reader.c', 'protomek-reader.c', 'refit.c',
  'troopers.c', 'vehicle-reader.c',
  'aero-blocks.c', 'fighter-reader.c', 'vessel-reader.c', 'weapon-bays.c',
)
