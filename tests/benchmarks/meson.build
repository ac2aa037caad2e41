benchmarks += files(
  'bench-campaign.c',
  'bench-catalogue.c',
  'bench-check.c',
  'bench-commands.c',
  'bench-compare.c',
  'bench-document.c',
  'bench-fit.c',
  'bench-force.c',
  'bench-generate.c',
  'bench-library.c',
  'bench-paper.c',
  'bench-repairs.c',
  'bench-rules.c',
  'bench-wear.c',
)
window_benchmarks += files('bench-window.c')
window_benchmarks += files('bench-features.c')
tour_sources = files(
  'features/dialogs.c', 'features/files.c', 'features/interruptions.c', 'features/output.c', 'features/pages.c',
  'features/roster.c', 'features/stalls.c', 'features/tour.c', 'features/views.c',
)
