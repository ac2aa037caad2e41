engine_sources = files('error.c', 'escape.c', 'report.c', 'strike-wording.c', 'wording.c')
engine_headers = files('include/muster/decls.h', 'include/muster/error.h', 'include/muster/escape.h', 'include/muster/report.h',
                       'include/muster/strike-wording.h', 'include/muster/wording.h')
engine_includes = include_directories('include')

foreach folder : ['catalogue', 'design', 'rules', 'mul', 'library', 'availability', 'filter', 'force', 'wear', 'check', 'event', 'formations', 'fit', 'presets', 'compare', 'repairs', 'transport', 'generate', 'campaign', 'sheet', 'conformance']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

engine_libraries = [
  gio_dep, math_dep, deflate_dep, zip_dep, json_dep,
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
install_headers(engine_headers, subdir: 'muster')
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
