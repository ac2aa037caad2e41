engine_headers += files('../include/muster/design.h', '../include/muster/design-reader.h')
engine_sources += files('location-names.c', 'names.c')
if fs.is_dir('../../data/equipment')
  engine_sources += files('builder.c', 'linking.c', 'storage.c')
endif

foreach format : ['mtf', 'blk']
  if fs.exists(format / 'meson.build')
    subdir(format)
  endif
endforeach
