engine_sources += files('fit.c', 'knapsack.c')
engine_headers += files('../include/muster/fit.h')
