#include "library-json.h"

#include "members.h"

static const char *const index_state_keys[] = {
    [MUSTER_INDEX_CURRENT] = "current",
    [MUSTER_INDEX_MISSING] = "missing",
    [MUSTER_INDEX_STALE] = "stale",
    [MUSTER_INDEX_DAMAGED] = "damaged",
};

guint library_count_unscored(MusterLibrary *library)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    guint count = 0;
    for (guint i = 0; i < entries->len; i++)
        count += ((const MusterEntry *)entries->pdata[i])->unknown != NULL;
    return count;
}

JsonObject *library_to_json(MusterLibrary *library, MusterEdition edition)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "root", muster_library_root(library));
    json_put_text(object, "version", muster_library_version(library));
    json_put_text(object, "rules", muster_edition_key(edition));
    json_put_number(object, "designs", muster_library_count(library));
    json_put_number(object, "unscored", library_count_unscored(library));
    json_put_text(object, "index", muster_library_index_path(library));
    json_put_text(object, "index_was", index_state_keys[muster_library_index_state(library)]);
    return object;
}
