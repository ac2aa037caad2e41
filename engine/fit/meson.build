engine_headers += files('../include/muster/fit.h')
engine_sources += files('fit.c', 'knapsack.c')
