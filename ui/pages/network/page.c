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
#define OFFERS_IN_A_FRAME 4
#define SPRITE_WIDTH 42
#define SPRITE_HEIGHT 36

struct _MusterNetworkPage {
    AdwBin parent_instance;

    GtkWidget *content, *unequipped, *link_button, *unlink_button, *all_button;
    AdwPreferencesGroup *selection, *network, *offers;
    GtkListBox *member_list, *offer_list;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterNetworkPage, muster_network_page, ADW_TYPE_BIN)

static MusterForce *force_of(MusterNetworkPage *self)
{
    return muster_session_get_force(self->session);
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
    adw_action_row_set_title_lines(row, 2);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void add_member(MusterNetworkPage *self, const MusterUnit *unit, gboolean is_current)
{
    g_autofree char *role = muster_force_dup_network_role(force_of(self), unit);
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

static char *describe_room(const MusterForce *force, const MusterUnit *unit)
{
    int hub = muster_unit_network_hub(unit);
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

static void add_offer(MusterNetworkPage *self, const MusterUnit *unit, const MusterLinkOffer *offer)
{
    const MusterUnit *other = muster_force_unit(force_of(self), offer->other);
    g_autofree char *role = muster_force_dup_network_role(force_of(self), other);
    AdwActionRow *row = add_unit_row(self, self->offer_list, other, role);
    const char *label = offer->joiner == unit->index ? _("Join Its Network") : _("Add to Network");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)",
                                     muster_force_unit(force_of(self), offer->joiner)->key,
                                     muster_force_unit(force_of(self), offer->target)->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "network.link");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, row, NULL,
                                   -1);
    adw_action_row_add_suffix(row, button);
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
}

static void add_refusals(MusterNetworkPage *self, const MusterUnit *unit, const GArray *outsiders)
{
    for (guint i = 0; i < MIN(outsiders->len, MAX_REFUSALS); i++) {
        const MusterUnit *other = muster_force_unit(force_of(self), g_array_index(outsiders, int, i));
        g_autofree char *refusal = muster_force_dup_link_refusal(force_of(self), unit, other);
        add_unit_row(self, self->offer_list, other, refusal);
    }
}

static void offer_whole_network(MusterNetworkPage *self, const MusterUnit *unit)
{
    g_autoptr(GArray) units = muster_force_evident_network(force_of(self), unit);
    g_autofree char *label = g_strdup_printf(_("_Link All %u"), units->len);
    gtk_button_set_label(GTK_BUTTON(self->all_button), label);
    /* Two are linked by one offer, and a selection has its own button. */
    gtk_widget_set_visible(self->all_button,
                           units->len > 2 && muster_session_count_selected(self->session) == 1);
}

static void show_offers(MusterNetworkPage *self, const MusterUnit *unit)
{
    g_autoptr(GArray) outsiders = muster_force_network_outsiders(force_of(self), unit);
    g_autoptr(GArray) offers = muster_force_link_offers(force_of(self), unit, MAX_OFFERS);
    gboolean any = offers->len > 0;
    for (guint i = 0; i < offers->len; i++)
        add_offer(self, unit, &g_array_index(offers, MusterLinkOffer, i));
    offer_whole_network(self, unit);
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

static void link_all_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterNetworkPage *self = MUSTER_NETWORK_PAGE(widget);
    g_autoptr(GArray) units =
        muster_force_evident_network(force_of(self), muster_session_get_current(self->session));
    int count = (int)units->len;
    if (count > 0)
        muster_link_units(self->session, g_array_steal(units, NULL), count);
}

/* Not on Unlink, which comes first. */
static gboolean muster_network_page_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_NETWORK_PAGE(widget)->link_button) ||
           muster_focus_enter(MUSTER_NETWORK_PAGE(widget)->all_button) ||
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
    gtk_widget_class_install_action(widget_class, "network.link-all", NULL, link_all_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/network/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, content);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, unequipped);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, unlink_button);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, link_button);
    gtk_widget_class_bind_template_child(widget_class, MusterNetworkPage, all_button);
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
