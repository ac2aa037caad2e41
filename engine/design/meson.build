engine_headers += files('../include/muster/design.h', '../include/muster/design-reader.h',
                        '../include/muster/transporters.h')
engine_sources += files('builder.c', 'linking.c', 'location-names.c', 'names.c', 'reader.c', 'storage.c',
                        'transporters.c')

subdir('mtf')
subdir('blk')
