/* A sheet's locations, in columns that stand as the unit's parts do. Each painter here returns its height,
 * and only measures when its pen is NULL. */
#include "config.h"

#include "paint/paper/sheet-page.h"
#include "paint/silhouette/silhouette.h"

#include <glib/gi18n-lib.h>

#define PITCH 9.0
#define CAPTION 9.5
#define SLOT 9.4
#define TRACK 11.5
#define SLOTS_TO_A_DIE 6
#define PIPS_BESIDE_NAME 6
#define WRITING_LINE 15.0
#define LEAST_FILLER 62.0
#define LONGEST_STRETCH 170.0
#define TALLEST_PICTURE 230.0

/* A column is a string: a digit is that location, T the damage tracks, and the last may be N for notes or P
 * for the picture, which take whatever height is left. */
static const char *const plans[MUSTER_SHAPE_COUNT][6] = {
    [MUSTER_SHAPE_BIPED] = {"5TN", "37", "01", "26", "4P"},
    [MUSTER_SHAPE_TRIPOD] = {"5TN", "37", "01", "26", "48"},
    [MUSTER_SHAPE_QUAD] = {"57", "3TN", "01", "2P", "46"},
    [MUSTER_SHAPE_TANK] = {"3P", "1654", "2T"},
    [MUSTER_SHAPE_SUPERHEAVY_TANK] = {"35P", "1876", "24T"},
    [MUSTER_SHAPE_VTOL] = {"3P", "1654", "2T"},
    [MUSTER_SHAPE_BATTLE_ARMOR] = {"123456", "P"},
    [MUSTER_SHAPE_INFANTRY] = {"0", "P"},
    [MUSTER_SHAPE_PROTOMEK] = {"4P", "125", "36"},
    [MUSTER_SHAPE_FIGHTER] = {"1P", "03", "2T"},
    [MUSTER_SHAPE_SMALL_CRAFT] = {"1P", "03", "2T"},
    [MUSTER_SHAPE_CAPITAL_SHIP] = {"14P", "03T", "25N"},
    [MUSTER_SHAPE_EMPLACEMENT] = {"0", "P"},
};

static double paint_gauge(const Pen *pen, const SheetLayout *layout, Box box, const char *label, Pips pips)
{
    if (pips.full <= 0)
        return 0;
    double caption = CAPTION * MIN(MAX(layout->scale, 0.85), 1.1);
    bool written = pips.full > layout->most_pips;

    pips.pitch = MIN(PITCH * layout->scale, box.width / pips_width(10, 1));
    if (pen) {
        Box line = box_cut_top(&box, caption);
        Type figure = {7, PANGO_ALIGN_RIGHT, .bold = true};

        line.width -= pips.left == pips.full
                          ? pen_print(pen, line, figure, "%d", pips.full)
                          : pen_print(pen, line, figure, _("%d of %d"), pips.left, pips.full);
        pen_text(pen, line, (Type){6.5, .grey = PEN_DIM}, label);
        if (written)
            pen_rule(pen, box_cut_top(&box, WRITING_LINE - 2), 0.4, PEN_BLACK);
        else
            pen_pips(pen, box, pips);
    }
    return caption + (written ? WRITING_LINE : pips_height(pips.full, box.width, pips.pitch)) + 1;
}

static bool is_gone(const MusterUnit *unit, int location)
{
    return unit->condition->locations[location].flags &
           (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF);
}

static void paint_slot(const Pen *pen, const MusterUnit *unit, int location, int index, Box row)
{
    const MusterSlot *slot = muster_design_slot(unit->design, location, index);
    g_autofree char *name = muster_sheet_dup_slot_name(unit, location, index);
    bool hittable = muster_slot_is_hittable(unit->design, slot);
    bool hit = hittable && (is_gone(unit, location) ||
                            muster_condition_slot_hit(unit->condition, unit->design, location, index));
    double size = MIN(0.78 * row.height, 7.5), pitch = MIN(row.height - 0.5, 8);
    int lives = slot->armored ? 2 : 1;

    pen_print(pen, box_cut_left(&row, 7), (Type){size - 0.5, .grey = PEN_DIM}, "%d",
              index % SLOTS_TO_A_DIE + 1);
    if (hittable) {
        Box mark = box_cut_right(&row, pips_width(lives, pitch));

        mark.y += (mark.height - pitch) / 2;
        pen_pips(pen, mark, (Pips){hit ? 0 : lives, lives, pitch, true});
        row.width -= 2;
    }
    pen_text(pen, row,
             (Type){size, .italic = !hittable, .struck = hit, .grey = hittable ? PEN_BLACK : PEN_DIM}, name);
}

