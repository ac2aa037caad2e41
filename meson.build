project(
  'muster', 'c',
  version: '0.3.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
python = find_program('python3')

app_id = 'io.github.muster_app.Muster'

config = configuration_data()
config.set_quoted('MUSTER_APP_ID', app_id)
config.set_quoted('MUSTER_VERSION', meson.project_version())
config.set_quoted('MUSTER_RESOURCES', '/io/github/muster_app/Muster')
config.set_quoted('GETTEXT_PACKAGE', 'muster')
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
top_includes = include_directories('.')

add_project_arguments(
  # A fused multiply-add would move figures that land exactly on a half.
  '-ffp-contract=off',
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="muster"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2', '-Wno-format-nonliteral', '-Wmissing-prototypes', '-Wold-style-definition', '-Wpointer-arith',
    '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-Wno-missing-field-initializers', '-Wno-unused-parameter',
  ),
  language: 'c',
)
if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

math_dep = cc.find_library('m')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('engine')
subdir('ui')
subdir('app')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
