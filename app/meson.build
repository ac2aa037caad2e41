subdir('json')
answer_deps = [engine_dep, json_dep]
answers_dep = declare_dependency(
  link_with: static_library('muster-json', json_sources, dependencies: answer_deps),
  include_directories: include_directories('.'),
  dependencies: answer_deps,
)

# The system finds a library below /usr by itself, and distributions want no search path there.
libdir_from_bindir = prefix_from['bindir'] / get_option('libdir')
program_rpath = get_option('prefix') == '/usr' ? '' : '$ORIGIN' / libdir_from_bindir

subdir('mcp')
subdir('cli')
subdir('window')
subdir('manual')
