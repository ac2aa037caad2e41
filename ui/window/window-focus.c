/* The keys that move between the parts of the window. */
#include "window/window-private.h"

#include "common/focus.h"
#include "common/keys.h"

static GtkWidget *view_of(MusterWindow *self)
{
    return adw_view_stack_get_visible_child(self->views);
}

/* A view that is still loading has nothing to take the focus. */
void muster_window_focus_view(MusterWindow *self)
{
    if (!self->views)
        return;
    if (!muster_focus_enter(view_of(self)) && !muster_focus_enter(self->roster))
        muster_focus_enter(self->menu_button);
}

void muster_window_focus_start(MusterWindow *self)
{
    const char *view = adw_view_stack_get_visible_child_name(self->views);
    if (!g_str_equal(view, "force") || !muster_focus_enter(self->roster))
        muster_window_focus_view(self);
}

void muster_window_focus_next_pane(MusterWindow *self, gboolean backwards)
{
    if (!self->views)
        return;
    GtkWidget *panes[] = {GTK_WIDGET(self->roster), view_of(self), self->value};
    int count = G_N_ELEMENTS(panes), step = backwards ? count - 1 : 1;
    int from = backwards ? 0 : count - 1;
    for (int i = 0; i < count; i++)
        if (muster_focus_is_in(panes[i]))
            from = i;
    for (int i = 1; i <= count; i++)
        if (muster_focus_enter(panes[(from + i * step) % count]))
            return;
}

static gboolean go_to_page_cb(GtkWidget *window, GVariant *name, gpointer data)
{
    muster_window_show_page(MUSTER_WINDOW(window), g_variant_get_string(name, NULL));
    muster_window_focus_view(MUSTER_WINDOW(window));
    return TRUE;
}

void muster_window_add_page_keys(MusterWindow *self, const MusterPage *pages)
{
    GtkShortcutController *keys = muster_keys_new(self, GTK_PHASE_BUBBLE);
    for (const MusterPage *page = pages; page->name; page++) {
        g_autofree char *shortcut = muster_page_dup_shortcut(pages, page);
        muster_keys_add_func(keys, shortcut, go_to_page_cb, g_variant_new_string(page->name));
    }
}
