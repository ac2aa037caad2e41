#include "config.h"

#include "window/shortcuts.h"

#include "common/names.h"
#include "common/pace.h"
#include "common/page-window.h"
#include "window/commands.h"
#include "window/views.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *group; /* NULL to stay in the one before */
    const char *title, *shortcut;
} Line;

/* The keys that a view or dialog binds for itself. */
static const Line local_keys[] = {
    {N_("Damage Diagram"), N_("Next Location"), "Right"},
    {NULL, N_("Previous Location"), "Left"},
    {NULL, N_("Edit the Location"), "Return"},
    {N_("Library"), N_("Search"), "<Control>f"},
    {NULL, N_("Add to Force"), "Return"},
    {NULL, N_("Pick at Random"), "<Control><Shift>r"},
    {N_("Hex Map"), N_("Next Marker"), "space"},
    {NULL, N_("Move the Marker"), "Left Right Up Down"},
    {N_("Generate Force"), N_("Re-roll"), "<Control>r"},
    {N_("Print"), N_("Next Page"), "Page_Down"},
    {NULL, N_("Previous Page"), "Page_Up"},
    {N_("Check Many Files"), N_("Add Files"), "<Control>o"},
    {NULL, N_("Check Again"), "<Control>r"},
};

static GtkWidget *keycap_new(const char *shortcut)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(shortcut, &key, &modifiers);
    g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(label, "keycap");
    return label;
}

/* SHORTCUTS has spaces between alternatives. */
static void add_row(AdwPreferencesGroup *group, const char *title, const char *shortcuts)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-underline", TRUE, "title", title, NULL);
    g_auto(GStrv) alternatives = g_strsplit(shortcuts, " ", -1);
    for (char **shortcut = alternatives; *shortcut; shortcut++)
        adw_action_row_add_suffix(row, keycap_new(*shortcut));
    muster_name_by_content(row);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

static void add_pages(AdwPreferencesGroup *group, const MusterPage *pages)
{
    for (const MusterPage *page = pages; page->name; page++) {
        g_autofree char *shortcut = muster_page_dup_shortcut(pages, page);
        add_row(group, _(page->title), shortcut);
    }
}

static void add_local_keys(AdwPreferencesPage *page)
{
    AdwPreferencesGroup *group = NULL;
    for (const Line *line = local_keys; line < local_keys + G_N_ELEMENTS(local_keys); line++) {
        if (line->group)
            group = add_group(page, _(line->group));
        add_row(group, _(line->title), line->shortcut);
    }
}

static AdwPreferencesGroup *add_commands(AdwPreferencesPage *page, const char *title, gboolean for_units)
{
    AdwPreferencesGroup *group = add_group(page, title);
    for (const MusterCommand *command = muster_commands; command->action; command++)
        if (command->shortcut && (command->section >= MUSTER_MENU_UNITS) == for_units)
            add_row(group, _(command->label), command->shortcut);
    return group;
}

static void add_general_keys(AdwPreferencesPage *page)
{
    AdwPreferencesGroup *group = add_commands(page, _("General"), FALSE);
    add_row(group, _("Main Menu"), "F10");
    add_row(group, _("Next Pane"), "F6");
    add_row(group, _("Previous Pane"), "<Shift>F6");
}

static void add_unit_keys(AdwPreferencesPage *page)
{
    AdwPreferencesGroup *group = add_commands(page, _("Selected Units"), TRUE);
    add_row(group, _("Menu"), "<Shift>F10");
    add_row(group, _("Edit in the Unit’s Page"), "Return");
    add_row(group, _("Back to the Roster"), "Escape");
}

static void add_page_keys(AdwPreferencesPage *page)
{
    add_pages(add_group(page, _("Views")), muster_views);
    add_pages(add_group(page, _("Unit Pages")), muster_unit_pages);
}

static gboolean add_part(gpointer page, guint position)
{
    static void (*const parts[])(AdwPreferencesPage *) = {add_general_keys, add_unit_keys, add_page_keys,
                                                          add_local_keys};
    parts[position](page);
    return position + 1 < G_N_ELEMENTS(parts);
}

void muster_shortcuts_show(MusterSession *session, GtkWidget *window)
{
    GtkWidget *page = adw_preferences_page_new();
    gtk_widget_add_css_class(page, "shortcuts");
    muster_pace(page, add_part, 0, 1);
    muster_page_window_show(window, _("Keyboard Shortcuts"), page);
}
