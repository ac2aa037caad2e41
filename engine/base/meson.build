engine_headers += files(
  '../include/muster/decls.h',
  '../include/muster/dice.h',
  '../include/muster/error.h',
  '../include/muster/escape.h',
  '../include/muster/report.h',
  '../include/muster/safe-write.h',
  '../include/muster/settings.h',
  '../include/muster/translations.h',
)
engine_sources += files(
  'error.c',
  'escape.c',
  'files.c',
  'own-folders.c',
  'player-file.c',
  'report.c',
  'safe-write.c',
  'settings.c',
  'spelling.c',
  'text.c',
  'zip.c',
)

# The way from the installed programs and library up to the prefix, which may then be moved.
prefix_from = {}
foreach folder : ['bindir', 'libdir']
  way = ''
  foreach step : get_option(folder).split('/')
    way = way / '..'
  endforeach
  prefix_from += {folder: fs.is_absolute(get_option(folder)) ? get_option('prefix') : way}
endforeach
layout = configuration_data()
layout.set_quoted('DATADIR_FROM_LIBDIR', prefix_from['libdir'] / get_option('datadir'))
layout.set_quoted('LOCALEDIR_FROM_LIBDIR', prefix_from['libdir'] / get_option('localedir'))
configure_file(output: 'prefix.h', configuration: layout)
