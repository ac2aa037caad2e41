#include "widgets/thumbnail.h"

#include "common/compat.h"

#define PORTRAIT_SIZE 144
#define BLANK_ALPHA 0.08F
#define STROKE_ALPHA 0.3F

typedef struct {
    MusterSpritePainter *painter;
    MusterPictureKind kind;
    char *category, *name;
} Request;

struct _MusterThumbnail {
    GtkDrawingArea parent_instance;

    Request *request;
    GCancellable *reading; /* set from the first drawing on */
    gboolean unreadable;
    cairo_surface_t *surface;
};

G_DEFINE_FINAL_TYPE(MusterThumbnail, muster_thumbnail, GTK_TYPE_DRAWING_AREA)

static void request_clear(gpointer data)
{
    Request *request = data;
    muster_sprite_painter_unref(request->painter);
    g_free(request->category);
    g_free(request->name);
}

static void request_unref(gpointer request)
{
    g_atomic_rc_box_release_full(request, request_clear);
}

static void read_picture(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Request *request = data;
    if (g_task_return_error_if_cancelled(task))
        return;
    cairo_surface_t *surface =
        request->kind == MUSTER_PICTURE_CAMO
            ? muster_sprite_painter_camo(request->painter,
                                         &(MusterSpriteCamo){request->category, request->name}, NULL)
            : muster_sprite_painter_portrait(request->painter, request->category, request->name,
                                             PORTRAIT_SIZE, NULL);
    g_task_return_pointer(task, surface, (GDestroyNotify)cairo_surface_destroy);
}

static void picture_read_cb(GObject *source, GAsyncResult *result, gpointer thumbnail)
{
    if (g_task_had_error(G_TASK(result)))
        return;
    MusterThumbnail *self = thumbnail;
    self->surface = g_task_propagate_pointer(G_TASK(result), NULL);
    self->unreadable = !self->surface;
    gtk_widget_queue_draw(thumbnail);
}

static void start_reading(MusterThumbnail *self)
{
    self->reading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->reading, picture_read_cb, self);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->request), request_unref);
    g_task_run_in_thread(task, read_picture);
}

static void draw_blank(MusterThumbnail *self, cairo_t *cr, int width, int height)
{
    GdkRGBA ink = muster_widget_color(GTK_WIDGET(self));
    ink.alpha = BLANK_ALPHA;
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_paint(cr);
    if (self->request && !self->unreadable)
        return;
    ink.alpha = STROKE_ALPHA;
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_move_to(cr, 0, height);
    cairo_line_to(cr, width, 0);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    MusterThumbnail *self = MUSTER_THUMBNAIL(area);
    if (self->request && !self->reading)
        start_reading(self);
    if (self->surface)
        muster_sprite_draw(cr, self->surface, 0, 0, width, height);
    else
        draw_blank(self, cr, width, height);
}

static void forget(MusterThumbnail *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_pointer(&self->request, request_unref);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    self->unreadable = FALSE;
}

static void muster_thumbnail_dispose(GObject *object)
{
    forget(MUSTER_THUMBNAIL(object));
    G_OBJECT_CLASS(muster_thumbnail_parent_class)->dispose(object);
}

static void muster_thumbnail_class_init(MusterThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->dispose = muster_thumbnail_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "thumbnail");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void muster_thumbnail_init(MusterThumbnail *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

void muster_thumbnail_show(MusterThumbnail *self, MusterSpritePainter *painter, MusterPictureKind kind,
                           const char *category, const char *name)
{
    const Request *shown = self->request;
    if (shown && shown->painter == painter && shown->kind == kind &&
        g_strcmp0(shown->category, category) == 0 && g_strcmp0(shown->name, name) == 0)
        return;
    forget(self);
    if (painter && name) {
        self->request = g_atomic_rc_box_new(Request);
        *self->request =
            (Request){muster_sprite_painter_ref(painter), kind, g_strdup(category), g_strdup(name)};
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
