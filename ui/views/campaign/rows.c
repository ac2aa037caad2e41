#include "config.h"

#include "views/campaign/view-private.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/rows.h"
#include "paint/bars.h"
#include "paint/words.h"

#include <glib/gi18n-lib.h>

static GtkWidget *label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL);
    gtk_widget_add_css_class(label, "numeric");
    gtk_widget_add_css_class(label, style);
    return label;
}

/* A value at the end of a row, over a NOTE that may be NULL. */
static GtkWidget *add_figure(AdwActionRow *row, int value, const char *note)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *figure = value == MUSTER_NO_FIGURE ? g_strdup("—") : g_strdup_printf("%'d", value);
    gtk_box_append(box, label_new(figure, "heading"));
    if (note)
        gtk_box_append(box, label_new(note, "caption"));
    adw_action_row_add_suffix(row, GTK_WIDGET(box));
    return GTK_WIDGET(box);
}

static void make_activatable(AdwActionRow *row, const char *action, int target)
{
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "i", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
}

GtkWidget *muster_campaign_row_new(const MusterCampaignSummary *summary)
{
    g_autofree char *subtitle =
        g_strdup_printf(ngettext("%'d match · %'d BV", "%'d matches · %'d BV", summary->matches),
                        summary->matches, summary->bv);
    AdwActionRow *row = muster_text_row_new(summary->name, subtitle);
    adw_action_row_set_title_lines(row, 1);
    return GTK_WIDGET(row);
}

static GtkWidget *stage_menu_new(const MusterStage *stage, gboolean is_latest)
{
    g_autoptr(GMenu) menu = g_menu_new();
    muster_menu_append(menu, _("Export Force…"), "campaign.export-force", g_variant_new_int32(stage->number));
    if (stage->kind == MUSTER_STAGE_RESULT) {
        muster_menu_append(menu, _("Open Match Result"), "campaign.open-result",
                           g_variant_new_int32(stage->number));
        muster_menu_append(menu, _("Export Match Result…"), "campaign.export-result",
                           g_variant_new_int32(stage->number));
    }
    if (is_latest && stage->number > 1)
        muster_menu_append(menu, _("Remove Entry…"), "campaign.drop", g_variant_new_int32(stage->number));

    g_autofree char *name = g_strdup_printf(_("More for %s"), stage->title);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu, "valign",
                     GTK_ALIGN_CENTER, "tooltip-text", name, "has-frame", FALSE, NULL);
    muster_name(button, name);
    return button;
}

GtkWidget *muster_stage_row_new(const MusterStage *stage, const MusterStage *previous, gboolean is_latest)
{
    static const char *const icons[MUSTER_STAGE_KIND_COUNT] = {
        "media-playback-start-symbolic", "applications-engineering-symbolic", "security-high-symbolic"};
    g_autofree char *entry = g_strdup_printf(_("Entry %d"), stage->number);
    g_autofree char *date = muster_stage_dup_date(stage), *summary = muster_stage_dup_summary(stage);
    g_autofree char *scoring = muster_stage_dup_scoring(stage), *today = muster_stage_dup_today(stage);
    g_autofree char *subtitle =
        g_strconcat(entry, " · ", date, " · ", summary, today ? "\n" : NULL, today, NULL);
    AdwActionRow *row = muster_text_row_new(stage->title, subtitle);
    adw_action_row_add_prefix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", icons[stage->kind],
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

    /* A change of rules is no change in the force. */
    bool comparable = previous && previous->bv == previous->bv_today && stage->bv == stage->bv_today;
    g_autofree char *change =
        comparable && stage->bv != previous->bv ? muster_signed_text(stage->bv - previous->bv) : NULL;
    gtk_widget_set_tooltip_text(add_figure(row, stage->bv, change), scoring);
    GtkWidget *open = g_object_new(GTK_TYPE_BUTTON, "label", _("Open"), "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", _("Open This Force in the Editor"), "margin-start", 6,
                                   "action-target", g_variant_new_int32(stage->number), "action-name",
                                   "campaign.open", "can-focus", FALSE, NULL);
    adw_action_row_set_activatable_widget(row, open);
    adw_action_row_add_suffix(row, open);
    adw_action_row_add_suffix(row, stage_menu_new(stage, is_latest));
    return GTK_WIDGET(row);
}

/* "Command One · TEXT", or TEXT alone for a nameless crew. */
static char *dup_with_crew(const MusterAppearance *appearance, const char *text)
{
    return g_strconcat(appearance->crew, *appearance->crew ? " · " : "", text, NULL);
}

GtkWidget *muster_career_row_new(const MusterCareer *career, guint position)
{
    g_autofree char *summary = muster_career_dup_summary(career);
    g_autofree char *subtitle = dup_with_crew(career->latest, summary);
    AdwActionRow *row = muster_text_row_new(career->latest->name, subtitle);
    if (career->serving)
        add_figure(row, career->latest->bv, NULL);
    else
        adw_action_row_add_suffix(row, label_new(muster_fate_label(career->latest->fate), "error"));
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    make_activatable(row, "campaign.history", (int)position);
    return GTK_WIDGET(row);
}

GtkWidget *muster_career_page_new(const MusterCareer *career)
{
    g_autofree char *totals = muster_career_dup_summary(career);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", totals, NULL);
    for (guint i = career->appearances->len; i-- > 0;) {
        const MusterAppearance *appearance = career->appearances->pdata[i];
        g_autofree char *summary = muster_appearance_dup_summary(appearance);
        g_autofree char *subtitle = dup_with_crew(appearance, summary);
        AdwActionRow *row = muster_text_row_new(appearance->stage->title, subtitle);
        add_figure(row, appearance->bv,
                   g_str_equal(appearance->name, career->latest->name) ? NULL : appearance->name);
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    GtkWidget *page = adw_preferences_page_new();
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    return page;
}

GtkWidget *muster_more_row_new(guint hidden, const char *action)
{
    g_autofree char *subtitle =
        g_strdup_printf(ngettext("%'u is not shown", "%'u are not shown", hidden), hidden);
    AdwActionRow *row = muster_text_row_new(_("Show More"), subtitle);
    make_activatable(row, action, 0);
    return GTK_WIDGET(row);
}
