#include "config.h"

#include "views/repairs/view.h"

#include "common/compat.h"
#include "common/controls.h"
#include "common/discard.h"
#include "common/focus.h"
#include "common/pace.h"
#include "common/signals.h"
#include "common/theme.h"
#include "views/repairs/card.h"
#include "views/repairs/export.h"
#include "views/repairs/totals.h"

#include <glib/gi18n-lib.h>

/* A card is many widgets, so a long list comes in pages, and cards out of sight come a frame later. */
#define PAGE_UNITS 24
#define CARDS_IN_A_FRAME 1
#define MOST_CARDS_REDONE 2
#define LEAST_WIDTH_FOR_SIDE 860

struct _MusterRepairsView {
    AdwBin parent_instance;

    MusterSession *session;
    MusterReview *review;
    GPtrArray *cards, *headings; /* a heading comes before each card, and shows where a section starts */
    int first;                   /* the unit on the first card */
    guint layout_source;

    GtkStack *states;
    GtkWidget *content, *empty, *side, *pager;
    GtkScrolledWindow *scroller;
    GtkBox *column;
    GtkDropDown *order;
    GtkLabel *range;
    AdwBin *beside, *below;
    MusterRepairTotals *totals;
};

G_DEFINE_FINAL_TYPE(MusterRepairsView, muster_repairs_view, ADW_TYPE_BIN)

static void refresh(gpointer widget);

static int count_units(MusterRepairsView *self)
{
    return muster_force_unit_count(self->review->force);
}

static guint count_on_page(MusterRepairsView *self)
{
    return MIN(count_units(self) - self->first, PAGE_UNITS);
}

static void show_card(MusterRepairsView *self, guint position)
{
    const MusterUnit *unit = muster_force_unit(self->review->force, self->first + (int)position);
    gboolean starts_section =
        unit->section != MUSTER_SECTION_LIST &&
        (position == 0 || muster_force_unit(self->review->force, unit->index - 1)->section != unit->section);
    muster_label_show(self->headings->pdata[position],
                      starts_section ? muster_section_label(unit->section) : NULL);
    gtk_widget_set_visible(self->cards->pdata[position], TRUE);
    muster_repair_card_show(self->cards->pdata[position], self->review, unit,
                            gtk_drop_down_get_selected(self->order) == 0);
}

static void add_card(MusterRepairsView *self)
{
    GtkWidget *heading =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "margin-top", self->cards->len > 0 ? 12 : 0,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);
    MusterRepairCard *card = muster_repair_card_new(self->session);
    gtk_widget_add_css_class(heading, "title-3");
    muster_listen(card, "kept-changed", G_CALLBACK(refresh), self);
    gtk_box_append(self->column, heading);
    gtk_box_append(self->column, GTK_WIDGET(card));
    muster_discard_after(self, card);
    g_ptr_array_add(self->headings, heading);
    g_ptr_array_add(self->cards, card);
    gtk_widget_set_visible(GTK_WIDGET(card), FALSE);
}

static gboolean show_next_card(gpointer data, guint round)
{
    MusterRepairsView *self = data;
    guint position = 0;
    if (muster_session_is_working(self->session))
        return TRUE;
    while (position < self->cards->len && gtk_widget_get_visible(self->cards->pdata[position]))
        position++;
    if (position >= count_on_page(self))
        return FALSE;
    if (position == self->cards->len)
        add_card(self);
    show_card(self, position);
    return TRUE;
}

/* New words take long to lay out, so if many cards need them, most are hidden until their turn. */
static void update_cards(MusterRepairsView *self)
{
    int redone = 0;
    for (guint i = 0; i < self->cards->len; i++) {
        MusterRepairCard *card = self->cards->pdata[i];
        const MusterUnit *unit = muster_force_unit(self->review->force, self->first + (int)i);
        if (unit && (muster_repair_card_is_of(card, unit) || redone++ < MOST_CARDS_REDONE)) {
            show_card(self, i);
        } else {
            gtk_widget_set_visible(GTK_WIDGET(card), FALSE);
            gtk_widget_set_visible(self->headings->pdata[i], FALSE);
        }
    }
    muster_pace(self, show_next_card, 0, CARDS_IN_A_FRAME);
}

static void show_page(MusterRepairsView *self)
{
    int count = count_units(self);
    self->first = CLAMP(self->first, 0, MAX(count - 1, 0) / PAGE_UNITS * PAGE_UNITS);
    update_cards(self);

    int last = self->first + (int)count_on_page(self);
    g_autofree char *range = g_strdup_printf(_("Units %'d–%'d of %'d"), self->first + 1, last, count);
    muster_label_show(self->range, range);
    gtk_widget_set_visible(self->pager, count > PAGE_UNITS);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "repairs.previous", self->first > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "repairs.next", last < count);
}

/* A plain list that is as built has no story to tell. */
static gboolean has_news(MusterRepairsView *self)
{
    return muster_force_is_record(self->review->force) || self->review->repairs > 0 ||
           self->review->unscored > 0 || (int)self->review->kept->len < count_units(self);
}

