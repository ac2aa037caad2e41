#include "config.h"

#include "views/library/detail.h"

#include "common/controls.h"
#include "common/pace.h"
#include "common/signals.h"
#include "views/library/facts.h"
#include "views/library/fielders.h"
#include "views/library/tag-editor.h"
#include "widgets/card-view.h"
#include "widgets/diagram.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

/* Long enough that typing and holding an arrow key are not slowed by designs that only flash past. */
#define SETTLE_MS 60

struct _MusterDetail {
    GtkBox parent_instance;

    GtkWidget *content, *empty, *sprite, *loadout_section, *armour_section, *cost_section, *card_section;
    GtkLabel *name, *summary, *unscored, *words;
    GtkToggleButton *compare;
    AdwBin *tags, *fielders;
    MusterCardView *card;
    MusterLedger *figures, *loadout, *cost;
    MusterDiagram *diagram;

    MusterBrowser *browser;
    guint settling;
    gboolean awaits_design, showing;
};

G_DEFINE_FINAL_TYPE(MusterDetail, muster_detail, GTK_TYPE_BOX)

static void show_figures(MusterDetail *self, const MusterEntry *entry)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    g_autoptr(GString) words = g_string_new(NULL);
    muster_ledger_begin(self->figures);
    for (const MusterFact *fact = muster_facts; fact->key; fact++) {
        const MusterField *field = muster_field_find(fact->key, NULL);
        g_autofree char *text = muster_facts_dup_text(filter, fact->key, entry);
        if (fact->place == MUSTER_FACT_IN_SUMMARY || !muster_facts_has(filter, field, entry))
            continue;
        if (fact->place == MUSTER_FACT_IN_BACKGROUND) {
            g_autofree char *line =
                g_markup_printf_escaped("<span alpha='60%%'>%s</span>  %s", muster_field_label(field), text);
            g_string_append_printf(words, "%s%s", words->len ? "\n" : "", line);
        } else {
            muster_ledger_add(self->figures, fact == muster_facts ? MUSTER_ENTRY_TOTAL : MUSTER_ENTRY_PLAIN,
                              muster_field_label(field), "%s", text);
        }
    }
    muster_ledger_end(self->figures);
    gtk_label_set_markup(self->words, words->str);
}

static void add_cost_line(const MusterCostLine *line, void *ledger)
{
    g_autofree char *words = muster_cost_line_dup_words(line), *figure = muster_cost_line_dup_figure(line);
    muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, words, "%s", figure);
}

static void show_cost(MusterDetail *self, const MusterDesign *design)
{
    gtk_widget_set_visible(self->cost_section, !design->unknown);
    gtk_widget_set_opacity(self->cost_section, 1);
    if (design->unknown)
        return;
    muster_ledger_begin(self->cost);
    MusterCost cost = muster_cost_explain(design, NULL, add_cost_line, self->cost);
    muster_ledger_add(self->cost, MUSTER_ENTRY_TOTAL, _("C-bills"), "%'.0f", (double)cost.loaded);
    muster_ledger_add(self->cost, MUSTER_ENTRY_PLAIN, _("Without ammunition"), "%'.0f", (double)cost.dry);
    muster_ledger_end(self->cost);
}

static void show_card(MusterDetail *self, const MusterDesign *design)
{
    MusterSkills skills = muster_session_get_default_skills(muster_browser_get_session(self->browser));
    int skill = muster_strike_skill(design, skills.gunnery, skills.piloting);
    gtk_widget_set_visible(self->card_section, muster_card_view_set(self->card, design, skill, NULL));
    gtk_widget_set_opacity(self->card_section, 1);
}

static void show_loadout(MusterDetail *self, const MusterDesign *design)
{
    muster_facts_write_loadout(self->loadout, design, design->shape != MUSTER_SHAPE_INFANTRY);
    muster_diagram_show(self->diagram, design, NULL, MUSTER_NO_REGION);
    gtk_widget_set_opacity(self->loadout_section, 1);
    gtk_widget_set_opacity(self->armour_section, 1);
}

/* They still show the design before. Each keeps its room, so that the pane stays where it was scrolled to. */
static void blank_parts(MusterDetail *self)
{
    GtkWidget *parts[] = {self->loadout_section, self->armour_section, self->card_section,
                          self->cost_section};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_opacity(parts[i], 0);
}

/* A frame each, since a large craft has scores of lines. */
static gboolean show_part(gpointer data, guint position)
{
    static void (*const parts[])(MusterDetail *, const MusterDesign *) = {show_loadout, show_card, show_cost};
    MusterDetail *self = data;
    const MusterEntry *entry = self->settling ? NULL : muster_browser_get_selected(self->browser);
    const MusterDesign *design = entry ? muster_browser_peek_design(self->browser, entry) : NULL;
    if (design)
        parts[position](self, design);
    return design && position + 1 < G_N_ELEMENTS(parts);
}

