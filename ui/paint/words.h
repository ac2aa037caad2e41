/* Ways of writing that drawings and widgets share. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "+19", "−912" or "0". The caller frees it. */
char *muster_signed_text(int value);
/* "Mek · 55 t", without the FACTS that are NULL or empty. The caller frees it. */
char *muster_join_facts(const char *const *facts, gsize count);

G_END_DECLS
