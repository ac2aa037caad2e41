#include "widgets/tab-stop.h"

#include "common/focus.h"

struct _MusterTabStop {
    AdwBin parent_instance;

    MusterEnterFunc enter;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(MusterTabStop, muster_tab_stop, ADW_TYPE_BIN)

static gboolean muster_tab_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    MusterTabStop *self = MUSTER_TAB_STOP(widget);
    GtkWidgetClass *parent_class = GTK_WIDGET_CLASS(muster_tab_stop_parent_class);
    gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (muster_focus_is_in(widget))
        return !is_tab && parent_class->focus(widget, direction);
    if (self->enter)
        return self->enter(self->owner);
    return parent_class->focus(widget, is_tab ? GTK_DIR_TAB_FORWARD : direction);
}

void muster_tab_stop_set_enter_func(MusterTabStop *self, MusterEnterFunc enter, gpointer owner)
{
    self->enter = enter;
    self->owner = owner;
}

static void muster_tab_stop_class_init(MusterTabStopClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = muster_tab_stop_focus;
}

static void muster_tab_stop_init(MusterTabStop *self)
{
}
