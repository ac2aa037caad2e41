/* Finds entries by what a person types. It never changes, so any thread may use it. */
#pragma once

#include <muster/library.h>

typedef struct Search Search;

/* The names by which DESIGN is found, in the form that is stored. Caller unrefs. */
GBytes *search_pack_names(const MusterDesign *design);
/* Orders two such. */
int search_compare_names(GBytes *a, GBytes *b);

/* It borrows ENTRIES, which are in that order, and takes over NAMES: theirs, one after another. */
Search *search_new(const GPtrArray *entries, GBytes *names);
void search_free(Search *search);

/* As muster_library_search() and muster_library_suggest(). */
GPtrArray *search_match(const Search *search, const char *text, guint limit);
GPtrArray *search_suggest(const Search *search, const char *name, guint limit);

/* The one entry called NAME, whatever the case, the accents or the Clan name used. NULL if none or several
 * are. */
const MusterEntry *search_identify(const Search *search, const char *name);
