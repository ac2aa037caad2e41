#include "config.h"

#include "paint/paper/paper.h"

#include "paint/card.h"
#include "paint/paper/listing.h"
#include "paint/paper/sheet-page.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <muster/error.h>
#include <muster/escape.h>
#include <muster/report.h>
#include <muster/roster.h>
#include <muster/safe-write.h>

#define MARGIN 28.0
#define FOOTER 14.0
#define CARD_WIDTH 252.0
#define CARD_COLUMNS 2
#define CARD_ROWS 4
#define CARDS_ON_A_PAGE (CARD_COLUMNS * CARD_ROWS)
#define LETTER_MILLIMETRES 216

typedef struct {
    MusterPaperParts part;
    int number; /* among the pages of its list, its cards or its sheet */
    int unit;   /* of a sheet */
} Page;

struct MusterPaper {
    MusterForce *force;
    char *title;
    MusterPaperSize size;
    Listing *roster, *repairs;
    GArray *carded; /* the units that get a card */
    GArray *pages;
    GPtrArray *omissions;
};

const MusterPaperFormat *muster_paper_format(MusterPaperSize size)
{
    static const MusterPaperFormat formats[MUSTER_PAPER_SIZE_COUNT] = {
        [MUSTER_PAPER_A4] = {"a4", 595.276, 841.89},
        [MUSTER_PAPER_LETTER] = {"letter", 612, 792},
    };
    return &formats[size];
}

MusterPaperSize muster_paper_locale_size(void)
{
#ifdef __GLIBC__
    /* The figure is returned in place of the pointer. */
    union {
        const char *text;
        unsigned millimetres;
    } width = {nl_langinfo(_NL_PAPER_WIDTH)};

    if (width.millimetres == LETTER_MILLIMETRES)
        return MUSTER_PAPER_LETTER;
#endif
    return MUSTER_PAPER_A4;
}

/* Inside the margins and above the footer. */
static Box content_box(const MusterPaper *paper)
{
    const MusterPaperFormat *format = muster_paper_format(paper->size);

    return box_inset((Box){0, 0, format->width, format->height - FOOTER}, MARGIN, MARGIN);
}

static void add_pages(MusterPaper *paper, MusterPaperParts part, int count, int unit)
{
    for (int number = 0; number < count; number++)
        g_array_append_vals(paper->pages, &(Page){part, number, unit}, 1);
}

static void add_sheet(MusterPaper *paper, const MusterUnit *unit)
{
    if (!unit->unscored) {
        g_auto(SheetLayout) layout;

        sheet_layout_init(&layout, unit, muster_force_edition(paper->force), content_box(paper));
        add_pages(paper, MUSTER_PAPER_SHEETS, sheet_count_pages(&layout), unit->index);
    } else if (!unit->is_person) {
        g_ptr_array_add(paper->omissions,
                        g_strdup_printf(_("No record sheet for %s: %s"), unit->name, unit->unscored));
    }
}

static void add_card(MusterPaper *paper, const MusterUnit *unit)
{
    if (unit->value.points > 0)
        g_array_append_val(paper->carded, unit->index);
    else if (!unit->is_person)
        g_ptr_array_add(paper->omissions,
                        g_strdup_printf(_("No Alpha Strike card for %s: %s"), unit->name,
                                        unit->unscored ? unit->unscored : _("its kind of unit has none")));
}

static void add_each(MusterPaper *paper, const GArray *units, void (*add)(MusterPaper *, const MusterUnit *))
{
    for (guint i = 0; i < units->len; i++)
        add(paper, muster_force_unit(paper->force, g_array_index(units, int, i)));
}

