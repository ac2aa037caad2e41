#include "config.h"

#include "pages/crew/identity.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/keys.h"
#include "common/signals.h"
#include "session/work.h"
#include "widgets/picture-picker.h"
#include "widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

struct _MusterIdentity {
    GtkBox parent_instance;

    GtkEditable *name, *callsign;
    GtkWidget *no_portrait;
    MusterThumbnail *portrait;
    GtkPopover *popover;

    MusterSession *session;
    int seat;
    gboolean showing;
    GtkEditable *typing;
    guint visit; /* grows whenever later typing should be another undo step */
};

G_DEFINE_FINAL_TYPE(MusterIdentity, muster_identity, GTK_TYPE_BOX)

/* What every selected crew has in that field, or NULL if they differ. */
static const char *shared_text(MusterIdentity *self, MusterSeatText field)
{
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(self->session, &count);
    const char *shared = NULL;
    for (int i = 0; i < count; i++) {
        const MusterCrew *crew = &muster_force_unit(muster_session_get_force(self->session), units[i])->crew;
        if (self->seat >= crew->seat_count)
            continue;
        if (shared && !g_str_equal(shared, crew->seats[self->seat].texts[field]))
            return NULL;
        shared = crew->seats[self->seat].texts[field];
    }
    return shared ? shared : "";
}

static void show_text(MusterIdentity *self, GtkEditable *row, MusterSeatText field, const char *title,
                      const char *mixed_title)
{
    const char *text = shared_text(self, field);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), text ? title : mixed_title);
    if (row == self->typing || g_str_equal(gtk_editable_get_text(row), text ? text : ""))
        return;
    self->showing = TRUE;
    gtk_editable_set_text(row, text ? text : "");
    self->showing = FALSE;
}

typedef struct {
    GtkEditable *row;
    MusterSeatText field;
    char *text, *step_key;
} Typing;

static void typing_free(gpointer data)
{
    Typing *typing = data;
    g_free(typing->text);
    g_free(typing->step_key);
    g_free(typing);
}

/* Its number is the seat. The row is told of a refusal too. */
static gboolean write_text(MusterWork *work)
{
    const Typing *typing = work->data;
    muster_force_begin_merging(work->force, _("Rename Crew"), typing->step_key);
    muster_force_end(work->force,
                     muster_force_set_seat_text(work->force, work->units, work->count, work->number,
                                                typing->field, typing->text, &work->error));
    return TRUE;
}

static void text_written(MusterWork *work)
{
    MUSTER_IDENTITY(work->owner)->typing = NULL;
    muster_widget_set_css_class(((const Typing *)work->data)->row, "error", work->error != NULL);
}

/* Every key edits the document, so there is never any typing left to save. */
static void typed_cb(MusterIdentity *self, GtkEditable *row)
{
    if (self->showing)
        return;
    /* Earlier work must not write over the row as it ends. */
    self->typing = row;
    self->typing = muster_session_get_current(self->session) ? row : NULL;
    if (!self->typing)
        return;
    MusterSeatText field = row == self->name ? MUSTER_SEAT_NAME : MUSTER_SEAT_CALLSIGN;
    Typing typing = {row, field, g_strstrip(g_strdup(gtk_editable_get_text(row))),
                     g_strdup_printf("name %d %d %u", field, self->seat, self->visit)};
    muster_session_work(self->session,
                        &(MusterWork){write_text, text_written, .owner = self, .number = self->seat,
                                      .data = g_memdup2(&typing, sizeof typing), .free_data = typing_free});
}

static void end_visit_cb(MusterIdentity *self)
{
    self->visit++;
}

static void entered_cb(MusterIdentity *self)
{
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), GTK_DIR_TAB_FORWARD);
}

/* Another unit's name is there to be typed over. */
static void unit_changed_cb(MusterIdentity *self)
{
    end_visit_cb(self);
    if (muster_focus_is_in(self->name))
        gtk_editable_select_region(self->name, 0, -1);
    if (muster_focus_is_in(self->callsign))
        gtk_editable_select_region(self->callsign, 0, -1);
}

/* Its number is the seat, and its data the picture's category and name. */
static gboolean write_portrait(MusterWork *work)
{
    const GPtrArray *names = work->data;
    return muster_force_set_portrait(work->force, work->units, work->count, work->number, names->pdata[0],
                                     names->pdata[1], &work->error);
}

