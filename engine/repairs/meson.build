engine_headers += files('../include/muster/repairs.h', '../include/muster/review.h')
