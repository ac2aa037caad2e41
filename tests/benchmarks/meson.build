benchmarks += files('bench-rules.c')
benchmarks += files('bench-catalogue.c')
benchmarks += files('bench-library.c')
window_benchmarks += files('bench-window.c')
benchmarks += files('bench-force.c')
benchmarks += files('bench-wear.c')
benchmarks += files('bench-paper.c')
window_benchmarks += files('bench-features.c')
tour_sources = files(
  'features/dialogs.c', 'features/files.c', 'features/pages.c', 'features/roster.c', 'features/stalls.c',
  'features/tour.c', 'features/views.c',
)
benchmarks += files('bench-commands.c')
