#include "config.h"

#include "pages/camo/page.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/signals.h"
#include "session/work.h"
#include "widgets/picture-choices.h"
#include "widgets/picture-picker.h"
#include "widgets/scale-row.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>

#define HALF_TURN 180
#define LEAST_SCALE 3
#define MOST_SCALE 20
#define PERCENT_PER_TENTH 10
/* A window of this size has room for the preview at three times, and not twice, the sprite's size. */
#define ROOMY_WIDTH 1200
#define ROOMY_HEIGHT 720

struct _MusterCamoPage {
    GtkBox parent_instance;

    MusterSpriteView *preview;
    GtkLabel *title, *status;
    MusterScaleRow *rotation, *scale;
    GtkWidget *give_button, *take_button, *everyone_button;
    MusterPicturePicker *picker;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterCamoPage, muster_camo_page, GTK_TYPE_BOX)

static MusterForce *force_of(MusterCamoPage *self)
{
    return muster_session_get_force(self->session);
}

static gboolean is_colour(const char *category)
{
    return g_strcmp0(category, MUSTER_CATEGORY_COLOUR) == 0;
}

static gboolean is_pattern(const MusterCamo *camo)
{
    return camo->file && !is_colour(camo->category);
}

static gboolean is_installed(MusterCamoPage *self, const MusterCamo *camo)
{
    MusterLibrary *library = muster_session_get_library(self->session);
    if (is_colour(camo->category))
        return muster_colour_find(camo->file) != NULL;
    g_autoptr(GFile) file = library ? muster_pictures_find(muster_library_pictures(library),
                                                           MUSTER_PICTURE_CAMO, camo->category, camo->file)
                                    : NULL;
    return file || !library;
}

/* The lance whose camo the unit wears, or NULL. */
static const MusterLance *find_lender(const MusterUnit *unit)
{
    const MusterLance *lance = unit->lance;
    while (lance && &lance->camo != muster_unit_camo(unit))
        lance = lance->parent;
    return lance;
}

typedef struct {
    gboolean picture, rotation, scale;
} Differences;

static Differences compare_selection(MusterCamoPage *self, const MusterCamo *camo)
{
    Differences differences = {0};
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(self->session, &count);
    for (int i = 0; i < count; i++) {
        const MusterCamo *other = muster_unit_camo(muster_force_unit(force_of(self), units[i]));
        differences.picture |=
            g_strcmp0(other->file, camo->file) != 0 || g_strcmp0(other->category, camo->category) != 0;
        differences.rotation |= is_pattern(other) && other->rotation != camo->rotation;
        differences.scale |= is_pattern(other) && other->scale != camo->scale;
    }
    return differences;
}

static char *describe_source(const MusterUnit *unit, gboolean missing, gboolean mixed)
{
    const MusterCamo *camo = muster_unit_camo(unit);
    const MusterLance *lender = find_lender(unit);
    if (missing)
        return g_strdup_printf(_("This install lacks %s%s"),
                               g_str_has_suffix(camo->category, "/") ? camo->category : "", camo->file);
    if (mixed)
        return g_strdup(_("Mixed: the selected units differ"));
    if (lender)
        return g_strdup_printf(_("Inherited from %s"), lender->name);
    if (!camo->file)
        return g_strdup(_("MegaMek uses the player’s camo"));
    if (is_colour(camo->category))
        return g_strdup(_("Plain colour"));
    return g_strndup(camo->category, strlen(camo->category) - g_str_has_suffix(camo->category, "/"));
}

static void show_look(MusterCamoPage *self, const MusterCamo *camo, Differences mixed)
{
    g_autofree char *degrees = g_strdup_printf(_("%d°"), camo->rotation);
    g_autofree char *percent = g_strdup_printf(_("%d%%"), camo->scale * PERCENT_PER_TENTH);
    muster_scale_row_set_text(self->rotation, mixed.rotation ? _("Mixed") : degrees);
    muster_scale_row_set_text(self->scale, mixed.scale ? _("Mixed") : percent);
    const MusterUnit *unit = muster_session_get_current(self->session);
    gtk_widget_set_visible(GTK_WIDGET(self->preview), !unit->is_person);
    muster_sprite_view_show(self->preview, muster_session_get_holder(self->session), unit->design, camo);
}

static void show_lance_buttons(MusterCamoPage *self, const MusterUnit *unit)
{
    const MusterLance *lender = find_lender(unit);
    g_autofree char *give =
        unit->lance ? g_strdup_printf(_("Give This Camo to All of %s"), unit->lance->name) : NULL;
    g_autofree char *take = lender ? g_strdup_printf(_("Take This Camo From %s"), lender->name) : NULL;
    gtk_widget_set_tooltip_text(self->give_button, give);
    gtk_widget_set_tooltip_text(self->take_button, take);
    gtk_widget_set_visible(self->give_button, unit->lance && !lender);
    gtk_widget_set_visible(self->take_button, lender != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "camo.give-to-lance", unit->lance && unit->camo.file);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "camo.take-from-lance", lender != NULL);
}

