#include "widgets/card-view.h"

#include "common/names.h"
#include "common/theme.h"
#include "paint/card.h"

#include <math.h>

#define LEAST_WIDTH 210
#define NATURAL_WIDTH 455

struct _MusterCardView {
    GtkWidget parent_instance;

    MusterStrikeCard card;
    char *chassis, *model, *role, *crew;
    int skill;
};

G_DEFINE_FINAL_TYPE(MusterCardView, muster_card_view, GTK_TYPE_WIDGET)

static gboolean has_card(MusterCardView *self)
{
    return self->card.figures.type != MUSTER_STRIKE_NO_CARD;
}

static MusterCardFace face_of(MusterCardView *self)
{
    return (MusterCardFace){&self->card, self->chassis, self->model, self->role, self->crew, self->skill};
}

static void forget(MusterCardView *self)
{
    self->card.figures.type = MUSTER_STRIKE_NO_CARD;
    g_clear_pointer(&self->chassis, g_free);
    g_clear_pointer(&self->model, g_free);
    g_clear_pointer(&self->role, g_free);
    g_clear_pointer(&self->crew, g_free);
}

char *muster_card_view_describe(MusterCardView *self)
{
    MusterCardFace face = face_of(self);
    return has_card(self) ? muster_card_describe(&face) : NULL;
}

gboolean muster_card_view_set(MusterCardView *self, const MusterDesign *design, int skill, const char *crew)
{
    forget(self);
    if (design && muster_strike_convert(design, &self->card)) {
        self->chassis = g_strdup(design->chassis);
        self->model = g_strdup(design->model);
        self->role = g_strdup(design->role);
        self->crew = g_strdup(crew);
        self->skill = skill;
    }
    g_autofree char *words = muster_card_view_describe(self);
    muster_name(self, words ? words : "");
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return has_card(self);
}

static GtkSizeRequestMode muster_card_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void muster_card_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL, given = !across && for_size >= 0;
    double divisor = across ? 1 : MUSTER_CARD_ASPECT;
    double widest = NATURAL_WIDTH * muster_theme_text_scale();

    *natural = (int)ceil((given ? MIN(for_size, widest) : widest) / divisor);
    *minimum = given ? *natural : (int)ceil(LEAST_WIDTH / divisor);
}

static void muster_card_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MusterCardView *self = MUSTER_CARD_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    if (!has_card(self))
        return;

    MusterCardFace face = face_of(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    muster_card_paint(cr, layout, &face, muster_theme_palette(), fmin(width, height * MUSTER_CARD_ASPECT));
    cairo_destroy(cr);
}

static void muster_card_view_finalize(GObject *object)
{
    forget(MUSTER_CARD_VIEW(object));
    G_OBJECT_CLASS(muster_card_view_parent_class)->finalize(object);
}

static void muster_card_view_class_init(MusterCardViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_card_view_finalize;
    widget_class->get_request_mode = muster_card_view_get_request_mode;
    widget_class->measure = muster_card_view_measure;
    widget_class->snapshot = muster_card_view_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void muster_card_view_init(MusterCardView *self)
{
    muster_theme_follow(GTK_WIDGET(self));
}
