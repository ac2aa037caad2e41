/* A sheet's lists of weapons and of rounds. */
#include "config.h"

#include "paint/paper/sheet-page.h"

#include <glib/gi18n-lib.h>

#define LINE 11.0
#define ROUND_PITCH 7.1
#define PIPS_BESIDE_NAME 10
#define PIPS_ON_A_LINE 25
#define WRITING_ROOM 32.0
#define MOST_ROUND_PIPS 50

GArray *sheet_list_rounds(const MusterSheet *sheet)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(RoundsLine));

    for (guint i = 0; i < sheet->bins->len; i++) {
        const MusterSheetTrack *bin = &g_array_index(sheet->bins, MusterSheetTrack, i);
        RoundsLine name = {bin, true, 0, bin->full <= PIPS_BESIDE_NAME ? bin->full : 0};

        g_array_append_val(lines, name);
        for (int pip = name.pip_count; pip < bin->full && bin->full <= MOST_ROUND_PIPS; pip += PIPS_ON_A_LINE)
            g_array_append_vals(lines, &(RoundsLine){bin, false, pip, MIN(bin->full - pip, PIPS_ON_A_LINE)},
                                1);
    }
    return lines;
}

double sheet_line_height(const SheetLayout *layout)
{
    return LINE * layout->scale;
}

static double type_size(const SheetLayout *layout)
{
    return CLAMP(8 * layout->scale, 6.25, 8.5);
}

static void paint_weapon_cells(const Pen *pen, const MusterSheetWeapon *weapon, Box *row, Type type)
{
    type.alignment = PANGO_ALIGN_CENTER;
    for (int i = MUSTER_SHEET_BRACKETS - 1; i >= 0; i--)
        pen_text(pen, box_cut_right(row, 21), type, weapon->brackets[i]);
    pen_text(pen, box_cut_right(row, 22), type, weapon->to_hit);
    pen_text(pen, box_cut_right(row, 37), type, weapon->damage);
    pen_text(pen, box_cut_right(row, 20), type, weapon->heat);
    pen_text(pen, box_cut_right(row, 32), type, weapon->location);
}

static void paint_weapon(const Pen *pen, const MusterSheetWeapon *weapon, Box row, double size)
{
    Type type = {size, .grey = weapon->lost ? PEN_DIM : PEN_BLACK};

    if (weapon->lost)
        pen_rule(pen, (Box){row.x, row.y, row.width, row.height / 2}, 0.7, PEN_BLACK);
    Box count = box_cut_left(&row, 14);
    if (weapon->count > 0)
        pen_print(pen, count, type, "%d", weapon->count);
    else
        box_cut_left(&row, PEN_GAP);
    paint_weapon_cells(pen, weapon, &row, type);
    type.italic = weapon->count == 0;
    pen_text(pen, row, type, weapon->name);
}

/* An aerospace weapon gives its scale where others give their damage. */
static bool has_capital_weapon(const GArray *weapons)
{
    for (guint i = 0; i < weapons->len; i++) {
        const char *scale = g_array_index(weapons, MusterSheetWeapon, i).damage;

        if (scale && *scale)
            return true;
    }
    return false;
}

static void paint_weapons(const Pen *pen, const SheetLayout *layout, Box box, int first, int count)
{
    const GArray *weapons = layout->sheet->weapons;
    const MusterSheetWeapon ground = {0,
                                      "",
                                      _("Place"),
                                      _("Heat"),
                                      _("Damage"),
                                      _("To hit"),
                                      /* Translators: minimum, short, medium and long range */
                                      {_("Min"), _("Short"), _("Med"), _("Long")}};
    const MusterSheetWeapon aerospace = {0,
                                         "",
                                         _("Arc"),
                                         _("Heat"),
                                         has_capital_weapon(weapons) ? _("Scale") : "",
                                         _("To hit"),
                                         /* Translators: short, medium, long and extreme range */
                                         {_("Short"), _("Med"), _("Long"), _("Ext")}};
    Box title = pen_panel(pen, box, false);

    paint_weapon_cells(pen, layout->sheet->aerospace ? &aerospace : &ground, &title, (Type){6.5});
    pen_text(pen, title, (Type){7.5, .bold = true},
             layout->sheet->aerospace ? _("Weapons: damage by range") : _("Weapons and equipment"));
    box_cut_top(&box, PEN_TITLE + 1);
    for (int i = first; i < MIN(first + count, (int)weapons->len); i++) {
        const MusterSheetWeapon *weapon = &g_array_index(weapons, MusterSheetWeapon, i);
        Box row = box_inset(box_cut_top(&box, sheet_line_height(layout)), PEN_PAD, 0);

        if (i > first && weapon->count > 0)
            pen_rule(pen, (Box){row.x, row.y, row.width, 0}, 0.3, PEN_RULE);
        paint_weapon(pen, weapon, row, type_size(layout));
    }
}

static void paint_round_pips(const Pen *pen, const RoundsLine *line, Box box)
{
    pen_pips(pen, (Box){box.x, box.y + (box.height - ROUND_PITCH) / 2, SHEET_SIDE_WIDTH},
             (Pips){line->bin->left - line->first_pip, line->pip_count, ROUND_PITCH});
}

static void paint_bin(const Pen *pen, const RoundsLine *line, Box row, double size)
{
    const MusterSheetTrack *bin = line->bin;
    double figure = pen_print(pen, row, (Type){size, PANGO_ALIGN_RIGHT, .bold = true}, "%d", bin->left);

    box_cut_right(&row, MAX(figure, 10) + PEN_PAD);
    if (line->pip_count > 0)
        paint_round_pips(pen, line, box_cut_right(&row, pips_width(line->pip_count, ROUND_PITCH)));
    else if (bin->full > MOST_ROUND_PIPS)
        pen_rule(pen, box_inset(box_cut_right(&row, WRITING_ROOM), 0, 2), 0.4, PEN_BLACK);
    box_cut_right(&row, PEN_PAD);
    pen_text(pen, box_cut_left(&row, 16), (Type){size - 1, .grey = PEN_DIM}, bin->location);
    box_cut_left(&row, 2);
    pen_text(pen, row, (Type){size}, bin->name);
}

static void paint_rounds(const Pen *pen, const SheetLayout *layout, Box box, int first, int count)
{
    pen_text(pen, pen_panel(pen, box, false), (Type){7.5, .bold = true}, _("Rounds left"));
    box_cut_top(&box, PEN_TITLE + 1);
    for (int i = first; i < MIN(first + count, (int)layout->rounds->len); i++) {
        const RoundsLine *line = &g_array_index(layout->rounds, RoundsLine, i);
        Box row = box_inset(box_cut_top(&box, sheet_line_height(layout)), PEN_PAD, 0);

        if (i > first && line->named)
            pen_rule(pen, (Box){row.x, row.y, row.width, 0}, 0.3, PEN_RULE);
        if (line->named)
            paint_bin(pen, line, row, type_size(layout));
        else
            paint_round_pips(pen, line, row);
    }
}

void sheet_paint_lists(const Pen *pen, const SheetLayout *layout, Box box, int first, int count)
{
    if ((int)layout->rounds->len > first) {
        paint_rounds(pen, layout, box_cut_right(&box, SHEET_SIDE_WIDTH), first, count);
        box_cut_right(&box, PEN_GAP);
    }
    if (first == 0 || (int)layout->sheet->weapons->len > first)
        paint_weapons(pen, layout, box, first, count);
}
