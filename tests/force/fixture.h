/* What the tests of forces over the samples share. */
#pragma once

#include "support/engine/forces.h"
#include "support/support.h"

#include <string.h>

/* Start tags, left open for more attributes. */
#define HEAVY "<entity chassis='Capercaillie' model='CPC-9A'"
#define MASTER "<entity chassis='Bittern' model='BTN-8M'"
#define SLAVE "<entity chassis='Godwit' model='GDW-6C'"
#define TANK "<entity chassis='Aurochs Battle Tank' model=''"
#define PLATOON "<entity chassis='Levy Platoon' model='(Rifle)'"
#define FIGHTER "<entity chassis='Fieldfare' model='FDF-3'"
#define PROTOMEK "<entity chassis='Shrew' model=''"

/* A list of these entities, over the samples. Caller unrefs. */
static inline MusterForce *list_of(const char *entities)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *text = g_strconcat("<unit>", entities, "</unit>", NULL);
    MusterForce *force = test_force_new(library, text);

    g_assert_null(muster_document_problem(muster_force_document(force)));
    return force;
}

/* The list's text with single quotes and no space between tags, so that it compares easily. Caller frees. */
static inline char *plain_text(MusterForce *force)
{
    g_autofree char *text = g_strdelimit(test_force_text(force), "\"", '\'');
    g_autoptr(GRegex) gaps = g_regex_new(">\\s+<", 0, 0, NULL);

    return g_regex_replace_literal(gaps, text, -1, 0, "><", 0, NULL);
}

#define assert_text(force, part, present)                                                      \
    do {                                                                                       \
        g_autofree char *whole = plain_text(force);                                            \
        if ((strstr(whole, part) != NULL) != (present))                                        \
            g_error("%s: %s %s in\n%s", G_STRLOC, (present) ? "no" : "unwanted", part, whole); \
    } while (0)
#define assert_says(force, part) assert_text(force, part, true)
#define assert_lacks(force, part) assert_text(force, part, false)

#define UNIT(index) muster_force_unit(force, index)
/* A selection: its indexes and how many they are. */
#define EACH(...) (const int[]){__VA_ARGS__}, (int)(sizeof((const int[]){__VA_ARGS__}) / sizeof(int))
