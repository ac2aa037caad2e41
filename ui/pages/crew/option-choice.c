#include "config.h"

#include "pages/crew/option-choice.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>

#define BUTTON_CHARS 18
#define WORD_CHARS 10
#define WEAPON_CHARS 24

struct _MusterOptionChoice {
    AdwBin parent_instance;

    const MusterOption *option;
    GtkDropDown *drop_down;
    GStrv values;
    gboolean busy; /* showing, or reporting a choice */
};

G_DEFINE_FINAL_TYPE(MusterOptionChoice, muster_option_choice, ADW_TYPE_BIN)

static guint chosen_signal;

static void selected_cb(MusterOptionChoice *self)
{
    if (self->busy)
        return;
    self->busy = TRUE;
    g_signal_emit(self, chosen_signal, 0);
    self->busy = FALSE;
}

static GStrv list_values(MusterOptionChoice *self, const MusterDesign *design, const char *held)
{
    g_autofree const char **suited = muster_option_list_values(self->option, design);
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    g_strv_builder_addv(values, suited);
    if (held && !g_strv_contains(suited, held))
        g_strv_builder_add(values, held);
    return g_strv_builder_end(values);
}

static void offer_values(MusterOptionChoice *self)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (GStrv value = self->values; *value; value++)
        gtk_string_list_append(labels, **value ? muster_option_value_label(*value) : _("Choose…"));
    gtk_drop_down_set_model(self->drop_down, G_LIST_MODEL(labels));
}

void muster_option_choice_show(MusterOptionChoice *self, const MusterDesign *design, const char *held)
{
    /* A drop-down that lost its model while it reported a choice would go on to use it. */
    if (self->busy)
        return;
    g_auto(GStrv) before = g_steal_pointer(&self->values);
    guint position = 0;
    self->busy = TRUE;
    self->values = list_values(self, design, held);
    if (!before || !g_strv_equal((const char *const *)before, (const char *const *)self->values))
        offer_values(self);
    while (held && !g_str_equal(self->values[position], held))
        position++;
    gtk_drop_down_set_selected(self->drop_down, position);
    gtk_widget_set_visible(GTK_WIDGET(self), held != NULL);
    self->busy = FALSE;
}

const char *muster_option_choice_get_value(MusterOptionChoice *self)
{
    guint position = gtk_drop_down_get_selected(self->drop_down);
    return position == GTK_INVALID_LIST_POSITION ? NULL : self->values[position];
}

static void muster_option_choice_finalize(GObject *object)
{
    g_strfreev(MUSTER_OPTION_CHOICE(object)->values);
    G_OBJECT_CLASS(muster_option_choice_parent_class)->finalize(object);
}

static void muster_option_choice_class_init(MusterOptionChoiceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_option_choice_finalize;
    chosen_signal = muster_signal_new(class, "chosen", G_TYPE_NONE);
}

static void muster_option_choice_init(MusterOptionChoice *self)
{
}

MusterOptionChoice *muster_option_choice_new(const MusterOption *option)
{
    MusterOptionChoice *self = g_object_new(MUSTER_TYPE_OPTION_CHOICE, "valign", GTK_ALIGN_CENTER, NULL);
    int chars = option->choices[0] ? WORD_CHARS : WEAPON_CHARS;
    g_autoptr(GtkListItemFactory) chosen = muster_text_factory_new(PANGO_ELLIPSIZE_END, -1, BUTTON_CHARS);
    g_autoptr(GtkListItemFactory) listed = muster_text_factory_new(PANGO_ELLIPSIZE_END, chars, chars);
    self->option = option;
    self->drop_down = g_object_new(GTK_TYPE_DROP_DOWN, "factory", chosen, "list-factory", listed, NULL);
    muster_name(self->drop_down, muster_option_label(option));
    muster_listen(self->drop_down, "notify::selected", G_CALLBACK(selected_cb), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->drop_down));
    return self;
}
