#include "config.h"

#include "pages/ammunition/page.h"

#include "common/controls.h"
#include "common/focus.h"
#include "pages/ammunition/bin-card.h"
#include "pages/ammunition/bomb-rack.h"
#include "pages/ammunition/presets-popover.h"
#include "pages/common/condition-edit.h"
#include "widgets/wrap-box.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

/* A large craft's bins get their cards a screenful at a time, as the page is scrolled toward them. */
#define CARDS_AT_ONCE 16
#define BAY_SPACING 10

struct _MusterAmmunitionPage {
    AdwBin parent_instance;

    GtkStack *stack;
    AdwStatusPage *status;
    GtkWidget *editor, *heading;
    GtkAdjustment *position;
    GtkBox *list;
    GtkLabel *summary;
    GtkMenuButton *presets;
    MusterBombRack *bombs;

    MusterSession *session;
    GPtrArray *cards; /* kept for the next unit; each follows a label for the bay that it may open */
    guint unit_key;
    guint card_count, card_limit;
};

G_DEFINE_FINAL_TYPE(MusterAmmunitionPage, muster_ammunition_page, ADW_TYPE_BIN)

/* "Nose: LRM Bay, 2 weapons". Caller frees. */
static char *describe_bay(const MusterDesign *design, int bay)
{
    int weapons = 0;
    for (int i = 0; i < design->mount_count; i++)
        weapons += i != bay && design->mounts[i].bay == bay &&
                   muster_equipment(design->mounts[i].equipment)->kind == MUSTER_KIND_WEAPON;
    return g_strdup_printf(ngettext("%s: %s, %d weapon", "%s: %s, %d weapons", weapons),
                           muster_location_label(design, design->mounts[bay].location),
                           muster_equipment_name(design->mounts[bay].equipment), weapons);
}

static GtkLabel *heading_of(GtkWidget *card)
{
    return GTK_LABEL(gtk_widget_get_prev_sibling(card));
}

/* OPENED_BAY is the bay of which this is the first bin, or MUSTER_NO_MOUNT. */
static void show_card(MusterAmmunitionPage *self, const MusterDesign *design, int mount, int opened_bay)
{
    if (self->card_count == self->cards->len) {
        g_ptr_array_add(self->cards, g_object_new(MUSTER_TYPE_BIN_CARD, NULL));
        gtk_box_append(self->list, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                PANGO_ELLIPSIZE_END, "margin-top", BAY_SPACING, "css-classes",
                                                (const char *[]){"heading", NULL}, NULL));
        gtk_box_append(self->list, self->cards->pdata[self->card_count]);
    }
    GtkWidget *card = self->cards->pdata[self->card_count];
    g_autofree char *heading = opened_bay == MUSTER_NO_MOUNT ? NULL : describe_bay(design, opened_bay);
    muster_label_show(heading_of(card), heading);
    muster_bin_card_show(MUSTER_BIN_CARD(card), self->session, mount);
    gtk_widget_set_visible(card, TRUE);
}

/* A design lists the bins of each bay together. */
static void show_cards(MusterAmmunitionPage *self, const MusterDesign *design, MusterEdition edition)
{
    int last_bay = MUSTER_NO_MOUNT;
    self->card_count = 0;
    for (int mount = 0; mount < design->mount_count; mount++) {
        if (!muster_design_is_bin(design, mount) && !muster_round_has_choice(design, mount, edition))
            continue;
        int bay = design->mounts[mount].bay;
        if (self->card_count < self->card_limit)
            show_card(self, design, mount, bay == last_bay ? MUSTER_NO_MOUNT : bay);
        self->card_count++;
        last_bay = bay;
    }
    for (guint i = MIN(self->card_count, self->card_limit); i < self->cards->len; i++) {
        muster_label_show(heading_of(self->cards->pdata[i]), NULL);
        gtk_widget_set_visible(self->cards->pdata[i], FALSE);
    }
}

typedef struct {
    guint all, full, with_room, loaded;
} BinTally;

static BinTally tally_bins(const MusterUnit *unit, MusterEdition edition)
{
    BinTally tally = {0};
    for (int mount = 0; mount < unit->design->mount_count; mount++) {
        if (!muster_design_is_bin(unit->design, mount))
            continue;
        tally.all++;
        if (muster_condition_mount_lost(unit->condition, unit->design, mount,
                                        MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF))
            continue;
        const MusterMountState *bin = &unit->condition->mounts[mount];
        gboolean roomy = bin->shots < muster_bin_capacity(unit->design, mount, bin->equipment, edition);
        tally.loaded += bin->shots > 0 && muster_bin_is_listable(unit->design, mount);
        tally.with_room += roomy;
        tally.full += !roomy;
    }
    return tally;
}

static gboolean has_room(const MusterUnit *unit, MusterEdition edition)
{
    return tally_bins(unit, edition).with_room > 0;
}

static gboolean has_rounds(const MusterUnit *unit, MusterEdition edition)
{
    return tally_bins(unit, edition).loaded > 0;
}

