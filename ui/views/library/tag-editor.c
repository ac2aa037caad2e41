#include "config.h"

#include "views/library/tag-editor.h"

#include "views/library/chip.h"

#include <glib/gi18n-lib.h>

struct _MusterTagEditor {
    GtkBox parent_instance;

    GtkCheckButton *owned, *every_model;
    GtkFlowBox *chips;
    GtkEditable *new_tag;
    GtkPopover *popover;

    MusterBrowser *browser;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(MusterTagEditor, muster_tag_editor, GTK_TYPE_BOX)

void muster_tag_editor_refresh(MusterTagEditor *self)
{
    const char *const *tags =
        muster_browser_get_tags(self->browser, muster_browser_get_selected(self->browser));
    self->showing = TRUE;
    gtk_check_button_set_active(self->owned, tags && g_strv_contains(tags, MUSTER_TAG_OWNED));
    self->showing = FALSE;
    muster_chips_clear(self->chips);
    for (; tags && *tags; tags++) {
        if (!g_str_equal(*tags, MUSTER_TAG_OWNED))
            muster_chips_add(self->chips, *tags, "tags.remove", g_variant_new_string(*tags));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->chips),
                           gtk_widget_get_first_child(GTK_WIDGET(self->chips)) != NULL);
}

static void set_tag(MusterTagEditor *self, const char *tag, gboolean present)
{
    const MusterEntry *entry = muster_browser_get_selected(self->browser);
    if (entry && !self->showing)
        muster_browser_set_tag(self->browser, entry, gtk_check_button_get_active(self->every_model), tag,
                               present);
}

static void owned_toggled_cb(MusterTagEditor *self)
{
    set_tag(self, MUSTER_TAG_OWNED, gtk_check_button_get_active(self->owned));
}

static void tag_entered_cb(MusterTagEditor *self)
{
    gtk_popover_popdown(self->popover);
    if (*gtk_editable_get_text(self->new_tag))
        set_tag(self, gtk_editable_get_text(self->new_tag), TRUE);
}

static void remove_action(GtkWidget *widget, const char *action, GVariant *tag)
{
    set_tag(MUSTER_TAG_EDITOR(widget), g_variant_get_string(tag, NULL), FALSE);
}

static void muster_tag_editor_finalize(GObject *object)
{
    g_object_unref(MUSTER_TAG_EDITOR(object)->browser);
    G_OBJECT_CLASS(muster_tag_editor_parent_class)->finalize(object);
}

static void muster_tag_editor_class_init(MusterTagEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_tag_editor_finalize;
    gtk_widget_class_install_action(widget_class, "tags.remove", "s", remove_action);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/views/library/tag-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterTagEditor, owned);
    gtk_widget_class_bind_template_child(widget_class, MusterTagEditor, every_model);
    gtk_widget_class_bind_template_child(widget_class, MusterTagEditor, chips);
    gtk_widget_class_bind_template_child(widget_class, MusterTagEditor, new_tag);
    gtk_widget_class_bind_template_child(widget_class, MusterTagEditor, popover);
    gtk_widget_class_bind_template_callback(widget_class, owned_toggled_cb);
    gtk_widget_class_bind_template_callback(widget_class, tag_entered_cb);
}

static void muster_tag_editor_init(MusterTagEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_tag_editor_new(MusterBrowser *browser)
{
    MusterTagEditor *self = g_object_new(MUSTER_TYPE_TAG_EDITOR, NULL);
    self->browser = g_object_ref(browser);
    return GTK_WIDGET(self);
}
