#include <muster/escape.h>
#include <string.h>

/* Puts a backslash before each of SPECIAL. */
static void append_escaped(GString *out, const char *text, const char *special)
{
    gsize ordinary = 0;

    while (g_ascii_isprint(text[ordinary]) && !(*special && strchr(special, text[ordinary])))
        ordinary++;
    g_string_append_len(out, text, (gssize)ordinary);
    if (!text[ordinary])
        return;
    g_autofree char *valid = g_utf8_make_valid(text + ordinary, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (strchr(special, *at))
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, g_unichar_iscntrl(character) ? ' ' : character);
    }
}

void muster_append_plain(GString *out, const char *text)
{
    append_escaped(out, text, "");
}

void muster_append_markdown(GString *out, const char *text)
{
    append_escaped(out, text, "\\`*_[]<>|#&~$@!");
}

static gboolean is_formula(const char *text)
{
    char *end = NULL;

    text += strspn(text, " ");
    if (!*text || !strchr("=+-@", *text))
        return FALSE;
    g_ascii_strtod(text, &end);
    return *end != '\0' || !g_ascii_isdigit(text[1]);
}

static void append_cell(GString *out, const char *text)
{
    g_autoptr(GString) cell = g_string_new(NULL);

    muster_append_plain(cell, text);
    if (is_formula(cell->str))
        g_string_prepend_c(cell, '\'');
    /* Spreadsheets in much of the world split at semicolons. */
    if (strpbrk(cell->str, "\",;")) {
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(cell, '"'), '"');
    }
    g_string_append(out, cell->str);
}

void muster_append_csv_row(GString *out, const char *const *cells, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        if (i > 0)
            g_string_append_c(out, ',');
        append_cell(out, cells[i] ? cells[i] : "");
    }
    g_string_append(out, "\r\n");
}
