engine_sources = files('error.c', 'escape.c', 'own-folders.c', 'report.c', 'strike-wording.c', 'wording.c')
engine_headers = files(
  'include/muster/decls.h', 'include/muster/error.h', 'include/muster/escape.h', 'include/muster/report.h',
  'include/muster/strike-wording.h', 'include/muster/translations.h', 'include/muster/wording.h',
)
engine_includes = include_directories('include')

subdir('catalogue')
subdir('design')
subdir('rules')
subdir('mul')
subdir('library')
subdir('availability')
subdir('filter')
subdir('force')
subdir('wear')
subdir('check')
subdir('event')
subdir('formations')
subdir('fit')
subdir('presets')
subdir('compare')
subdir('repairs')
subdir('transport')
subdir('generate')
subdir('campaign')
subdir('sheet')
subdir('conformance')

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
configure_file(output: 'layout.h', configuration: layout)

engine_libraries = [
  dependency('dl'),
  gio_dep, math_dep, archive_dep, zlib_dep, json_dep,
  dependency('libxml-2.0', include_type: 'system'),
  dependency('sqlite3', include_type: 'system'),
  dependency('yaml-0.1', include_type: 'system'),
]
libmuster = shared_library(
  'muster', engine_sources, sample_resources,
  include_directories: [top_includes, engine_includes],
  dependencies: engine_libraries,
  gnu_symbol_visibility: 'hidden',
  c_args: ['-fno-semantic-interposition'],
  link_args: ['-Wl,-Bsymbolic-functions'],
  version: meson.project_version(),
  install: true,
)

includes = []
foreach header : engine_headers
  includes += '#include <muster/@0@>'.format(fs.name(header))
endforeach
umbrella = configure_file(input: 'include/muster.h.in', output: 'muster.h', configuration: {'INCLUDES': '\n'.join(includes)})
install_headers(engine_headers, umbrella, subdir: 'muster')
import('pkgconfig').generate(
  libmuster,
  description: 'Reads MegaMek designs, scores them, and edits unit lists without loss',
  requires: ['gio-2.0'],
)

engine_dep = declare_dependency(
  link_with: libmuster,
  include_directories: [top_includes, engine_includes],
  dependencies: [gio_dep, math_dep],
)
