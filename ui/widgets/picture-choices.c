#include "config.h"

#include "widgets/picture-choices.h"

#include "common/search.h"

#include <glib/gi18n-lib.h>

static void choice_free(gpointer data)
{
    MusterPictureChoice *self = data;
    muster_pictures_unref(self->pictures);
    g_free(self->title);
    g_free(self->searchable);
    g_free(self);
}

char *muster_picture_dup_title(const char *category, const char *name)
{
    const MusterColour *colour =
        g_strcmp0(category, MUSTER_CATEGORY_COLOUR) == 0 ? muster_colour_find(name) : NULL;
    if (colour)
        return g_strdup(muster_colour_label(colour));
    const char *suffix = strrchr(name, '.');
    return g_utf8_make_valid(name, suffix && suffix > name ? suffix - name : -1);
}

static void add_choice(GPtrArray *choices, MusterPictures *pictures, MusterPicture picture,
                       const char *folder, const char *title)
{
    MusterPictureChoice *self = g_new(MusterPictureChoice, 1);
    self->pictures = muster_pictures_ref(pictures);
    self->picture = picture;
    self->folder = folder;
    self->title = picture.name ? muster_picture_dup_title(picture.category, picture.name) : g_strdup(title);
    g_autofree char *text = g_strjoin(" ", self->title, folder, NULL);
    self->searchable = muster_search_fold(text);
    g_ptr_array_add(choices, self);
}

GPtrArray *muster_picture_choices_list(MusterPictures *pictures, MusterPictureKind kind)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func(choice_free);
    add_choice(choices, pictures, (MusterPicture){0}, NULL,
               kind == MUSTER_PICTURE_CAMO ? _("No Camo") : _("No Portrait"));

    const GPtrArray *categories = muster_pictures_categories(pictures, kind);
    for (guint i = 0; i < categories->len; i++) {
        const MusterPictureCategory *category = categories->pdata[i];
        for (guint j = 0; j < category->pictures->len; j++)
            add_choice(choices, pictures, *(const MusterPicture *)category->pictures->pdata[j],
                       category->label, NULL);
    }

    guint count = 0;
    const MusterColour *colours = muster_colours(&count);
    for (guint i = 0; kind == MUSTER_PICTURE_CAMO && i < count; i++)
        add_choice(choices, pictures, (MusterPicture){MUSTER_CATEGORY_COLOUR, colours[i].key},
                   _("Plain Colours"), NULL);
    return choices;
}
