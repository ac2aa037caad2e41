#include "config.h"

#include "pages/network/page.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/pace.h"
#include "common/rows.h"
#include "pages/network/actions.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>
#include <muster/network.h>

/* A list of thousands would help nobody, so it offers the nearest in the roster. */
#define MAX_OFFERS 24
#define MAX_REFUSALS 6
#define OFFERS_IN_A_FRAME 8
#define SPRITE_WIDTH 42
#define SPRITE_HEIGHT 36

struct _MusterNetworkPage {
    AdwBin parent_instance;

    GtkWidget *content, *unequipped, *link_button, *unlink_button;
    AdwPreferencesGroup *selection, *network, *offers;
    GtkListBox *member_list, *offer_list;

    MusterSession *session;
};

enum {
    PROP_SESSION = 1
};

G_DEFINE_FINAL_TYPE(MusterNetworkPage, muster_network_page, ADW_TYPE_BIN)

static MusterForce *force_of(MusterNetworkPage *self)
{
    return muster_session_get_force(self->session);
}

static char *describe_role(const MusterForce *force, const MusterUnit *unit)
{
    const MusterLink *link = &unit->link;
    const MusterUnit *master = muster_force_unit(force, link->master);
    if (!link->works)
        return g_strdup(_("Its set is damaged, or it is off the map"));
    if (link->kind != MUSTER_NETWORK_C3)
        return g_strdup(link->members > 0 ? _("Member") : _("Not linked"));
    if (link->company_commander)
        return g_strdup(_("Company commander"));
    if (master)
        return g_strdup_printf(link->masters > 0 ? _("Lance master under %s") : _("Slave of %s"),
                               master->name);
    return g_strdup(link->masters > 0 ? _("Master") : _("Slave with no master"));
}

/* The crew's name tells apart units of one design. */
static AdwActionRow *add_unit_row(MusterNetworkPage *self, GtkListBox *list, const MusterUnit *unit,
                                  const char *subtitle)
{
    const char *crew = unit->crew.seat_count > 0 ? unit->crew.seats[0].texts[MUSTER_SEAT_NAME] : "";
    g_autofree char *title = *crew ? g_strdup_printf("%s · %s", unit->name, crew) : g_strdup(unit->name);
    AdwActionRow *row = muster_text_row_new(title, subtitle);
    MusterSpriteView *sprite =
        g_object_new(MUSTER_TYPE_SPRITE_VIEW, "width-request", SPRITE_WIDTH, "height-request", SPRITE_HEIGHT,
                     "valign", GTK_ALIGN_CENTER, NULL);
    muster_sprite_view_show(sprite, muster_session_get_holder(self->session), unit->design,
                            muster_unit_camo(unit));
    adw_action_row_add_prefix(row, GTK_WIDGET(sprite));
    adw_action_row_set_title_lines(row, 1);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void add_member(MusterNetworkPage *self, const MusterUnit *unit, gboolean is_current)
{
    g_autofree char *role = describe_role(force_of(self), unit);
    AdwActionRow *row = add_unit_row(self, self->member_list, unit, role);
    muster_widget_set_css_class(row, "current-member", is_current);
    if (!unit->link.works)
        adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("dialog-warning-symbolic"));
    for (int i = 0; i < unit->value.bonus_count; i++) {
        if (unit->value.bonuses[i].kind != MUSTER_BONUS_NETWORK)
            continue;
        g_autofree char *bonus = g_strdup_printf(_("+%'d BV"), unit->value.bonuses[i].bv);
        GtkWidget *label = gtk_label_new(bonus);
        gtk_widget_add_css_class(label, "numeric");
        adw_action_row_add_suffix(row, label);
    }
}

/* The unit that a newcomer to UNIT's network would link to, or MUSTER_NO_UNIT. */
static int find_hub(const MusterUnit *unit)
{
    gboolean is_slave = unit->link.kind == MUSTER_NETWORK_C3 && unit->link.masters == 0;
    return is_slave ? unit->link.master : unit->index;
}

static char *describe_room(const MusterForce *force, const MusterUnit *unit)
{
    int hub = find_hub(unit);
    int room = muster_force_free_links(force, hub), members = unit->link.members;
    g_autofree char *size = members > 0 ? g_strdup_printf(ngettext("%d unit", "%d units", members), members)
                                        : g_strdup(_("Not in a network"));
    if (hub == MUSTER_NO_UNIT || !unit->link.works)
        return g_steal_pointer(&size);
    if (room == 0)
        return g_strdup_printf(_("%s · no free link"), size);
    return g_strdup_printf(ngettext("%s · %d free link", "%s · %d free links", room), size, room);
}

