#include "widgets/sprite-view.h"

#include <math.h>

typedef struct {
    MusterSpritePainter *painter;
    const MusterDesign *design;
    char *category, *file;
    int rotation, scale;
} Subject;

struct _MusterSpriteView {
    GtkWidget parent_instance;

    Subject *subject;
    gboolean requested;
    GdkTexture *texture;
    cairo_surface_t *surface; /* the texture's pixels, which it owns */
};

G_DEFINE_FINAL_TYPE(MusterSpriteView, muster_sprite_view, GTK_TYPE_WIDGET)

static void subject_clear(gpointer data)
{
    Subject *subject = data;
    muster_sprite_painter_unref(subject->painter);
    g_clear_pointer(&subject->design, muster_design_unref);
    g_free(subject->category);
    g_free(subject->file);
}

static void subject_unref(gpointer subject)
{
    g_atomic_rc_box_release_full(subject, subject_clear);
}

static MusterSpriteCamo camo_of(const Subject *subject)
{
    return (MusterSpriteCamo){subject->category, subject->file, subject->rotation, subject->scale};
}

/* Takes SURFACE. */
static void set_surface(MusterSpriteView *self, cairo_surface_t *surface)
{
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    g_clear_object(&self->texture);
    self->surface = surface;
    self->texture = gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                           pixels, stride);
}

static void paint_subject(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Subject *subject = data;
    MusterSpriteCamo camo = camo_of(subject);
    g_task_return_pointer(task, muster_sprite_painter_unit(subject->painter, subject->design, &camo),
                          (GDestroyNotify)cairo_surface_destroy);
}

static void subject_painted_cb(GObject *source, GAsyncResult *result, gpointer view)
{
    g_autoptr(MusterSpriteView) self = view;
    if (g_task_get_task_data(G_TASK(result)) != self->subject)
        return;
    set_surface(self, g_task_propagate_pointer(G_TASK(result), NULL));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Left until the first drawing, so that rows which are never seen read no picture. */
static void request_texture(MusterSpriteView *self)
{
    self->requested = TRUE;
    MusterSpriteCamo camo = camo_of(self->subject);
    cairo_surface_t *ready =
        muster_sprite_painter_peek_unit(self->subject->painter, self->subject->design, &camo);
    if (ready) {
        set_surface(self, ready);
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, subject_painted_cb, g_object_ref(self));
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->subject), subject_unref);
    g_task_run_in_thread(task, paint_subject);
}

/* A texture would be blurred. */
static void append_crisply(GtkSnapshot *snapshot, cairo_surface_t *surface, const graphene_rect_t *box,
                           float scale)
{
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, box);
    cairo_translate(cr, box->origin.x, box->origin.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
}

static void muster_sprite_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MusterSpriteView *self = MUSTER_SPRITE_VIEW(widget);
    if (self->subject && !self->requested)
        request_texture(self);
    if (!self->texture)
        return;

    float room_across = (float)gtk_widget_get_width(widget), room_down = (float)gtk_widget_get_height(widget);
    float scale = MIN(room_across / MUSTER_SPRITE_WIDTH, room_down / MUSTER_SPRITE_HEIGHT);
    gboolean enlarged = scale >= 2;
    if (enlarged)
        scale = floorf(scale);
    float width = MUSTER_SPRITE_WIDTH * scale, height = MUSTER_SPRITE_HEIGHT * scale;
    graphene_rect_t box = GRAPHENE_RECT_INIT(floorf((room_across - width) / 2),
                                             floorf((room_down - height) / 2), width, height);
    if (enlarged)
        append_crisply(snapshot, self->surface, &box, scale);
    else
        gtk_snapshot_append_texture(snapshot, self->texture, &box);
}

static void muster_sprite_view_finalize(GObject *object)
{
    MusterSpriteView *self = MUSTER_SPRITE_VIEW(object);
    g_clear_pointer(&self->subject, subject_unref);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(muster_sprite_view_parent_class)->finalize(object);
}

static void muster_sprite_view_class_init(MusterSpriteViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_sprite_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = muster_sprite_view_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sprite");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void muster_sprite_view_init(MusterSpriteView *self)
{
}

static gboolean wears(const Subject *subject, const MusterCamo *camo)
{
    return g_strcmp0(subject->category, camo->category) == 0 && g_strcmp0(subject->file, camo->file) == 0 &&
           subject->rotation == camo->rotation && subject->scale == camo->scale;
}

void muster_sprite_view_show(MusterSpriteView *self, MusterLibraryHolder *holder, const MusterDesign *design,
                             const MusterCamo *camo)
{
    MusterSpritePainter *painter = muster_library_holder_get_painter(holder);
    const MusterCamo none = {0};
    camo = camo ? camo : &none;
    gboolean same_design = self->subject && self->subject->design == design;
    if (!painter || (same_design && self->subject->painter == painter && wears(self->subject, camo)))
        return;

    /* The old camo stays until the new one is ready, so that trying camos does not flicker. */
    if (!same_design)
        g_clear_object(&self->texture);
    Subject *subject = g_atomic_rc_box_new(Subject);
    *subject = (Subject){
        .painter = muster_sprite_painter_ref(painter),
        .design = design ? muster_design_ref(design) : NULL,
        .category = g_strdup(camo->category),
        .file = g_strdup(camo->file),
        .rotation = camo->rotation,
        .scale = camo->scale,
    };
    g_clear_pointer(&self->subject, subject_unref);
    self->subject = subject;
    self->requested = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