/* Its buttons serve the whole selection, even if the unit shown has no bins. */
static void show_heading(MusterAmmunitionPage *self, BinTally tally)
{
    gboolean any_room = muster_session_any_machine(self->session, has_room);
    gboolean any_rounds = muster_session_any_machine(self->session, has_rounds);
    g_autofree char *summary = g_strdup_printf(ngettext("%u of %u bin full", "%u of %u bins full", tally.all),
                                               tally.full, tally.all);
    muster_label_show(self->summary, tally.all > 0 ? summary : _("This unit has no bins"));
    gtk_widget_set_visible(self->heading, tally.all > 0 || any_room || any_rounds);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "ammunition.reload-all", any_room);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "ammunition.empty-all", any_rounds);
}

static void refresh(gpointer widget)
{
    MusterAmmunitionPage *self = widget;
    const MusterUnit *unit = muster_session_get_machine(self->session);
    if (!unit) {
        muster_session_explain_no_machine(self->session, self->status);
        gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->status));
        return;
    }

    if (unit->key != self->unit_key) {
        self->unit_key = unit->key;
        self->card_limit = CARDS_AT_ONCE;
        self->card_count = 0;
        gtk_adjustment_set_value(self->position, 0);
    }
    MusterEdition edition = muster_force_edition(muster_session_get_force(self->session));
    show_cards(self, unit->design, edition);
    show_heading(self, tally_bins(unit, edition));
    muster_bomb_rack_show(self->bombs, self->session);

    gboolean loadable = self->card_count > 0 || gtk_widget_get_visible(self->heading) ||
                        gtk_widget_get_visible(GTK_WIDGET(self->bombs));
    if (!loadable) {
        adw_status_page_set_icon_name(self->status, "object-select-symbolic");
        adw_status_page_set_title(self->status, _("Nothing to Load"));
        adw_status_page_set_child(self->status, NULL);
        adw_status_page_set_description(self->status,
                                        _("This unit has no ammunition bins and takes no bombs."));
    }
    gtk_stack_set_visible_child(self->stack, loadable ? self->editor : GTK_WIDGET(self->status));
}

static void scrolled_cb(MusterAmmunitionPage *self)
{
    double page = gtk_adjustment_get_page_size(self->position);
    double below = gtk_adjustment_get_upper(self->position) - gtk_adjustment_get_value(self->position) - page;
    if (below > page / 2 || self->card_limit >= self->card_count)
        return;
    self->card_limit += CARDS_AT_ONCE;
    refresh(self);
}

static void reload_all_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_change_selection(MUSTER_AMMUNITION_PAGE(widget)->session, muster_force_reload_all,
                                    _("Reloaded %s"));
}

static void empty_all_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_change_selection(MUSTER_AMMUNITION_PAGE(widget)->session, muster_force_empty_bins,
                                    _("Emptied the bins of %s"));
}

/* Past the heading, whose buttons have mnemonics. */
static gboolean muster_ammunition_page_grab_focus(GtkWidget *widget)
{
    MusterAmmunitionPage *self = MUSTER_AMMUNITION_PAGE(widget);
    return muster_focus_enter(self->bombs) ||
           (self->cards->len > 0 && muster_focus_enter(self->cards->pdata[0]));
}

static void muster_ammunition_page_finalize(GObject *object)
{
    MusterAmmunitionPage *self = MUSTER_AMMUNITION_PAGE(object);
    g_object_unref(self->session);
    g_ptr_array_unref(self->cards);
    G_OBJECT_CLASS(muster_ammunition_page_parent_class)->finalize(object);
}

static void muster_ammunition_page_class_init(MusterAmmunitionPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_ammunition_page_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_ammunition_page_finalize;

    gtk_widget_class_install_action(widget_class, "ammunition.reload-all", NULL, reload_all_action);
    gtk_widget_class_install_action(widget_class, "ammunition.empty-all", NULL, empty_all_action);

    g_type_ensure(MUSTER_TYPE_BOMB_RACK);
    g_type_ensure(MUSTER_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/ammunition/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, stack);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, status);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, editor);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, heading);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, position);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, list);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, presets);
    gtk_widget_class_bind_template_child(widget_class, MusterAmmunitionPage, bombs);
    gtk_widget_class_bind_template_callback(widget_class, scrolled_cb);
}

static void muster_ammunition_page_init(MusterAmmunitionPage *self)
{
    self->cards = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_ammunition_page_new(MusterSession *session)
{
    MusterAmmunitionPage *self = g_object_new(MUSTER_TYPE_AMMUNITION_PAGE, NULL);
    self->session = g_object_ref(session);
    gtk_menu_button_set_popover(self->presets, muster_presets_popover_new(session));
    muster_session_follow(session, GTK_WIDGET(self),
                          MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT | MUSTER_FOLLOW_PREVIEWS, refresh);
    return GTK_WIDGET(self);
}
