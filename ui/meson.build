# Painters need only cairo and Pango, so the screen, PDFs and tests share them.
paint_sources = []
ui_sources = []

# Each uses only those before it.
subdir('paint')
subdir('common')
subdir('session')
subdir('widgets')
subdir('browser')
subdir('pages')
subdir('dialogs')
subdir('views')
subdir('panes')
subdir('welcome')
subdir('window')

paint_deps = [engine_dep, cairo_dep, pixbuf_dep, zlib_dep]
paint_dep = declare_dependency(
  link_with: static_library('muster-paint', paint_sources, dependencies: paint_deps),
  include_directories: include_directories('.'),
  dependencies: paint_deps,
)

ui_deps = [paint_dep, adwaita_dep]
ui_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]
ui_dep = declare_dependency(
  # Linked whole, because nothing refers to the resources by name.
  link_whole: static_library('muster-ui', ui_sources, dependencies: ui_deps, c_args: ui_args),
  compile_args: ui_args,
  dependencies: ui_deps,
)
