#include "config.h"

#include "widgets/picture-picker.h"

#include "common/blank-list.h"
#include "common/controls.h"
#include "common/discard.h"
#include "common/focus.h"
#include "common/names.h"
#include "common/search.h"
#include "common/signals.h"
#include "widgets/picture-choices.h"
#include "widgets/tab-stop.h"
#include "widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

#define FOLDER_SEPARATOR " / "
#define FOLDER_BUTTON_CHARS 16
#define FOLDER_LIST_CHARS 42

struct _MusterPicturePicker {
    GtkBox parent_instance;

    GtkEditable *search;
    GtkDropDown *folders;
    GtkGridView *grid;
    GtkStack *states;
    GtkWidget *none_installed;

    MusterSpritePainter *painter;
    MusterPictureKind kind;
    GCancellable *listing;
    GPtrArray *choices;
    GPtrArray *matches;
    MusterBlankList *places; /* one for each match */
    char *marked_category, *marked_name;
};

static guint picked_signal, restock_signal;

G_DEFINE_FINAL_TYPE(MusterPicturePicker, muster_picture_picker, GTK_TYPE_BOX)

static gboolean is_within(const char *folder, const char *outer)
{
    if (!folder || !g_str_has_prefix(folder, outer))
        return FALSE;
    const char *rest = folder + strlen(outer);
    return !*rest || g_str_has_prefix(rest, FOLDER_SEPARATOR);
}

static void show_matches(MusterPicturePicker *self)
{
    /* First, since GTK 4.8 misplaces the tiles if the list shrinks to end before them. */
    if (g_list_model_get_n_items(G_LIST_MODEL(self->places)) > 0)
        gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", 0);
    muster_blank_list_set_count(self->places, self->matches->len);
    g_signal_emit(self, restock_signal, 0);
}

static const MusterPictureChoice *match_at(MusterPicturePicker *self, guint position)
{
    return position < self->matches->len ? self->matches->pdata[position] : NULL;
}

static void filter_cb(MusterPicturePicker *self)
{
    if (!self->choices)
        return;
    GtkStringObject *item = gtk_drop_down_get_selected_item(self->folders);
    const char *folder =
        item && gtk_drop_down_get_selected(self->folders) > 0 ? gtk_string_object_get_string(item) : NULL;
    g_auto(GStrv) words = muster_search_words(gtk_editable_get_text(self->search));
    GPtrArray *matches = self->matches;
    g_ptr_array_set_size(matches, 0);
    for (guint i = 0; i < self->choices->len; i++) {
        MusterPictureChoice *choice = self->choices->pdata[i];
        if ((!folder || is_within(choice->folder, folder)) &&
            muster_search_matches(choice->searchable, words))
            g_ptr_array_add(matches, choice);
    }
    show_matches(self);
    gtk_stack_set_visible_child_name(self->states, matches->len > 0 ? "grid" : "no-results");
}

/* A folder that holds only folders is offered too. */
static void add_folder(GtkStringList *folders, GHashTable *seen, const char *folder)
{
    for (const char *end = folder; end;) {
        end = strstr(end + (*end != '\0'), FOLDER_SEPARATOR);
        char *outer = end ? g_strndup(folder, (gsize)(end - folder)) : g_strdup(folder);
        if (g_hash_table_add(seen, outer))
            gtk_string_list_append(folders, outer);
    }
}

static void show_folders(MusterPicturePicker *self, const GPtrArray *choices)
{
    g_autoptr(GtkStringList) folders = gtk_string_list_new((const char *[]){_("All Folders"), NULL});
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const MusterPictureChoice *last = choices->pdata[choices->len - 1];
    if (self->kind == MUSTER_PICTURE_CAMO)
        add_folder(folders, seen, last->folder); /* the plain colours */
    for (guint i = 1; i < choices->len; i++)
        add_folder(folders, seen, ((const MusterPictureChoice *)choices->pdata[i])->folder);
    gtk_drop_down_set_model(self->folders, G_LIST_MODEL(folders));
}

