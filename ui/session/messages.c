#include "session/messages.h"

#include "common/compat.h"
#include "common/signals.h"

static void toast_cb(AdwToastOverlay *toasts, AdwToast *toast)
{
    adw_toast_overlay_add_toast(toasts, g_object_ref(toast));
}

static void failed_cb(GtkWidget *window, const char *heading, const GError *error)
{
    muster_alert(window, heading, error->message, NULL, NULL);
}

void muster_session_speak_in(MusterSession *session, GtkWidget *window, AdwToastOverlay *toasts)
{
    muster_listen(session, "toast", G_CALLBACK(toast_cb), toasts);
    muster_listen(session, "failed", G_CALLBACK(failed_cb), window);
}
