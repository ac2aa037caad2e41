/* The kept units as a plain list. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/force/force-private.h"
#include "engine/force/list/ids.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Unit *kept_unit(const MusterReview *review, guint position)
{
    return force_unit_at(review->force, g_array_index(review->kept, int, position));
}

/* The white space before its end tag, which its start tag takes too. */
static void append_indent(GString *out, const char *entity)
{
    const char *last_line = strrchr(entity, '\n');

    if (last_line)
        g_string_append_len(out, last_line + 1, (gssize)strspn(last_line + 1, " \t"));
    else
        g_string_append_c(out, '\t');
}

static GBytes *join_entities(const MusterReview *review)
{
    g_autoptr(GBytes) source = muster_document_dup_source(review->force->document);
    const char *line_end =
        memmem(g_bytes_get_data(source, NULL), g_bytes_get_size(source), "\r\n", 2) ? "\r\n" : "\n";
    GString *out = g_string_new(NULL);

    g_string_printf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>%s%s<unit>%s", line_end, line_end,
                    line_end);
    for (guint i = 0; i < review->kept->len; i++) {
        g_autofree char *entity = muster_element_dup_source(kept_unit(review, i)->element);
        append_indent(out, entity);
        g_string_append(g_string_append(out, entity), line_end);
    }
    g_string_append_printf(out, "</unit>%s", line_end);
    return g_string_free_to_bytes(out);
}

static void drop_dangling_links(const MusterReview *review, MusterElement *root)
{
    g_auto(IdMap) ids = {.closed = true};

    id_map_init(&ids);
    for (guint i = 0; i < review->kept->len; i++) {
        for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++) {
            const char *id = unit_id(kept_unit(review, i), kind);
            id_map_add(&ids, kind, id, id);
        }
    }
    MUSTER_FOR_EACH_CHILD(entity, root, "entity")
    {
        references_rewrite(entity, &ids);
    }
}

/* The version stamp, and any namespace that the entities rely on. */
static void copy_declarations(MusterElement *from, MusterElement *to)
{
    for (const MusterAttribute *attribute = muster_element_attributes(from); attribute->name; attribute++) {
        if (g_str_equal(attribute->name, "version") || g_str_has_prefix(attribute->name, "xmlns:"))
            muster_element_set(to, attribute->name, attribute->value);
    }
}

MusterDocument *muster_review_next_mission(const MusterReview *review, GError **error)
{
    if (review->kept->len == 0) {
        error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, "%s", _("No unit survives, and no salvage is kept"));
        return NULL;
    }
    g_autoptr(GBytes) bytes = join_entities(review);
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, error);
    if (!document || !muster_document_check(document, error))
        return NULL;

    muster_document_begin(document, _("Next Mission"));
    copy_declarations(review->force->root, muster_document_root(document));
    drop_dangling_links(review, muster_document_root(document));
    if (!muster_document_commit(document, error))
        return NULL;
    muster_document_clear_history(document);
    return g_steal_pointer(&document);
}
