#include "support/engine/forces.h"
#include "support/support.h"

#include "paint/paper/paper.h"
#include "paint/paper/sheet-page.h"

#define EVERY_PART (MUSTER_PAPER_ROSTER | MUSTER_PAPER_SHEETS | MUSTER_PAPER_CARDS | MUSTER_PAPER_REPAIRS)
/* Printers cannot reach this close to the edge. */
#define UNPRINTABLE 24
/* One design in this many is painted, and with "-m thorough" every one. All are laid out. */
#define STRIDE 97

static void expect_within_margins(const MusterPaper *paper)
{
    const MusterPaperFormat *format = muster_paper_format(muster_paper_size(paper));

    for (int page = 0; page < muster_paper_page_count(paper); page++) {
        cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
        cairo_t *cr = cairo_create(surface);
        Box ink;

        muster_paper_paint(paper, cr, page, format->width, format->height);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
        g_assert_cmpfloat(MIN(ink.x, ink.y), >=, UNPRINTABLE);
        g_assert_cmpfloat(ink.x + ink.width, <=, format->width - UNPRINTABLE);
        g_assert_cmpfloat(ink.y + ink.height, <=, format->height - UNPRINTABLE);
        g_assert_cmpfloat(ink.height, >, format->height / 2);
        cairo_destroy(cr);
        cairo_surface_destroy(surface);
    }
}

static void test_damaged_samples(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(MusterForce) force = muster_force_new_empty(library, MUSTER_EDITION_051);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autofree char *title = g_strnfill(400, 'W');

    for (guint i = 0; i < entries->len; i++) {
        muster_force_add(force, muster_library_load(library, entries->pdata[i], NULL), MUSTER_NO_UNIT, NULL);
        g_autofree MusterCondition *worn = test_random_condition(muster_force_unit(force, (int)i), random);
        g_autofree char *name = g_strconcat("name=", title, NULL);

        test_force_set(force, (int)i, name);
        muster_force_preview_condition(force, (int)i, worn);
        g_assert_true(muster_force_commit_preview(force, NULL));
    }
    for (MusterPaperSize size = 0; size < MUSTER_PAPER_SIZE_COUNT; size++) {
        g_autoptr(MusterPaper) all = muster_paper_new(force, &(MusterPaperOrder){title, size, EVERY_PART});
        g_autoptr(MusterPaper) sheets =
            muster_paper_new(force, &(MusterPaperOrder){title, size, MUSTER_PAPER_SHEETS});

        expect_within_margins(all);
        g_assert_cmpint(muster_paper_page_count(sheets), ==, entries->len);
    }
}

/* Returns whether it is so crowded that it is worth painting. */
static bool expect_fit(const MusterUnit *unit)
{
    const Box letter = {0, 0, 556, 722};
    g_auto(SheetLayout) layout;

    sheet_layout_init(&layout, unit, MUSTER_EDITION_051, letter);
    if (layout.spare < 0)
        g_error("%s overflows by %g points", unit->name, -layout.spare);
    if (sheet_count_pages(&layout) > 1 && muster_weight_class(unit->design) != MUSTER_WEIGHT_VESSEL)
        g_error("%s needs %d pages", unit->name, sheet_count_pages(&layout));
    return layout.scale < 0.8;
}

static void test_every_design(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    if (!library)
        return;
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    guint crowded = 0;

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        if (entry->unknown || entry->shadowed)
            continue;
        g_autoptr(MusterForce) force = muster_force_new_empty(library, MUSTER_EDITION_051);

        muster_force_add(force, muster_library_load(library, entry, NULL), MUSTER_NO_UNIT, NULL);
        bool sampled = expect_fit(muster_force_unit(force, 0)) ? crowded++ % 8 == 0 : i % STRIDE == 0;
        if (sampled || g_test_thorough()) {
            g_autoptr(MusterPaper) paper =
                muster_paper_new(force, &(MusterPaperOrder){"", MUSTER_PAPER_LETTER, MUSTER_PAPER_SHEETS});

            g_assert_cmpint(muster_paper_page_count(paper), >, 0);
            expect_within_margins(paper);
        }
    }
    g_assert_cmpuint(crowded, >, 0);
}

static void test_cancelled_pdf(void)
{
    g_autoptr(MusterForce) force = muster_force_new_empty(NULL, MUSTER_EDITION_051);
    g_autoptr(MusterPaper) paper =
        muster_paper_new(force, &(MusterPaperOrder){"", MUSTER_PAPER_A4, EVERY_PART});
    g_autofree char *path = test_scratch_path("cancelled.pdf");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    expect_within_margins(paper);
    g_cancellable_cancel(cancellable);
    g_assert_false(muster_paper_write_pdf(paper, file, NULL, NULL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_query_exists(file, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/paper/damaged-samples", test_damaged_samples);
    g_test_add_func("/paper/every-design", test_every_design);
    g_test_add_func("/paper/cancelled-pdf", test_cancelled_pdf);
    return g_test_run();
}
