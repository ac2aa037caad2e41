/* What the rest of the engine needs of a library, beyond its public interface. */
#pragma once

#include <muster/library.h>

/* The entry whose whole name, or former name, is NAME, without reading its design. NULL if there is none. */
const MusterEntry *library_entry_named(MusterLibrary *library, const char *name);

/* Whether NAME is that of a built-in sample design. */
bool library_knows_as_sample(MusterLibrary *library, const char *name);

/* Where what is read from the install may be kept, for as long as the library is. */
GData **library_attached_data(MusterLibrary *library);
/* Where what is worked out from every entry may be kept, for as long as those entries are. */
GData **library_derived_data(MusterLibrary *library);

/* Takes over DATA, which is dropped if another thread has kept its own first. */
static inline void library_keep(GData **kept, GQuark key, gpointer data, GDestroyNotify destroy)
{
    if (!g_datalist_id_replace_data(kept, key, NULL, data, destroy, NULL))
        destroy(data);
}