static void portrait_picked_cb(MusterIdentity *self, const MusterPicture *picture)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(picture->category));
    g_ptr_array_add(names, g_strdup(picture->name));
    gtk_popover_popdown(self->popover);
    muster_session_work(self->session, &(MusterWork){write_portrait, NULL, _("Could Not Change the Portrait"),
                                                     .number = self->seat, .data = names,
                                                     .free_data = (GDestroyNotify)g_ptr_array_unref});
}

static void popover_shown_cb(MusterIdentity *self)
{
    if (!gtk_popover_get_child(self->popover)) {
        gtk_popover_set_child(self->popover, g_object_new(MUSTER_TYPE_PICTURE_PICKER, NULL));
        muster_listen(gtk_popover_get_child(self->popover), "picked", G_CALLBACK(portrait_picked_cb), self);
    }
    MusterPicturePicker *picker = MUSTER_PICTURE_PICKER(gtk_popover_get_child(self->popover));
    const char *file = shared_text(self, MUSTER_SEAT_PORTRAIT_FILE);
    muster_picture_picker_load(picker, muster_session_get_holder(self->session), MUSTER_PICTURE_PORTRAIT);
    if (file)
        muster_picture_picker_mark(picker, shared_text(self, MUSTER_SEAT_PORTRAIT_CATEGORY),
                                   *file ? file : NULL);
    else
        muster_picture_picker_mark(picker, "", "");
    gtk_widget_grab_focus(GTK_WIDGET(picker));
}

static void show_portrait(MusterIdentity *self)
{
    const char *category = shared_text(self, MUSTER_SEAT_PORTRAIT_CATEGORY);
    const char *file = shared_text(self, MUSTER_SEAT_PORTRAIT_FILE);
    gboolean has_one = category && file && *file;
    muster_thumbnail_show(self->portrait,
                          muster_library_holder_get_painter(muster_session_get_holder(self->session)),
                          MUSTER_PICTURE_PORTRAIT, category, has_one ? file : NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->portrait), has_one ? file : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->portrait), has_one);
    gtk_widget_set_visible(self->no_portrait, !has_one);
}

void muster_identity_show(MusterIdentity *self, MusterSession *session, int seat)
{
    if (g_set_object(&self->session, session))
        muster_listen(session, "selection-changed", G_CALLBACK(unit_changed_cb), self);
    self->seat = seat;
    show_text(self, self->name, MUSTER_SEAT_NAME, _("Name"), _("Name (mixed)"));
    show_text(self, self->callsign, MUSTER_SEAT_CALLSIGN, _("Callsign"), _("Callsign (mixed)"));
    show_portrait(self);
}

static gboolean muster_identity_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(MUSTER_IDENTITY(widget)->name));
}

static void muster_identity_finalize(GObject *object)
{
    g_clear_object(&MUSTER_IDENTITY(object)->session);
    G_OBJECT_CLASS(muster_identity_parent_class)->finalize(object);
}

static void muster_identity_class_init(MusterIdentityClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_identity_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_identity_finalize;
    g_type_ensure(MUSTER_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/crew/identity.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterIdentity, name);
    gtk_widget_class_bind_template_child(widget_class, MusterIdentity, callsign);
    gtk_widget_class_bind_template_child(widget_class, MusterIdentity, no_portrait);
    gtk_widget_class_bind_template_child(widget_class, MusterIdentity, portrait);
    gtk_widget_class_bind_template_child(widget_class, MusterIdentity, popover);
    gtk_widget_class_bind_template_callback(widget_class, typed_cb);
    gtk_widget_class_bind_template_callback(widget_class, end_visit_cb);
    gtk_widget_class_bind_template_callback(widget_class, entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, popover_shown_cb);
}

/* The field's own history would undo the typing by typing over it. */
static void leave_undo_to_the_window(GtkEditable *row)
{
    GtkShortcutController *keys = muster_keys_new(gtk_editable_get_delegate(row), GTK_PHASE_CAPTURE);
    muster_keys_add_action(keys, "<Control>z", "win.undo");
    muster_keys_add_action(keys, "<Control><Shift>z", "win.redo");
    gtk_editable_set_enable_undo(row, FALSE);
}

static void muster_identity_init(MusterIdentity *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    leave_undo_to_the_window(self->name);
    leave_undo_to_the_window(self->callsign);
}
