/* Muster's own data, found from where libmuster is, so that it runs from the build tree and from any prefix.
 */
#pragma once

/* It need not exist. NULL if the library cannot tell where it is. Caller frees. */
char *own_schema_folder(void);