static void refresh(gpointer widget)
{
    MusterCamoPage *self = widget;
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (!unit)
        return;
    const MusterCamo *camo = muster_unit_camo(unit);
    Differences mixed = compare_selection(self, camo);
    gboolean missing = camo->file && !is_installed(self, camo);
    g_autofree char *title =
        camo->file ? muster_picture_dup_title(camo->category, camo->file) : g_strdup(_("No Camo"));
    g_autofree char *source = describe_source(unit, missing, mixed.picture);
    muster_label_show(self->title, title);
    muster_label_show(self->status, source);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), source);
    muster_widget_set_css_class(self->status, "warning", missing);
    muster_widget_set_css_class(self->status, "dim-label", !missing);

    muster_scale_row_show(self->rotation, camo->rotation, -HALF_TURN, HALF_TURN);
    muster_scale_row_show(self->scale, camo->scale, LEAST_SCALE, MOST_SCALE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rotation), is_pattern(camo));
    gtk_widget_set_sensitive(GTK_WIDGET(self->scale), is_pattern(camo));
    show_look(self, camo, mixed);
    show_lance_buttons(self, unit);
    gtk_widget_set_visible(self->everyone_button, muster_session_count_selected(self->session) <
                                                      muster_force_unit_count(force_of(self)));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "camo.give-to-everyone", camo->file && !mixed.picture);

    muster_picture_picker_load(self->picker, muster_session_get_holder(self->session), MUSTER_PICTURE_CAMO);
    muster_picture_picker_mark(self->picker, mixed.picture ? "" : camo->category,
                               mixed.picture ? "" : camo->file);
}

static void camo_free(gpointer data)
{
    MusterCamo *camo = data;
    g_free((char *)camo->category);
    g_free((char *)camo->file);
    g_free(camo);
}

/* The data of WORK becomes a copy of CAMO. */
static void change_camo(MusterCamoPage *self, MusterWork work, MusterCamo camo)
{
    camo.category = g_strdup(camo.category);
    camo.file = g_strdup(camo.file);
    work.heading = _("Could Not Change the Camo");
    work.owner = self;
    work.data = g_memdup2(&camo, sizeof camo);
    work.free_data = camo_free;
    muster_session_work(self->session, &work);
}

static gboolean dress_units(MusterWork *work)
{
    return muster_force_set_camo(work->force, work->units, work->count, work->data, &work->error);
}

static void tell_of_lender(MusterWork *work)
{
    const MusterLance *lender = find_lender(muster_session_get_current(work->session));
    if (lender)
        muster_session_toast(work->session, _("With no camo of its own, it wears that of %s"), lender->name);
}

static void picked_cb(MusterCamoPage *self, const MusterPicture *picture)
{
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (!unit)
        return;
    const MusterCamo *worn = muster_unit_camo(unit);
    MusterCamo camo = {picture->category, picture->name, worn->rotation, worn->scale};
    if (!is_pattern(&camo))
        camo = (MusterCamo){picture->category, picture->name, 0, MUSTER_CAMO_NATURAL_SCALE};
    change_camo(self, (MusterWork){dress_units, tell_of_lender}, camo);
}

static MusterCamo adjusted(const MusterUnit *unit, gboolean is_rotation, int value)
{
    MusterCamo camo = *muster_unit_camo(unit);
    *(is_rotation ? &camo.rotation : &camo.scale) = value;
    return camo;
}

static void slider_moved_cb(MusterCamoPage *self, MusterScaleRow *slider)
{
    MusterCamo camo = adjusted(muster_session_get_current(self->session), slider == self->rotation,
                               muster_scale_row_get_value(slider));
    show_look(self, &camo, (Differences){0});
}

/* Each unit keeps its own picture, and one that only inherits takes a copy to adjust. Its data says whether
 * its number is the rotation or the scale. */
static gboolean adjust_units(MusterWork *work)
{
    muster_force_begin(work->force, _("Change Camo"));
    for (int i = 0; i < work->count && !work->error; i++) {
        const MusterUnit *unit = muster_force_unit(work->force, work->units[i]);
        const MusterCamo *worn = muster_unit_camo(unit),
                         camo = adjusted(unit, GPOINTER_TO_INT(work->data), work->number);
        if (is_pattern(worn) && (camo.rotation != worn->rotation || camo.scale != worn->scale))
            muster_force_set_camo(work->force, &work->units[i], 1, &camo, &work->error);
    }
    muster_force_end(work->force, !work->error);
    return TRUE;
}

