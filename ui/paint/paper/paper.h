/* A force on paper: pages to paint on any cairo context, or to write as a PDF. */
#pragma once

#include <cairo.h>
#include <muster/force.h>

G_BEGIN_DECLS

typedef enum {
    MUSTER_PAPER_A4,
    MUSTER_PAPER_LETTER,
    MUSTER_PAPER_SIZE_COUNT,
} MusterPaperSize;

typedef struct {
    const char *key;      /* "a4", "letter" */
    double width, height; /* in points */
} MusterPaperFormat;

/* Static. */
const MusterPaperFormat *muster_paper_format(MusterPaperSize size);
MusterPaperSize muster_paper_locale_size(void);

/* In the order of printing. */
typedef enum {
    MUSTER_PAPER_ROSTER = 1 << 0,
    MUSTER_PAPER_SHEETS = 1 << 1,
    MUSTER_PAPER_CARDS = 1 << 2,
    MUSTER_PAPER_REPAIRS = 1 << 3,
} MusterPaperParts;

typedef struct {
    const char *title;
    MusterPaperSize size;
    MusterPaperParts parts;
    const int *units; /* indexes, or NULL for the whole force */
    int unit_count;
} MusterPaperOrder;

typedef struct MusterPaper MusterPaper;

/* Counts the pages. It keeps a reference to FORCE, which must not change while it lives. A paper never
 * changes either, and any thread may paint it. It may have no pages. */
MusterPaper *muster_paper_new(MusterForce *force, const MusterPaperOrder *order);
MusterPaper *muster_paper_ref(MusterPaper *paper);
void muster_paper_unref(MusterPaper *paper);

int muster_paper_page_count(const MusterPaper *paper);
MusterPaperSize muster_paper_size(const MusterPaper *paper);
/* A sentence for each sheet or card that was asked for and cannot be made. Borrowed. */
const GPtrArray *muster_paper_omissions(const MusterPaper *paper);

/* Paints PAGE, from 0, as large as fits WIDTH by HEIGHT and centred. The paper's white is not painted. */
void muster_paper_paint(const MusterPaper *paper, cairo_t *cr, int page, double width, double height);

/* Blocks. FILE is replaced only by a whole PDF, and a .mul name is refused. PROGRESS and CANCELLABLE may be
 * NULL. */
gboolean muster_paper_write_pdf(const MusterPaper *paper, GFile *file, MusterProgressFunc progress,
                                gpointer progress_data, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterPaper, muster_paper_unref)

G_END_DECLS
