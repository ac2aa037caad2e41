/* The pictures that a picker offers. */
#pragma once

#include <muster/pictures.h>

G_BEGIN_DECLS

typedef struct {
    MusterPictures *pictures; /* which owns the texts of the next two */
    MusterPicture picture;    /* its name is NULL on the choice of none */
    const char *folder;       /* for people; NULL on the choice of none */
    char *title;
    char *searchable; /* for muster_search_matches() */
} MusterPictureChoice;

/* Every MusterPictureChoice, a folder at a time, after the choice of none. It reads the disk. Caller unrefs.
 */
GPtrArray *muster_picture_choices_list(MusterPictures *pictures, MusterPictureKind kind);

/* "Alpha Galaxy" for "Alpha Galaxy.jpg", or a colour's name. Caller frees. */
char *muster_picture_dup_title(const char *category, const char *name);

G_END_DECLS
