support_sources = files('benchmark.c', 'command.c', 'footprint.c', 'support.c')
subdir('engine')
subdir('window')
