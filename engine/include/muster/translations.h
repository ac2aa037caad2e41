#pragma once

#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* Makes Muster's messages follow the locale. Call it once, after setlocale(). Without it they are English. */
void muster_translations_bind(void);

MUSTER_END_DECLS
