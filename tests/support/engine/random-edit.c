#include "lossless.h"

#define PICK(random, array) ((array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))])
/* Keeps copies of copies from doubling without end. */
#define MAX_COPIED_BYTES 2000

static const char *const names[] = {"name", "index", "points", "Later", "entity", "slot"};
static const char *const values[] = {"",       "3",  "a & b", "<\"'>", "Zoë €", "侍 🦆",
                                     "\t\r\n", "]]", "]]>",   " \n ",  "\x01"};

static MusterElement *pick_element(MusterDocument *document, GRand *random)
{
    MusterElement *picked = NULL;
    int seen = 0;
    for (MusterElement *at = muster_document_root(document); at;
         at = muster_element_following(at, NULL, NULL)) {
        if (g_rand_int_range(random, 0, ++seen) == 0)
            picked = at;
    }
    return picked;
}

/* Nested, so that it can be taken back if it spoils the document for the edits that follow. */
static void splice_at_random(MusterDocument *document, GRand *random)
{
    g_autoptr(GBytes) source = muster_document_dup_source(document);
    int length = (int)g_bytes_get_size(source), offset = g_rand_int_range(random, 0, length + 1);
    MusterSplice splice = {offset, g_rand_int_range(random, 0, MIN(length - offset, 2) + 1),
                           PICK(random, values)};
    muster_document_begin(document, "splice");
    muster_document_splice(document, &splice, 1);
    if (muster_document_problem(document))
        muster_document_rollback(document);
    else
        muster_document_commit(document, NULL);
}

static void edit_once(MusterDocument *document, GRand *random)
{
    MusterElement *element = pick_element(document, random), *anchor = pick_element(document, random);
    MusterPlace place = g_rand_int_range(random, 0, MUSTER_PLACE_LAST_CHILD + 1);
    const char *name = PICK(random, names), *value = PICK(random, values);
    g_autofree char *source = muster_element_dup_source(element);
    switch (g_rand_int_range(random, 0, 8)) {
    case 0:
        muster_element_set(element, name, value);
        break;
    case 1:
        if (element && muster_element_attributes(element)->name)
            muster_element_set(element, muster_element_attributes(element)->name, *value ? value : NULL);
        break;
    case 2:
        if (!muster_element_first(element, NULL))
            muster_element_set_text(element, value);
        break;
    case 3:
        muster_element_insert(anchor, place, name, "type", value, NULL);
        break;
    case 4:
        if (source && strlen(source) < MAX_COPIED_BYTES)
            muster_element_copy(element, anchor, place);
        break;
    case 5:
        muster_element_move(element, anchor, place);
        break;
    case 6:
        muster_element_remove(element);
        break;
    default:
        splice_at_random(document, random);
    }
}

void test_edit_at_random(MusterDocument *document, GRand *random, gpointer data)
{
    gboolean was_whole = !muster_document_problem(document);
    muster_document_begin(document, "random");
    for (int count = g_rand_int_range(random, 1, 4); count > 0; count--)
        edit_once(document, random);
    if (g_rand_int_range(random, 0, 10) == 0)
        muster_document_rollback(document);
    else
        muster_document_commit(document, NULL);
    g_assert(!was_whole || !muster_document_problem(document));
}
