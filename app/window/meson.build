# The window tests run the same application in their own process.
application_dep = declare_dependency(
  link_with: static_library('muster-application', 'application.c', dependencies: ui_deps, c_args: ui_args),
  include_directories: include_directories('.'),
  dependencies: ui_dep,
)

muster_window = executable('muster', 'main.c', dependencies: application_dep, install: true, install_rpath: program_rpath)