static void list_choices(GTask *task, gpointer source, gpointer pictures, GCancellable *cancellable)
{
    MusterPictureKind kind = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(task), "kind"));
    g_task_return_pointer(task, muster_picture_choices_list(pictures, kind),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void choices_listed_cb(GObject *source, GAsyncResult *result, gpointer picker)
{
    GPtrArray *choices = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!choices)
        return;
    MusterPicturePicker *self = picker;
    show_folders(self, choices);
    self->choices = choices;
    gtk_widget_set_visible(self->none_installed, choices->len == 1);
    filter_cb(self);
}

static void forget_choices(MusterPicturePicker *self)
{
    g_cancellable_cancel(self->listing);
    g_clear_object(&self->listing);
    g_ptr_array_set_size(self->matches, 0);
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    g_clear_pointer(&self->painter, muster_sprite_painter_unref);
}

void muster_picture_picker_load(MusterPicturePicker *self, MusterLibraryHolder *holder,
                                MusterPictureKind kind)
{
    MusterSpritePainter *painter = muster_library_holder_get_painter(holder);
    if (!painter || (painter == self->painter && kind == self->kind))
        return;
    forget_choices(self);
    show_matches(self);
    self->painter = muster_sprite_painter_ref(painter);
    self->kind = kind;
    self->listing = g_cancellable_new();
    gtk_stack_set_visible_child_name(self->states, "loading");

    MusterPictures *pictures = muster_library_pictures(muster_library_holder_get_library(holder));
    g_autoptr(GTask) task = g_task_new(NULL, self->listing, choices_listed_cb, self);
    g_task_set_task_data(task, muster_pictures_ref(pictures), (GDestroyNotify)muster_pictures_unref);
    g_object_set_data(G_OBJECT(task), "kind", GUINT_TO_POINTER(kind));
    g_task_run_in_thread(task, list_choices);
}

void muster_picture_picker_mark(MusterPicturePicker *self, const char *category, const char *name)
{
    g_free(self->marked_category);
    g_free(self->marked_name);
    self->marked_category = g_strdup(name ? category : NULL);
    self->marked_name = g_strdup(name);
    g_signal_emit(self, restock_signal, 0);
}

static void bind_tile_cb(MusterPicturePicker *self, GtkListItem *item)
{
    const MusterPictureChoice *choice = match_at(self, gtk_list_item_get_position(item));
    GtkWidget *tile = gtk_list_item_get_child(item);
    if (!choice || !tile)
        return;
    muster_thumbnail_show(g_object_get_data(G_OBJECT(item), "thumbnail"), self->painter, self->kind,
                          choice->picture.category, choice->picture.name);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_last_child(tile)), choice->title);
    muster_name(gtk_widget_get_parent(tile), choice->title);
    g_object_set_data_full(G_OBJECT(tile), "tip", g_strjoin("\n", choice->title, choice->folder, NULL),
                           g_free);

    gboolean marked = g_strcmp0(choice->picture.name, self->marked_name) == 0 &&
                      g_strcmp0(choice->picture.category, self->marked_category) == 0;
    muster_widget_set_css_class(tile, "marked", marked);
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(item), "tick"), marked);
}

/* Setting a tooltip outright asks the display where the pointer is, for every tile. */
static gboolean query_tooltip_cb(GObject *tile, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, g_object_get_data(tile, "tip"));
    return TRUE;
}

