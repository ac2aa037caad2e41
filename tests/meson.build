# Each folder adds its programs, one source file each, to these lists.
engine_tests = []
paint_tests = []
cli_tests = []
mcp_tests = []
window_tests = []
benchmarks = []
window_benchmarks = []
# Name of the corpus folder in fuzz/corpus -> source.
fuzzers = {}

subdir('support')
subdir('architecture')
subdir('base')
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
subdir('paint')
subdir('cli')
subdir('mcp')
subdir('window')
subdir('fuzz')
subdir('benchmarks')

support_dep = declare_dependency(
  link_with: static_library('support', support_sources,
                            dependencies: [engine_dep, json_dep, archive_dep]),
  include_directories: include_directories('.'),
  dependencies: [engine_dep, json_dep],
)
window_support_dep = declare_dependency(
  link_with: static_library('window-support', window_support_sources, c_args: ui_args,
                            include_directories: include_directories('../app/window'), dependencies: [support_dep, ui_deps]),
  dependencies: [support_dep, application_dep],
)

test_env = environment({
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GDK_DISABLE': 'gl',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data' / 'desktop',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support' / 'leaks.supp' + ':print_suppressions=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
in_xvfb = find_program('support/in-xvfb')

foreach suite, group : {
  'engine': [engine_tests, support_dep],
  'paint': [paint_tests, [support_dep, paint_dep]],
  'cli': [cli_tests, support_dep],
  'mcp': [mcp_tests, [support_dep, mcp_dep]],
}
  foreach source : group[0]
    name = fs.stem(source)
    test(name, executable(name, source, dependencies: group[1]),
         suite: suite, env: test_env, protocol: 'tap', timeout: 600)
  endforeach
endforeach

foreach source : window_tests
  name = fs.stem(source)
  test(name, in_xvfb, args: executable(name, source, dependencies: window_support_dep),
       suite: 'window', env: test_env, protocol: 'tap', timeout: 600)
endforeach

foreach name, source : fuzzers
  if get_option('fuzzers')
    executable('fuzz-' + name, source, dependencies: [engine_dep, engine_libraries], link_args: '-fsanitize=fuzzer')
  else
    test('fuzz-' + name, executable('fuzz-' + name, source, 'fuzz/replay.c', dependencies: [engine_dep, engine_libraries]),
         args: meson.current_source_dir() / 'fuzz' / 'corpus' / name, suite: 'fuzz', env: test_env)
  endif
endforeach

foreach source : benchmarks
  name = fs.stem(source)
  benchmark(name, executable(name, source, dependencies: [support_dep, mcp_dep, paint_dep]), env: test_env, timeout: 900, verbose: true)
endforeach
tour = static_library('tour', tour_sources, dependencies: window_support_dep)
foreach source : window_benchmarks
  name = fs.stem(source)
  benchmark(name, in_xvfb, args: executable(name, source, link_with: tour, dependencies: window_support_dep),
            env: test_env, timeout: 900, verbose: true)
endforeach
