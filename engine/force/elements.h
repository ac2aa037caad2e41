/* Reading and writing the elements of a .mul by MegaMek's conventions. */
#pragma once

#include <muster/document.h>
#include <stdbool.h>

/* The attribute; empty if it is absent. */
const char *attribute_text(MusterElement *element, const char *attribute);
int attribute_int(MusterElement *element, const char *attribute, int fallback);
bool attribute_flag(MusterElement *element, const char *attribute);

/* Sets an attribute to "true", or takes a true one away. */
void attribute_mark(MusterElement *element, const char *attribute, bool on);

void attribute_set_fresh_id(MusterElement *element, const char *attribute);

/* The outermost element around it, or itself. */
MusterElement *element_root(MusterElement *element);

/* Adds an empty child where MegaMek would write it. A positive INDEX or 0 orders it among its namesakes, and
 * becomes its `index`. */
MusterElement *child_add(MusterElement *parent, const char *name, int index);
#define CHILD_NO_INDEX (-1)
/* The last child of that name, which is the one that counts. It is added if there is none. */
MusterElement *child_ensure(MusterElement *parent, const char *name);

/* Removes an element unless it holds something that would be lost: a child, a comment, text of the player's,
 * or an attribute outside SPENT, a list of names that are each followed by a space. True if it went. */
bool element_prune(MusterElement *element, const char *spent);
/* For an element that counts by being there. It is pruned, or else set aside where MegaMek does not look. */
void element_retire(MusterElement *element, const char *spent);
