/* Which release of MegaMek an install is. */
#pragma once

/* From its jar, else from its history. NULL if neither says. Caller frees. */
char *version_of_install(const char *root);
