#include "session/snapshot.h"

struct MusterSnapshot {
    GBytes *bytes;
    MusterLibrary *library; /* or NULL */
    MusterEdition edition;
};

MusterSnapshot *muster_snapshot_take(MusterSession *session)
{
    const MusterForce *force = muster_session_get_force(session);
    MusterLibrary *library = muster_force_library(force);
    MusterSnapshot *snapshot = g_new(MusterSnapshot, 1);
    *snapshot = (MusterSnapshot){muster_document_dup_bytes(muster_force_document(force)),
                                 library ? muster_library_ref(library) : NULL, muster_force_edition(force)};
    return snapshot;
}

void muster_snapshot_free(MusterSnapshot *snapshot)
{
    g_bytes_unref(snapshot->bytes);
    g_clear_pointer(&snapshot->library, muster_library_unref);
    g_free(snapshot);
}

MusterForce *muster_snapshot_read(const MusterSnapshot *snapshot, const char *name, GError **error)
{
    g_autoptr(MusterDocument) document = muster_document_new(snapshot->bytes, name, error);
    return document ? muster_force_new(document, snapshot->library, snapshot->edition) : NULL;
}