static void show_compared(MusterDetail *self)
{
    self->showing = TRUE;
    gtk_toggle_button_set_active(self->compare,
                                 g_ptr_array_find((GPtrArray *)muster_browser_get_compared(self->browser),
                                                  muster_browser_get_selected(self->browser), NULL));
    self->showing = FALSE;
}

static void refresh(gpointer data)
{
    MusterDetail *self = data;
    const MusterEntry *entry = muster_browser_get_selected(self->browser);
    g_clear_handle_id(&self->settling, g_source_remove);
    gtk_widget_set_visible(self->content, entry != NULL);
    gtk_widget_set_visible(self->empty, entry == NULL);
    const MusterDesign *design = entry ? muster_browser_peek_design(self->browser, entry) : NULL;
    self->awaits_design = entry && !design;
    if (!entry)
        return;

    g_autofree char *name = muster_facts_dup_name(entry);
    g_autofree char *summary = muster_facts_dup_summary(entry);
    g_autofree char *reason = entry->unknown ? muster_design_dup_unscored_reason(entry->unknown) : NULL;
    muster_label_show(self->name, name);
    muster_label_show(self->summary, summary);
    muster_label_show(self->unscored, reason);
    muster_facts_show_sprite(self->browser, self->sprite, entry);
    muster_tag_editor_refresh(MUSTER_TAG_EDITOR(adw_bin_get_child(self->tags)));
    muster_fielders_refresh(MUSTER_FIELDERS(adw_bin_get_child(self->fielders)));
    show_compared(self);
    show_figures(self, entry);
    if (!design)
        blank_parts(self);
    muster_pace(self, show_part, 0, 1);
}

static void queue_refresh(MusterDetail *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->settling = g_timeout_add_once(SETTLE_MS, refresh, self);
}

static void design_loaded_cb(MusterDetail *self)
{
    if (self->awaits_design && !self->settling)
        refresh(self);
}

static void compare_toggled_cb(MusterDetail *self)
{
    const MusterEntry *entry = muster_browser_get_selected(self->browser);
    if (entry && !self->showing)
        muster_browser_set_compared(self->browser, entry, gtk_toggle_button_get_active(self->compare));
}

static void muster_detail_map(GtkWidget *widget)
{
    refresh(widget);
    GTK_WIDGET_CLASS(muster_detail_parent_class)->map(widget);
}

static void muster_detail_unmap(GtkWidget *widget)
{
    MusterDetail *self = MUSTER_DETAIL(widget);
    g_clear_handle_id(&self->settling, g_source_remove);
    self->awaits_design = FALSE;
    GTK_WIDGET_CLASS(muster_detail_parent_class)->unmap(widget);
}

static void muster_detail_finalize(GObject *object)
{
    g_object_unref(MUSTER_DETAIL(object)->browser);
    G_OBJECT_CLASS(muster_detail_parent_class)->finalize(object);
}

static void muster_detail_class_init(MusterDetailClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_detail_finalize;
    widget_class->map = muster_detail_map;
    widget_class->unmap = muster_detail_unmap;
    g_type_ensure(MUSTER_TYPE_CARD_VIEW);
    g_type_ensure(MUSTER_TYPE_DIAGRAM);
    g_type_ensure(MUSTER_TYPE_LEDGER);
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/library/detail.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, content);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, loadout_section);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, armour_section);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, cost_section);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, name);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, unscored);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, words);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, compare);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, tags);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, figures);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, loadout);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, cost);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, diagram);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, card);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, card_section);
    gtk_widget_class_bind_template_child(widget_class, MusterDetail, fielders);
    gtk_widget_class_bind_template_callback(widget_class, compare_toggled_cb);
}

static void muster_detail_init(MusterDetail *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_detail_new(MusterBrowser *browser)
{
    MusterDetail *self = g_object_new(MUSTER_TYPE_DETAIL, NULL);
    self->browser = g_object_ref(browser);
    adw_bin_set_child(self->tags, muster_tag_editor_new(browser));
    adw_bin_set_child(self->fielders, muster_fielders_new(browser));
    muster_listen(browser, "results-changed", G_CALLBACK(queue_refresh), self);
    muster_listen(browser, "selection-changed", G_CALLBACK(queue_refresh), self);
    muster_listen(browser, "compared-changed", G_CALLBACK(show_compared), self);
    muster_listen(browser, "design-loaded", G_CALLBACK(design_loaded_cb), self);
    return GTK_WIDGET(self);
}
