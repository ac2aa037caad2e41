subdir('json')
answer_deps = [engine_dep, json_dep]
answers_dep = declare_dependency(
  link_with: static_library('muster-json', json_sources, dependencies: answer_deps),
  include_directories: include_directories('.'),
  dependencies: answer_deps,
)

subdir('mcp')
subdir('cli')
subdir('window')