static double paint_slots(const Pen *pen, const SheetLayout *layout, int location, Box box)
{
    int count = layout->sheet->has_slots ? layout->unit->design->locations[location].slot_count : 0;
    double top = box.y;

    for (int i = 0; i < count; i++) {
        if (i % SLOTS_TO_A_DIE == 0) {
            Box gap = box_cut_top(&box, 3);

            if (pen)
                pen_rule(pen, box_inset(gap, 0, 1.5), 0.4, i ? PEN_RULE : PEN_BLACK);
        }
        Box row = box_cut_top(&box, SLOT * layout->scale);
        if (pen)
            paint_slot(pen, layout->unit, location, i, row);
    }
    return box.y - top;
}

static void paint_location_title(const Pen *pen, const MusterUnit *unit, int location, Box box)
{
    unsigned flags = unit->condition->locations[location].flags;
    const char *state = flags & MUSTER_LOCATION_BLOWN_OFF   ? _("Blown off")
                        : flags & MUSTER_LOCATION_DESTROYED ? _("Destroyed")
                        : flags & MUSTER_LOCATION_BREACHED  ? _("Breached")
                                                            : NULL;
    int threshold = muster_damage_threshold(unit->design, location);
    Box title = pen_panel(pen, box, state);
    Type aside = {6.5, PANGO_ALIGN_RIGHT, .grey = state ? PEN_WHITE : PEN_BLACK};

    title.width -=
        !state && threshold > 0
            ? pen_print(pen, title, aside, _("Threshold %d"), threshold)
            : pen_text(pen, title, aside, state ? state : muster_location_key(unit->design, location));
    title.width -= PEN_PAD;
    pen_text(pen, title, (Type){7.5, .bold = true, .grey = aside.grey},
             muster_location_label(unit->design, location));
}

/* This panel and that of the tracks are at least as high as BOX. */
static double paint_location(const Pen *pen, const SheetLayout *layout, int location, Box box)
{
    const MusterDesign *design = layout->unit->design;
    const MusterLocation *built = &design->locations[location];
    MusterLocationState state = layout->unit->condition->locations[location];
    bool troops = design->shape == MUSTER_SHAPE_INFANTRY, suit = design->shape == MUSTER_SHAPE_BATTLE_ARMOR;
    int structure = layout->sheet->aerospace ? 0 : built->structure;

    if (location >= design->location_count || !built->present || built->armor + structure == 0)
        return 0;
    if (is_gone(layout->unit, location))
        state.armor = state.rear = state.structure = 0;

    Box inner = box_inset(box, PEN_PAD, 0);
    inner.y += PEN_TITLE + 1.5;
    inner.y += paint_gauge(pen, layout, inner, _("Armour"), (Pips){state.armor, built->armor});
    inner.y += paint_gauge(pen, layout, inner, _("Rear armour"), (Pips){state.rear, built->rear});
    inner.y += paint_gauge(pen, layout, inner,
                           troops ? _("Standing")
                           : suit ? _("Trooper")
                                  : _("Structure"),
                           (Pips){state.structure, structure, .square = true});
    inner.y += paint_slots(pen, layout, location, inner);
    box.height = MAX(box.height, inner.y + 2 - box.y);
    if (pen)
        paint_location_title(pen, layout->unit, location, box);
    return box.height;
}

static double paint_track(const Pen *pen, const SheetLayout *layout, const MusterSheetTrack *track, Box box)
{
    g_autofree char *name = g_strjoin(" ", track->name, track->location, NULL);
    Pips pips = {track->left, track->full, PITCH * layout->scale, true};

    if (track->full > PIPS_BESIDE_NAME)
        return paint_gauge(pen, layout, box, name, pips);
    box.height = TRACK * layout->scale;
    if (pen) {
        Box marks = box_cut_right(&box, pips_width(PIPS_BESIDE_NAME, pips.pitch));

        pen_pips(pen, (Box){marks.x, marks.y + (marks.height - pips.pitch) / 2, 2 * marks.width}, pips);
        pen_text(pen, box, (Type){MIN(0.7 * box.height, 7.5)}, name);
    }
    return box.height;
}

static double paint_tracks(const Pen *pen, const SheetLayout *layout, Box box)
{
    const GArray *tracks = layout->sheet->tracks;
    Box inner = box_inset(box, PEN_PAD, 0);

    if (tracks->len == 0)
        return 0;
    inner.y += PEN_TITLE + 2;
    for (guint i = 0; i < tracks->len; i++)
        inner.y += paint_track(pen, layout, &g_array_index(tracks, MusterSheetTrack, i), inner);
    box.height = MAX(box.height, inner.y + 2 - box.y);
    if (pen)
        pen_text(pen, pen_panel(pen, box, false), (Type){7.5, .bold = true}, _("Damage to systems"));
    return box.height;
}

