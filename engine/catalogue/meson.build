engine_headers += files(
  '../include/muster/ammunition-types.h',
  '../include/muster/catalogue.h',
  '../include/muster/edition.h',
  '../include/muster/equipment-ids.h',
  '../include/muster/equipment-traits.h',
  '../include/muster/equipment-types.h',
)