/* Built by hand, because a grid makes hundreds of tiles at once. */
static void setup_tile_cb(MusterPicturePicker *self, GtkListItem *item)
{
    GtkWidget *thumbnail = g_object_new(MUSTER_TYPE_THUMBNAIL, "content-width", MUSTER_SPRITE_WIDTH,
                                        "content-height", MUSTER_SPRITE_HEIGHT, NULL);
    GtkWidget *tick = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                                   GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    muster_name(tick, _("In use"));
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", thumbnail, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), tick);
    GtkWidget *title = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 0.5, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(title, "caption");

    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(tile), overlay);
    gtk_box_append(GTK_BOX(tile), title);
    muster_list_item_set_row(item, tile);
    g_object_set_data(G_OBJECT(item), "thumbnail", thumbnail);
    g_object_set_data(G_OBJECT(item), "tick", tick);
    gtk_widget_set_has_tooltip(tile, TRUE);
    g_signal_connect(tile, "query-tooltip", G_CALLBACK(query_tooltip_cb), NULL);
    g_signal_connect_object(self, "restock", G_CALLBACK(bind_tile_cb), item, G_CONNECT_DEFAULT);
}

static void activate_cb(MusterPicturePicker *self, guint position)
{
    const MusterPictureChoice *choice = match_at(self, position);
    if (choice)
        g_signal_emit(self, picked_signal, 0, &choice->picture);
}

static void search_entered_cb(MusterPicturePicker *self)
{
    if (!*gtk_editable_get_text(self->search))
        return;
    filter_cb(self);
    activate_cb(self, 0);
}

/* The entry takes Escape for itself. */
static void search_stopped_cb(MusterPicturePicker *self)
{
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
    if (*gtk_editable_get_text(self->search))
        gtk_editable_set_text(self->search, "");
    else if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "roster.focus", NULL);
}

static gboolean muster_picture_picker_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(MUSTER_PICTURE_PICKER(widget)->search));
}

static void muster_picture_picker_dispose(GObject *object)
{
    forget_choices(MUSTER_PICTURE_PICKER(object));
    G_OBJECT_CLASS(muster_picture_picker_parent_class)->dispose(object);
}

static void muster_picture_picker_finalize(GObject *object)
{
    MusterPicturePicker *self = MUSTER_PICTURE_PICKER(object);
    g_object_unref(self->places);
    g_ptr_array_unref(self->matches);
    g_free(self->marked_category);
    g_free(self->marked_name);
    G_OBJECT_CLASS(muster_picture_picker_parent_class)->finalize(object);
}

static void muster_picture_picker_class_init(MusterPicturePickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_picture_picker_grab_focus);
    G_OBJECT_CLASS(class)->dispose = muster_picture_picker_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_picture_picker_finalize;
    picked_signal = muster_signal_new(class, "picked", G_TYPE_POINTER);
    restock_signal = muster_signal_new(class, "restock", G_TYPE_NONE);

    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/widgets/picture-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterPicturePicker, search);
    gtk_widget_class_bind_template_child(widget_class, MusterPicturePicker, folders);
    gtk_widget_class_bind_template_child(widget_class, MusterPicturePicker, grid);
    gtk_widget_class_bind_template_child(widget_class, MusterPicturePicker, states);
    gtk_widget_class_bind_template_child(widget_class, MusterPicturePicker, none_installed);
    gtk_widget_class_bind_template_callback(widget_class, filter_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_stopped_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
    gtk_widget_class_bind_template_callback(widget_class, setup_tile_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_tile_cb);
}

static void muster_picture_picker_init(MusterPicturePicker *self)
{
    self->matches = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    self->places = g_object_new(MUSTER_TYPE_BLANK_LIST, NULL);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(g_object_ref(G_LIST_MODEL(self->places)));
    gtk_grid_view_set_model(self->grid, GTK_SELECTION_MODEL(model));
    g_autoptr(GtkExpression) text = gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
    gtk_drop_down_set_expression(self->folders, text);
    g_autoptr(GtkListItemFactory) chosen =
        muster_text_factory_new(PANGO_ELLIPSIZE_START, -1, FOLDER_BUTTON_CHARS);
    g_autoptr(GtkListItemFactory) listed =
        muster_text_factory_new(PANGO_ELLIPSIZE_MIDDLE, FOLDER_LIST_CHARS, FOLDER_LIST_CHARS);
    g_object_set(self->folders, "factory", chosen, "list-factory", listed, NULL);
}