static void paint_notes(const Pen *pen, const SheetLayout *layout, Box box)
{
    pen_text(pen, pen_panel(pen, box, false), (Type){7.5, .bold = true}, _("Notes"));
    box_cut_top(&box, PEN_TITLE);
    box = box_inset(box, PEN_PAD, PEN_PAD);
    box_cut_top(&box, pen_paragraphs(pen, box, (Type){7.5}, layout->sheet->notes));
    while (box.height > WRITING_LINE + PEN_PAD)
        pen_rule(pen, box_cut_top(&box, WRITING_LINE), 0.3, PEN_RULE);
}

static void paint_picture(const Pen *pen, const MusterUnit *unit, Box box)
{
    const MusterSilhouetteStyle style = {muster_palette(MUSTER_PALETTE_PRINT), pen->font, false,
                                         MUSTER_NO_REGION, MUSTER_NO_REGION};
    MusterSilhouette silhouette;

    muster_silhouette_init(&silhouette, unit->design, unit->condition);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, box.x, box.y + MAX(box.height - TALLEST_PICTURE, 0) / 2);
    muster_silhouette_paint(pen->cr, &silhouette, &style, box.width, MIN(box.height, TALLEST_PICTURE));
    cairo_restore(pen->cr);
}

static bool is_filler(char part)
{
    return part == 'N' || part == 'P';
}

static double paint_panel(const Pen *pen, const SheetLayout *layout, char part, Box box)
{
    return part == 'T' ? paint_tracks(pen, layout, box)
                       : paint_location(pen, layout, g_ascii_digit_value(part), box);
}

/* The last panel of a column reaches down to its foot, if that is near. */
static Box room_for_panel(const SheetLayout *layout, const char *part, Box box)
{
    Box least = {box.x, box.y, box.width, 0};

    for (const char *later = part + 1; *later; later++)
        if (is_filler(*later) || paint_panel(NULL, layout, *later, least) > 0)
            return least;
    return box.height - paint_panel(NULL, layout, *part, least) < LONGEST_STRETCH ? box : least;
}

static double paint_column(const Pen *pen, const SheetLayout *layout, const char *plan, Box box)
{
    double top = box.y;

    for (const char *part = plan; *part; part++) {
        double height = LEAST_FILLER;

        if (!is_filler(*part))
            height = paint_panel(pen, layout, *part, room_for_panel(layout, part, box));
        else if (pen && *part == 'N')
            paint_notes(pen, layout, box);
        else if (pen)
            paint_picture(pen, layout->unit, box);
        box_cut_top(&box, height > 0 ? height + PEN_GAP : 0);
    }
    return box.y - top - PEN_GAP;
}

static double paint_columns(const Pen *pen, const SheetLayout *layout, Box box)
{
    const char *const *plan = plans[layout->unit->design->shape];
    guint count = g_strv_length((char **)plan);
    double width = (box.width - (count - 1) * PEN_GAP) / count, tallest = 0;

    for (guint i = 0; i < count; i++) {
        double height = paint_column(pen, layout, plan[i], box_cut_left(&box, width));

        tallest = MAX(tallest, height);
        box_cut_left(&box, PEN_GAP);
    }
    return tallest;
}

static double measure_columns(const SheetLayout *layout)
{
    return paint_columns(NULL, layout, (Box){.width = layout->box.width});
}

/* Where no column holds the notes, they run across the foot of the page. */
static bool has_notes_below(const SheetLayout *layout)
{
    for (const char *const *column = plans[layout->unit->design->shape]; *column; column++)
        if (strchr(*column, 'N'))
            return false;
    return true;
}

double sheet_body_height(const SheetLayout *layout)
{
    return measure_columns(layout) + (has_notes_below(layout) ? PEN_GAP + LEAST_FILLER : 0);
}

void sheet_paint_body(const Pen *pen, const SheetLayout *layout, Box box)
{
    double needed = measure_columns(layout);

    if (has_notes_below(layout)) {
        /* The picture may take some of the spare height. */
        double columns = MAX(needed, MIN(needed + MIN(layout->spare, LEAST_FILLER), 1.4 * TALLEST_PICTURE));

        paint_notes(pen, layout, box_cut_bottom(&box, box.height - columns - PEN_GAP));
        box.height = columns;
    }
    paint_columns(pen, layout, box);
}
