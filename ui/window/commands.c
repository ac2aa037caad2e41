#include "config.h"

#include "window/commands.h"

#include "common/keys.h"
#include "dialogs/compare/compare.h"
#include "dialogs/event/editor.h"
#include "dialogs/fit/dialog.h"
#include "dialogs/formations/dialog.h"
#include "dialogs/generate/dialog.h"
#include "dialogs/print/dialog.h"
#include "dialogs/print/output.h"
#include "dialogs/wear/dialog.h"
#include "pages/network/actions.h"
#include "panes/roster/merge.h"
#include "views/repairs/best.h"
#include "views/repairs/salvage.h"
#include "views/transport/actions.h"
#include "window/about.h"
#include "window/shortcuts.h"

#include <glib/gi18n-lib.h>

#define WINDOW_PREFIX "win."

const MusterCommand muster_commands[] = {
    {"app.new", N_("_New Force"), MUSTER_MENU_NEW, "<Control>n"},
    {"win.open", N_("_Open…"), MUSTER_MENU_NEW, "<Control>o"},
    {"win.save", N_("_Save"), MUSTER_MENU_SAVE, "<Control>s"},
    {"win.save-as", N_("Save _As…"), MUSTER_MENU_SAVE, "<Control><Shift>s"},
    {"win.print", N_("Prin_t or Save as PDF…"), MUSTER_MENU_EXPORT, "<Control>p", muster_print_dialog_show,
     MUSTER_NEEDS_UNIT},
    {"win.copy-roster", N_("Cop_y Roster as Text"), MUSTER_MENU_EXPORT, "<Control><Shift>c",
     muster_copy_roster, MUSTER_NEEDS_UNIT},

    {"win.generate", N_("_Generate Force…"), MUSTER_MENU_BUILD, "<Control>r", muster_generate_dialog_show,
     MUSTER_NEEDS_FORCE},
    {"win.fit", N_("_Fit to Budget…"), MUSTER_MENU_BUILD, "<Control>b", muster_fit_dialog_show,
     MUSTER_NEEDS_UNIT},
    {"win.merge", N_("Add _Units From File…"), MUSTER_MENU_BUILD, "<Control>i", muster_merge_choose,
     MUSTER_NEEDS_FORCE},
    {"win.assign-seats", N_("Ass_ign Seats"), MUSTER_MENU_BUILD, NULL, muster_assign_seats,
     MUSTER_NEEDS_UNIT},
    {"win.event-rules", N_("_Event Rules…"), MUSTER_MENU_CHECK, "<Control>e", muster_event_editor_show,
     MUSTER_NEEDS_FORCE},
    {"app.check-files", N_("C_heck Many Files…"), MUSTER_MENU_CHECK, "<Control><Shift>o"},
    {"win.compare", N_("Compare _With…"), MUSTER_MENU_CHECK, NULL, muster_compare_choose, MUSTER_NEEDS_FORCE},
    {"win.compare-saved", N_("Compare With Sa_ved"), MUSTER_MENU_CHECK, NULL, muster_compare_with_saved,
     MUSTER_NEEDS_FORCE},
    {"win.best-repairs", N_("Best _Repairs…"), MUSTER_MENU_MATCH, NULL, muster_best_repairs_show,
     MUSTER_NEEDS_UNIT},
    {"win.next-mission", N_("_Next Mission"), MUSTER_MENU_MATCH, NULL, muster_next_mission_open,
     MUSTER_NEEDS_UNIT},

    {"win.undo", N_("_Undo"), MUSTER_MENU_NONE, "<Control>z"},
    {"win.redo", N_("_Redo"), MUSTER_MENU_NONE, "<Control><Shift>z"},
    {"roster.add", N_("_Add Unit"), MUSTER_MENU_NONE, "<Control>f"},
    {"roster.next", N_("Next Unit"), MUSTER_MENU_NONE, "<Alt>Page_Down"},
    {"roster.previous", N_("Previous Unit"), MUSTER_MENU_NONE, "<Alt>Page_Up"},
    {"window.close", N_("_Close Window"), MUSTER_MENU_NONE, "<Control>w"},
    {"app.quit", N_("_Quit"), MUSTER_MENU_NONE, "<Control>q"},

    {"app.preferences", N_("_Preferences"), MUSTER_MENU_APP, "<Control>comma"},
    {"win.shortcuts", N_("_Keyboard Shortcuts"), MUSTER_MENU_APP, "<Control>question", muster_shortcuts_show},
    {"win.about", N_("A_bout Muster"), MUSTER_MENU_APP, NULL, muster_about_show},

    {"roster.select-all", N_("_Select All"), MUSTER_MENU_UNITS, "<Control>a"},
    {"roster.duplicate", N_("_Duplicate"), MUSTER_MENU_UNITS, "<Control>d"},
    {"roster.remove", N_("_Remove"), MUSTER_MENU_UNITS, "Delete"},
    {"roster.repair", N_("Re_pair All Damage"), MUSTER_MENU_CONDITION},
    {"roster.reload", N_("Refill _Ammunition"), MUSTER_MENU_CONDITION},
    {"win.wear", N_("W_ear to a Value…"), MUSTER_MENU_CONDITION, "<Control><Shift>w", muster_wear_dialog_show,
     MUSTER_NEEDS_UNIT},
    {"win.link-network", N_("_Link Network"), MUSTER_MENU_NETWORK, "<Control>k", muster_link_selection,
     MUSTER_NEEDS_UNIT},
    {"win.unlink", N_("Unl_ink"), MUSTER_MENU_NETWORK, "<Control><Shift>k", muster_unlink_selection,
     MUSTER_NEEDS_UNIT},
    {"win.choose-ride", N_("L_oad Into…"), MUSTER_MENU_NETWORK, "<Control>l", muster_choose_ride,
     MUSTER_NEEDS_UNIT},
    {"win.unload", N_("_Unload"), MUSTER_MENU_NETWORK, "<Control><Shift>l", muster_unload_selection,
     MUSTER_NEEDS_UNIT},
    {"roster.move-up", N_("Move _Up"), MUSTER_MENU_ORDER, "<Alt>Up"},
    {"roster.move-down", N_("Move Do_wn"), MUSTER_MENU_ORDER, "<Alt>Down"},
    {"win.formations", N_("_Formations…"), MUSTER_MENU_LANCE, "<Control><Shift>f",
     muster_formations_dialog_show, MUSTER_NEEDS_UNIT},
    {"roster.group", N_("_Group Into a Lance…"), MUSTER_MENU_LANCE, "<Control>g"},
    {"roster.rename", N_("Re_name Lance…"), MUSTER_MENU_LANCE, "F2"},
    {"roster.ungroup", N_("Ungroup _Lance"), MUSTER_MENU_LANCE, "<Control><Shift>g"},
    {NULL},
};

