#include "config.h"

#include "views/repairs/export.h"

#include "session/files.h"
#include "views/repairs/salvage.h"

#include <glib/gi18n-lib.h>

static gboolean write_text(gpointer text, GFile *file, GError **error)
{
    return muster_report_write(g_strdup(text), file, error);
}

/* Its owner is the file. */
static gboolean word_list(MusterWork *work)
{
    g_autoptr(MusterReview) review = muster_salvage_review(work);
    work->data = muster_review_export(review, muster_report_format_of(work->owner), true);
    return TRUE;
}

static void write_list(MusterWork *work)
{
    muster_session_export(work->session, work->owner,
                          &(MusterExport){write_text, work->data, g_free, _("Exported “%s”"),
                                          _("Could Not Export the Repair List")});
}

void muster_repairs_export(MusterSession *session, GtkWidget *parent, GFile *file)
{
    muster_salvage_work(session, (MusterWork){word_list, write_list, .owner = file});
}

void muster_repairs_export_choose(MusterSession *session, GtkWidget *parent, const char *suffix)
{
    g_autofree char *list = muster_session_dup_name(session);
    g_autofree char *name = g_strdup_printf(_("%s repairs.%s"), list, suffix);
    MusterFileChoice choice = {MUSTER_CHOOSE_SAVE, _("Export Repair List"), _("Repair Lists"), suffix, name};
    muster_session_choose_file(session, parent, choice, muster_repairs_export);
}
