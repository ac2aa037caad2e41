engine_headers += files(
  '../include/muster/install.h',
  '../include/muster/library.h',
  '../include/muster/pictures.h',
  '../include/muster/settings.h',
)