static void show_network(MusterNetworkPage *self, const MusterUnit *unit)
{
    const MusterForce *force = force_of(self);
    g_autoptr(GArray) members = muster_force_network_members(force, unit->index);
    g_autofree char *title = g_strdup_printf(unit->link.boosted ? _("Boosted %s Network") : _("%s Network"),
                                             muster_network_label(unit->link.kind));
    g_autofree char *room = describe_room(force, unit);
    adw_preferences_group_set_title(self->network, title);
    adw_preferences_group_set_description(self->network, room);
    gtk_widget_set_visible(self->unlink_button,
                           members->len > 0 && muster_session_count_selected(self->session) == 1);
    if (members->len == 0)
        add_member(self, unit, FALSE);
    for (guint i = 0; i < members->len; i++) {
        int index = g_array_index(members, int, i);
        add_member(self, muster_force_unit(force, index), index == unit->index);
    }
}

static void add_offer(MusterNetworkPage *self, const MusterUnit *other, const MusterUnit *joiner,
                      const MusterUnit *target, const char *label)
{
    g_autofree char *role = describe_role(force_of(self), other);
    AdwActionRow *row = add_unit_row(self, self->offer_list, other, role);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)", joiner->key, target->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "network.link");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, row, NULL,
                                   -1);
    adw_action_row_add_suffix(row, button);
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
}

/* The units outside UNIT's network that have C3 equipment, nearest first. Caller unrefs. */
static GPtrArray *list_outsiders(const MusterForce *force, const MusterUnit *unit)
{
    GPtrArray *outsiders = g_ptr_array_new();
    for (int step = 2; step < 2 * muster_force_unit_count(force); step++) {
        const MusterUnit *other = muster_force_unit(force, unit->index + (step % 2 ? step / 2 : -step / 2));
        if (other && other->link.kind != MUSTER_NETWORK_NONE &&
            (unit->link.members == 0 || other->link.network != unit->link.network))
            g_ptr_array_add(outsiders, (gpointer)other);
    }
    return outsiders;
}

/* Whether it can be added without cutting a link that it has. */
static gboolean is_free(const MusterUnit *unit)
{
    return unit->link.kind == MUSTER_NETWORK_C3 ? unit->link.master == MUSTER_NO_UNIT
                                                : unit->link.members == 0;
}

static int add_offers(MusterNetworkPage *self, const MusterUnit *unit, const GPtrArray *outsiders)
{
    const MusterUnit *hub = muster_force_unit(force_of(self), find_hub(unit));
    int offers = 0;
    for (guint i = 0; i < outsiders->len && offers < MAX_OFFERS; i++) {
        const MusterUnit *other = outsiders->pdata[i];
        gboolean can_add =
            hub && is_free(other) && muster_force_can_link(force_of(self), other->index, hub->index, NULL);
        /* Between lone peers the two come to the same thing. */
        gboolean can_join = (!can_add || unit->link.kind == MUSTER_NETWORK_C3) &&
                            muster_force_can_link(force_of(self), unit->index, other->index, NULL);
        if (can_join)
            add_offer(self, other, unit, other, _("Join Its Network"));
        if (can_add)
            add_offer(self, other, other, hub, _("Add to Network"));
        offers += can_join + can_add;
    }
    return offers;
}

static void add_refusals(MusterNetworkPage *self, const MusterUnit *unit, const GPtrArray *outsiders)
{
    for (guint i = 0; i < MIN(outsiders->len, MAX_REFUSALS); i++) {
        const MusterUnit *other = outsiders->pdata[i];
        gboolean leads = unit->link.masters > other->link.masters;
        g_autoptr(GError) error = NULL;
        muster_force_can_link(force_of(self), (leads ? other : unit)->index, (leads ? unit : other)->index,
                              &error);
        add_unit_row(self, self->offer_list, other, error ? error->message : _("It is in another network"));
    }
}