/* These keep both menus within a screen 600 high. */
static const char *const submenu_labels[MUSTER_MENU_LANCE + 1] = {
    [MUSTER_MENU_BUILD] = N_("Bui_ld"),         [MUSTER_MENU_CHECK] = N_("_Check and Compare"),
    [MUSTER_MENU_MATCH] = N_("After a _Match"), [MUSTER_MENU_NETWORK] = N_("Networ_k and Transport"),
    [MUSTER_MENU_ORDER] = N_("_Order"),
};

static GMenuModel *dup_section(MusterMenuSection section)
{
    GMenu *items = g_menu_new();
    for (const MusterCommand *command = muster_commands; command->action; command++) {
        if (command->section != section)
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), command->action);
        if (command->shortcut)
            g_menu_item_set_attribute(item, "accel", "s", command->shortcut);
        g_menu_append_item(items, item);
    }
    return G_MENU_MODEL(items);
}

GMenuModel *muster_commands_dup_menu(MusterMenuSection first, MusterMenuSection last)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) submenus = g_menu_new();
    for (MusterMenuSection section = first; section <= last; section++) {
        g_autoptr(GMenuModel) items = dup_section(section);
        if (!submenu_labels[section]) {
            g_menu_append_section(menu, NULL, items);
            continue;
        }
        if (g_menu_model_get_n_items(G_MENU_MODEL(submenus)) == 0)
            g_menu_append_section(menu, NULL, G_MENU_MODEL(submenus));
        g_menu_append_submenu(submenus, _(submenu_labels[section]), items);
    }
    return G_MENU_MODEL(menu);
}

void muster_commands_add_shortcuts(GtkWidget *widget, gboolean is_roster)
{
    GtkShortcutController *keys = muster_keys_new(widget, GTK_PHASE_BUBBLE);
    for (const MusterCommand *command = muster_commands; command->action; command++)
        if (command->shortcut && (is_roster ? *command->shortcut != '<' : *command->shortcut == '<'))
            muster_keys_add_action(keys, command->shortcut, command->action);
}

static void run_cb(GObject *action, GVariant *parameter, GtkWidget *window)
{
    const MusterCommand *command = g_object_get_data(action, "command");
    MusterSession *session = g_object_get_data(action, "session");
    /* It was enabled for the list as it was before any work that is under way. */
    if (command->needs < MUSTER_NEEDS_UNIT || muster_session_get_current(session))
        command->run(session, window);
}

void muster_commands_add_actions(GtkApplicationWindow *window, MusterSession *session)
{
    for (const MusterCommand *command = muster_commands; command->action; command++) {
        if (!command->run)
            continue;
        g_autoptr(GSimpleAction) action = g_simple_action_new(command->action + strlen(WINDOW_PREFIX), NULL);
        g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
        g_object_set_data(G_OBJECT(action), "session", session);
        g_signal_connect(action, "activate", G_CALLBACK(run_cb), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}

void muster_commands_enable(GActionMap *actions, MusterNeeds met)
{
    for (const MusterCommand *command = muster_commands; command->action; command++) {
        if (!command->run)
            continue;
        GAction *action = g_action_map_lookup_action(actions, command->action + strlen(WINDOW_PREFIX));
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), command->needs <= met);
    }
}