static void paginate(MusterPaper *paper, const GArray *units, MusterPaperParts parts)
{
    double height = content_box(paper).height;

    if (parts & MUSTER_PAPER_SHEETS)
        add_each(paper, units, add_sheet);
    if (parts & MUSTER_PAPER_CARDS)
        add_each(paper, units, add_card);
    add_pages(paper, MUSTER_PAPER_CARDS, ((int)paper->carded->len + CARDS_ON_A_PAGE - 1) / CARDS_ON_A_PAGE,
              MUSTER_NO_UNIT);
    if (parts & MUSTER_PAPER_REPAIRS) {
        paper->repairs = listing_new_repairs(paper->force, units, paper->title);
        add_pages(paper, MUSTER_PAPER_REPAIRS, listing_paginate(paper->repairs, height), MUSTER_NO_UNIT);
    }
    /* The roster comes first, but it names what the other parts left out. */
    if (parts & MUSTER_PAPER_ROSTER) {
        g_autoptr(GArray) later = g_steal_pointer(&paper->pages);

        paper->roster = listing_new_roster(paper->force, units, paper->title);
        for (guint i = 0; i < paper->omissions->len; i++)
            listing_add(paper->roster,
                        (ListingRow){ROW_REMARK, .cells = {g_strdup(paper->omissions->pdata[i])}});
        paper->pages = g_array_new(FALSE, FALSE, sizeof(Page));
        add_pages(paper, MUSTER_PAPER_ROSTER, listing_paginate(paper->roster, height), MUSTER_NO_UNIT);
        g_array_append_vals(paper->pages, later->data, later->len);
    }
}

MusterPaper *muster_paper_new(MusterForce *force, const MusterPaperOrder *order)
{
    MusterPaper *paper = g_atomic_rc_box_new0(MusterPaper);
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    GString *title = g_string_new(NULL);

    for (int i = 0; i < (order->units ? order->unit_count : muster_force_unit_count(force)); i++)
        g_array_append_vals(units, order->units ? &order->units[i] : &i, 1);
    muster_append_plain(title, order->title);
    paper->force = muster_force_ref(force);
    paper->title = g_string_free(title, FALSE);
    paper->size = order->size;
    paper->carded = g_array_new(FALSE, FALSE, sizeof(int));
    paper->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    paper->omissions = g_ptr_array_new_with_free_func(g_free);
    paginate(paper, units, order->parts);
    return paper;
}

MusterPaper *muster_paper_ref(MusterPaper *paper)
{
    return g_atomic_rc_box_acquire(paper);
}

static void clear_paper(gpointer data)
{
    MusterPaper *paper = data;

    g_clear_pointer(&paper->roster, listing_free);
    g_clear_pointer(&paper->repairs, listing_free);
    g_array_unref(paper->carded);
    g_array_unref(paper->pages);
    g_ptr_array_unref(paper->omissions);
    g_free(paper->title);
    muster_force_unref(paper->force);
}

void muster_paper_unref(MusterPaper *paper)
{
    g_atomic_rc_box_release_full(paper, clear_paper);
}

int muster_paper_page_count(const MusterPaper *paper)
{
    return (int)paper->pages->len;
}

MusterPaperSize muster_paper_size(const MusterPaper *paper)
{
    return paper->size;
}

const GPtrArray *muster_paper_omissions(const MusterPaper *paper)
{
    return paper->omissions;
}

static void paint_card(const Pen *pen, const MusterUnit *unit, double x, double y)
{
    const MusterDesign *design = unit->design;
    g_autofree char *crew = unit->crew.seat_count ? muster_seat_dup_name(unit->crew.seats) : NULL;
    MusterStrikeCard card;
    const MusterCardFace face = {&card,
                                 design->chassis,
                                 design->model,
                                 design->role,
                                 crew && *crew ? crew : NULL,
                                 unit->value.strike_skill};

    muster_strike_convert(design, &card);
    pango_layout_set_font_description(pen->layout, pen->font);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, x, y);
    muster_card_paint(pen->cr, pen->layout, &face, muster_palette(MUSTER_PALETTE_PRINT), CARD_WIDTH);
    cairo_restore(pen->cr);
}