/* If nothing changed, the slider has to go back. */
static void units_adjusted(MusterWork *work)
{
    refresh(work->owner);
}

static void slider_released_cb(MusterCamoPage *self, MusterScaleRow *slider)
{
    muster_session_work(self->session,
                        &(MusterWork){adjust_units, units_adjusted, _("Could Not Change the Camo"),
                                      .owner = self, .number = muster_scale_row_get_value(slider),
                                      .data = GINT_TO_POINTER(slider == self->rotation)});
}

static gboolean dress_lance(MusterWork *work)
{
    return muster_force_dress_lance(work->force, work->number, work->data, &work->error);
}

static void lance_dressed(MusterWork *work)
{
    muster_session_toast_undo(work->session, _("All of %s wears this camo"),
                              muster_force_find_lance(work->force, work->number)->name);
}

static void give_to_lance_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterCamoPage *self = MUSTER_CAMO_PAGE(widget);
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (unit && unit->lance)
        change_camo(self,
                    (MusterWork){dress_lance, lance_dressed, .whole_list = TRUE, .number = unit->lance->id},
                    unit->camo);
}

static void everyone_dressed(MusterWork *work)
{
    muster_session_toast_undo(work->session, _("Every unit wears this camo"));
}

static void give_to_everyone_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterCamoPage *self = MUSTER_CAMO_PAGE(widget);
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (!unit)
        return;
    int count = muster_force_unit_count(force_of(self)), *units = g_new(int, count);
    for (int i = 0; i < count; i++)
        units[i] = i;
    change_camo(self, (MusterWork){dress_units, everyone_dressed, .units = units, .count = count},
                *muster_unit_camo(unit));
}

static gboolean undress_lance(MusterWork *work)
{
    return muster_force_set_lance_camo(work->force, work->number, NULL, &work->error);
}

static void take_from_lance_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterCamoPage *self = MUSTER_CAMO_PAGE(widget);
    const MusterUnit *unit = muster_session_get_current(self->session);
    const MusterLance *lender = unit ? find_lender(unit) : NULL;
    if (lender)
        change_camo(self, (MusterWork){undress_lance, .whole_list = TRUE, .number = lender->id},
                    (MusterCamo){0});
}

static void size_preview(MusterCamoPage *self)
{
    GtkNative *window = gtk_widget_get_native(GTK_WIDGET(self));
    GdkSurface *surface = window ? gtk_native_get_surface(window) : NULL;
    gboolean roomy = surface && gdk_surface_get_width(surface) >= ROOMY_WIDTH &&
                     gdk_surface_get_height(surface) >= ROOMY_HEIGHT;
    int zoom = roomy ? 3 : 2;
    gtk_widget_set_size_request(GTK_WIDGET(self->preview), zoom * MUSTER_SPRITE_WIDTH,
                                zoom * MUSTER_SPRITE_HEIGHT);
}

static void realized_cb(MusterCamoPage *self)
{
    muster_listen(gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))), "layout",
                  G_CALLBACK(size_preview), self);
    size_preview(self);
}

static gboolean muster_camo_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(MUSTER_CAMO_PAGE(widget)->picker));
}

static void muster_camo_page_finalize(GObject *object)
{
    g_object_unref(MUSTER_CAMO_PAGE(object)->session);
    G_OBJECT_CLASS(muster_camo_page_parent_class)->finalize(object);
}

static void muster_camo_page_class_init(MusterCamoPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_camo_page_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_camo_page_finalize;

    g_type_ensure(MUSTER_TYPE_PICTURE_PICKER);
    g_type_ensure(MUSTER_TYPE_SCALE_ROW);
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_install_action(widget_class, "camo.give-to-lance", NULL, give_to_lance_cb);
    gtk_widget_class_install_action(widget_class, "camo.give-to-everyone", NULL, give_to_everyone_cb);
    gtk_widget_class_install_action(widget_class, "camo.take-from-lance", NULL, take_from_lance_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/camo/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, preview);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, title);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, status);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, rotation);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, scale);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, give_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, take_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, everyone_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCamoPage, picker);
    gtk_widget_class_bind_template_callback(widget_class, picked_cb);
    gtk_widget_class_bind_template_callback(widget_class, slider_moved_cb);
    gtk_widget_class_bind_template_callback(widget_class, slider_released_cb);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, realized_cb);
}

static void muster_camo_page_init(MusterCamoPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_scale_row_set_title(self->rotation, _("Rotation"));
    muster_scale_row_set_title(self->scale, _("Scale"));
}

GtkWidget *muster_camo_page_new(MusterSession *session)
{
    MusterCamoPage *self = g_object_new(MUSTER_TYPE_CAMO_PAGE, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, refresh);
    return GTK_WIDGET(self);
}
