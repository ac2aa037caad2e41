engine_sources = []
engine_headers = []
engine_includes = include_directories('include')

# Each folder uses only those before it.
subdir('base')
subdir('catalogue')
subdir('construction')
subdir('rules')
subdir('design')
subdir('mul')
subdir('library')
subdir('availability')
subdir('filter')
subdir('force')
subdir('repairs')
subdir('transport')
subdir('check')
subdir('event')
subdir('formations')
subdir('wear')
subdir('fit')
subdir('generate')
subdir('presets')
subdir('compare')
subdir('campaign')
subdir('sheet')
subdir('conformance')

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