static void paint_cards(const Pen *pen, const MusterPaper *paper, Box box, int number)
{
    const double height = CARD_WIDTH / MUSTER_CARD_ASPECT;
    double gap = MIN((box.height - CARD_ROWS * height) / (CARD_ROWS - 1), 2 * PEN_GAP);
    double left = box.x + (box.width - CARD_COLUMNS * (CARD_WIDTH + gap) + gap) / 2;

    for (int i = 0, first = number * CARDS_ON_A_PAGE;
         i < CARDS_ON_A_PAGE && first + i < (int)paper->carded->len; i++) {
        int row = i / CARD_COLUMNS;

        paint_card(pen, muster_force_unit(paper->force, g_array_index(paper->carded, int, first + i)),
                   left + i % CARD_COLUMNS * (CARD_WIDTH + gap), box.y + row * (height + gap));
    }
}

static void paint_sheet(const Pen *pen, const MusterPaper *paper, const Page *page)
{
    g_auto(SheetLayout) layout;

    sheet_layout_init(&layout, muster_force_unit(paper->force, page->unit),
                      muster_force_edition(paper->force), content_box(paper));
    sheet_paint(pen, &layout, page->number);
}

static void paint_footer(const Pen *pen, const MusterPaper *paper, int page)
{
    Box box = content_box(paper);
    Type type = {6.5, PANGO_ALIGN_RIGHT, .grey = PEN_DIM};

    box = (Box){box.x, box.y + box.height + PEN_GAP, box.width, FOOTER - PEN_GAP};
    box.width -= pen_print(pen, box, type, _("Page %d of %d"), page + 1, muster_paper_page_count(paper)) + 12;
    type.alignment = PANGO_ALIGN_LEFT;
    box_cut_left(&box, 12 + pen_print(pen, box, type,
                                      _("Made with Muster, from the work of the MegaMek Team. Rules: %s"),
                                      muster_edition_label(muster_force_edition(paper->force))));
    type.alignment = PANGO_ALIGN_RIGHT;
    pen_text(pen, box, type, paper->title);
}

void muster_paper_paint(const MusterPaper *paper, cairo_t *cr, int page, double width, double height)
{
    g_return_if_fail(page >= 0 && page < muster_paper_page_count(paper));

    const MusterPaperFormat *format = muster_paper_format(paper->size);
    const Page *content = &g_array_index(paper->pages, Page, page);
    double scale = MIN(MAX(width, 1) / format->width, MAX(height, 1) / format->height);
    g_auto(Pen) pen;

    cairo_save(cr);
    cairo_translate(cr, (width - scale * format->width) / 2, (height - scale * format->height) / 2);
    cairo_scale(cr, scale, scale);
    pen_init(&pen, cr);
    if (content->part == MUSTER_PAPER_SHEETS)
        paint_sheet(&pen, paper, content);
    else if (content->part == MUSTER_PAPER_CARDS)
        paint_cards(&pen, paper, content_box(paper), content->number);
    else
        listing_paint(&pen, content->part == MUSTER_PAPER_ROSTER ? paper->roster : paper->repairs,
                      content_box(paper), content->number);
    paint_footer(&pen, paper, page);
    cairo_restore(cr);
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_string_append_len(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean muster_paper_write_pdf(const MusterPaper *paper, GFile *file, MusterProgressFunc progress,
                                gpointer progress_data, GCancellable *cancellable, GError **error)
{
    const MusterPaperFormat *format = muster_paper_format(paper->size);
    int count = muster_paper_page_count(paper);

    if (!muster_check_export_name(file, error))
        return FALSE;
    if (count == 0) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("there is nothing to print"));
        return FALSE;
    }
    GString *pdf = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, pdf, format->width, format->height);
    cairo_t *cr = cairo_create(surface);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, paper->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Muster " MUSTER_VERSION);
    for (int page = 0; page < count && !g_cancellable_is_cancelled(cancellable); page++) {
        muster_paper_paint(paper, cr, page, format->width, format->height);
        cairo_show_page(cr);
        if (progress)
            progress(page + 1, count, progress_data);
    }
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    g_autoptr(GBytes) bytes = g_string_free_to_bytes(pdf);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("the PDF could not be made: %s"),
                    cairo_status_to_string(status));
        return FALSE;
    }
    return !g_cancellable_set_error_if_cancelled(cancellable, error) && muster_safe_write(file, bytes, error);
}