static gboolean review_list(MusterWork *work)
{
    work->data = muster_salvage_review(work);
    return TRUE;
}

static void show_review(MusterWork *work)
{
    MusterRepairsView *self = work->owner;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_clear_pointer(&self->review, muster_review_free);
    self->review = g_steal_pointer(&work->data);
    gtk_stack_set_visible_child(self->states, has_news(self) ? self->content : self->empty);
    muster_repair_totals_show(self->totals, self->review);
    show_page(self);
}

static void start_review(gpointer widget)
{
    muster_salvage_work(MUSTER_REPAIRS_VIEW(widget)->session,
                        (MusterWork){review_list, show_review, .owner = widget,
                                     .free_data = (GDestroyNotify)muster_review_free});
}

static void refresh(gpointer widget)
{
    MusterRepairsView *self = widget;
    muster_pace_stop(self, show_next_card);
    muster_session_when_free(self->session, self, start_review);
}

static void place_totals_cb(gpointer data)
{
    MusterRepairsView *self = data;
    gboolean wide =
        gtk_widget_get_width(GTK_WIDGET(self)) >= LEAST_WIDTH_FOR_SIDE * muster_theme_text_scale();
    self->layout_source = 0;
    if (wide == gtk_widget_get_visible(self->side))
        return;
    g_autoptr(GtkWidget) totals = g_object_ref(GTK_WIDGET(self->totals));
    adw_bin_set_child(wide ? self->below : self->beside, NULL);
    adw_bin_set_child(wide ? self->beside : self->below, totals);
    /* The cards then ask for no width, or the window could not be tiled until the side had gone. */
    gtk_scrolled_window_set_policy(self->scroller, wide ? GTK_POLICY_EXTERNAL : GTK_POLICY_NEVER,
                                   GTK_POLICY_AUTOMATIC);
    gtk_widget_set_visible(self->side, wide);
    gtk_widget_set_visible(GTK_WIDGET(self->below), !wide);
}

static void resized_cb(MusterRepairsView *self)
{
    if (!self->layout_source && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->layout_source = g_idle_add_once(place_totals_cb, self);
}

/* The page of the unit that the player was looking at elsewhere. */
static void map_cb(MusterRepairsView *self)
{
    const MusterUnit *current = muster_session_get_current(self->session);
    self->first = current ? current->index / PAGE_UNITS * PAGE_UNITS : 0;
    resized_cb(self);
}

/* The review does not follow the force while the view is hidden. */
static void unmap_cb(MusterRepairsView *self)
{
    muster_pace_stop(self, show_next_card);
    g_clear_handle_id(&self->layout_source, g_source_remove);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterRepairsView *self = MUSTER_REPAIRS_VIEW(widget);
    muster_session_settle(self->session);
    self->first += g_str_equal(action, "repairs.next") ? PAGE_UNITS : -PAGE_UNITS;
    show_page(self);
    muster_session_select(self->session, &self->first, 1, self->first);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void choose_export(GtkWidget *widget, const char *action, GVariant *suffix)
{
    muster_repairs_export_choose(MUSTER_REPAIRS_VIEW(widget)->session, widget,
                                 g_variant_get_string(suffix, NULL));
}

/* Past the toolbar, whose buttons have mnemonics. */
static gboolean muster_repairs_view_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_REPAIRS_VIEW(widget)->column);
}

static void muster_repairs_view_finalize(GObject *object)
{
    MusterRepairsView *self = MUSTER_REPAIRS_VIEW(object);
    unmap_cb(self);
    g_clear_pointer(&self->review, muster_review_free);
    g_ptr_array_unref(self->cards);
    g_ptr_array_unref(self->headings);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_repairs_view_parent_class)->finalize(object);
}

static void muster_repairs_view_class_init(MusterRepairsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_repairs_view_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_repairs_view_finalize;
    gtk_widget_class_install_action(widget_class, "repairs.export", "s", choose_export);
    gtk_widget_class_install_action(widget_class, "repairs.previous", NULL, turn_page);
    gtk_widget_class_install_action(widget_class, "repairs.next", NULL, turn_page);

    g_type_ensure(MUSTER_TYPE_REPAIR_TOTALS);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/repairs/view.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, states);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, content);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, side);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, pager);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, scroller);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, column);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, order);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, range);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, beside);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, below);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairsView, totals);
}

static void muster_repairs_view_init(MusterRepairsView *self)
{
    self->cards = g_ptr_array_new();
    self->headings = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(map_cb), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(unmap_cb), NULL);
    muster_listen(self->order, "notify::selected", G_CALLBACK(refresh), self);
    muster_listen(gtk_scrolled_window_get_hadjustment(self->scroller), "changed", G_CALLBACK(resized_cb),
                  self);
}

GtkWidget *muster_repairs_view_new(MusterSession *session)
{
    MusterRepairsView *self = g_object_new(MUSTER_TYPE_REPAIRS_VIEW, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_SHOWING, refresh);
    return GTK_WIDGET(self);
}