static void show_offers(MusterNetworkPage *self, const MusterUnit *unit)
{
    g_autoptr(GPtrArray) outsiders = list_outsiders(force_of(self), unit);
    gboolean any = add_offers(self, unit, outsiders) > 0;
    if (!any)
        add_refusals(self, unit, outsiders);
    muster_pace_rows(self->offer_list, OFFERS_IN_A_FRAME);
    const char *hint = outsiders->len == 0 ? _("No other unit in this force has C3 equipment") : NULL;
    adw_preferences_group_set_title(self->offers, any ? _("Can Be Linked") : _("Nothing Can Be Linked"));
    adw_preferences_group_set_description(self->offers, hint);
    gtk_widget_set_visible(GTK_WIDGET(self->offers), outsiders->len > 0 || unit->link.members == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->offer_list), outsiders->len > 0);
}

/* The current unit, or else the first selected one that has C3 equipment. NULL if none has. */
static const MusterUnit *find_subject(MusterNetworkPage *self, int *equipped)
{
    const MusterUnit *current = muster_session_get_current(self->session), *subject = NULL;
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(self->session, &count);
    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force_of(self), units[i]);
        if (unit->link.kind == MUSTER_NETWORK_NONE)
            continue;
        ++*equipped;
        if (!subject || unit == current)
            subject = unit;
    }
    return subject;
}

static void explain_no_network(MusterNetworkPage *self)
{
    const MusterUnit *unit = muster_session_get_current(self->session);
    gboolean unknown = unit && !unit->design && !unit->is_person;
    AdwStatusPage *page = ADW_STATUS_PAGE(self->unequipped);
    adw_status_page_set_title(page, unknown ? _("Design Not Available") : _("No C3 Equipment"));
    adw_status_page_set_description(
        page, unknown ? _("Its links stay as the file has them")
                      : _("Only units built with C3, C3i, naval C3 or Nova can be linked"));
}

static void refresh(gpointer widget)
{
    MusterNetworkPage *self = widget;
    int equipped = 0;
    const MusterUnit *unit = find_subject(self, &equipped);
    muster_list_box_clear(self->member_list);
    muster_list_box_clear(self->offer_list);
    gtk_widget_set_visible(self->content, unit != NULL);
    gtk_widget_set_visible(self->unequipped, unit == NULL);
    if (!unit) {
        explain_no_network(self);
        return;
    }
    g_autofree char *selected =
        g_strdup_printf(ngettext("%'d has C3 equipment", "%'d have C3 equipment", equipped), equipped);
    adw_preferences_group_set_description(self->selection, selected);
    gtk_widget_set_visible(GTK_WIDGET(self->selection), muster_session_count_selected(self->session) > 1);
    muster_widget_set_css_class(self->link_button, "suggested-action", unit->link.members < equipped);
    show_network(self, unit);
    show_offers(self, unit);
}

static void link_cb(GtkWidget *widget, const char *action, GVariant *keys)
{
    MusterNetworkPage *self = MUSTER_NETWORK_PAGE(widget);
    guint joiner_key = 0, target_key = 0;
    g_variant_get(keys, "(uu)", &joiner_key, &target_key);
    const MusterUnit *joiner = muster_force_find_key(force_of(self), joiner_key),
                     *target = muster_force_find_key(force_of(self), target_key);
    if (joiner && target)
        muster_link_pair(self->session, joiner->index, target->index);
}

/* Not on Unlink, which comes first. */
static gboolean muster_network_page_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_NETWORK_PAGE(widget)->link_button) ||
           muster_focus_enter(MUSTER_NETWORK_PAGE(widget)->offer_list);
}

static void muster_network_page_finalize(GObject *object)
{
    g_object_unref(MUSTER_NETWORK_PAGE(object)->session);
    G_OBJECT_CLASS(muster_network_page_parent_class)->finalize(object);
}

static void muster_network_page_class_init(MusterNetworkPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_network_page_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_network_page_finalize;

    gtk_widget_class_install_action(widget_class, "network.link", "(uu)", link_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/network/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, content);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, unequipped);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, unlink_button);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, link_button);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, selection);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, network);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, offers);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, member_list);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, offer_list);
}

static void muster_network_page_init(MusterNetworkPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_focus_step_with_arrows(self->offer_list);
}

GtkWidget *muster_network_page_new(MusterSession *session)
{
    MusterNetworkPage *self = g_object_new(MUSTER_TYPE_NETWORK_PAGE, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, refresh);
    return GTK_WIDGET(self);
}
