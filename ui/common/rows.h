/* Rows of list boxes. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row whose texts are plain, and never read as markup. */
AdwActionRow *muster_text_row_new(const char *title, const char *subtitle);
/* Cuts its title and subtitle short instead of wrapping them. */
void muster_row_keep_to_one_line(AdwActionRow *row);
/* Removes every row, and leaves the placeholder. The rows are freed later: see discard.h. */
void muster_list_box_clear(GtkListBox *list);
/* Text that wraps, for one of many lines. */
GtkWidget *muster_row_label_new(void);

G_END_DECLS
