#include "config.h"

#include "spelling.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>
#include <string.h>

#define MOST_SLIPS 3
#define MOST_NEAR_MISSES 5
#define MOST_LISTED_IN_FULL 16

static void end_word(GString *folded)
{
    if (folded->len > 0 && (guchar)folded->str[folded->len - 1] > ' ')
        g_string_append_c(folded, ' ');
}

static void append_letter(GString *folded, gunichar letter)
{
    /* GLib would spell some accents out, as "oe" or "aa", where a player types the bare letter. */
    gunichar lower = g_unichar_tolower(letter);
    gunichar bare = lower == U'ø' ? 'o' : lower;
    g_unichar_fully_decompose(bare, FALSE, &bare, 1);
    char utf8[8] = {0};
    g_unichar_to_utf8(bare < 0x80 ? bare : lower, utf8);
    g_autofree char *plain = g_str_to_ascii(utf8, "C");
    if (strchr(plain, '?')) {
        g_string_append(folded, utf8);
        return;
    }
    for (const char *at = plain; *at; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(folded, g_ascii_tolower(*at));
    }
}

void spelling_append_folded(GString *folded, const char *text, gsize length, char mark)
{
    for (const char *at = text; at < text + length; at++) {
        gunichar letter = (guchar)*at < 0x80 ? 0 : g_utf8_get_char_validated(at, text + length - at);
        if (g_ascii_isalnum(*at))
            g_string_append_c(folded, g_ascii_tolower(*at));
        else if (letter && g_unichar_isalnum(letter))
            append_letter(folded, letter);
        else if (!letter || (g_unichar_validate(letter) && !g_unichar_ismark(letter)))
            end_word(folded);
    }
    if (folded->len > 0 && spelling_is_gap(folded->str[folded->len - 1]))
        g_string_truncate(folded, folded->len - 1);
    if (mark)
        g_string_append_c(folded, mark);
}

char *spelling_close_gaps(char *folded)
{
    char *to = folded;
    for (const char *from = folded; *from; from++) {
        if (!spelling_is_gap(*from))
            *to++ = *from;
    }
    *to = '\0';
    return folded;
}

char *spelling_dup_folded(const char *text)
{
    GString *folded = g_string_new(NULL);
    spelling_append_folded(folded, text, strlen(text), '\0');
    return g_string_free(folded, FALSE);
}

char *spelling_dup_letters(const char *text)
{
    return spelling_close_gaps(spelling_dup_folded(text));
}

guint spelling_distance(const char *a, guint a_length, const char *b, guint b_length, guint most)
{
    if (MAX(a_length, b_length) - MIN(a_length, b_length) > most)
        return most + 1;
    guint rows[3][MAX_SUGGESTED_LETTERS + 1];
    for (guint i = 0; i <= a_length; i++)
        rows[0][i] = i;
    for (guint j = 1; j <= b_length; j++) {
        guint *row = rows[j % 3];
        const guint *above = rows[(j + 2) % 3];
        const guint *two_above = rows[(j + 1) % 3];
        guint least = row[0] = j;
        for (guint i = 1; i <= a_length; i++) {
            row[i] = MIN(MIN(row[i - 1], above[i]) + 1, above[i - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[i] = MIN(row[i], two_above[i - 2] + 1);
            least = MIN(least, row[i]);
        }
        if (least > most)
            return most + 1;
    }
    return rows[b_length % 3][a_length];
}

gboolean spelling_contracts(const char *typed, const char *name)
{
    g_autofree char *letters = spelling_dup_letters(typed), *folded = spelling_dup_folded(name);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    gsize length = strlen(letters);
    guint64 reached = 0; /* a bit for each number of letters that the words so far can account for */
    if (length >= 64)
        return FALSE;
    for (char **word = words; *word && !(reached >> length & 1); word++) {
        guint64 starts = reached | 1;
        reached = 0;
        for (gsize start = 0; start < length; start++)
            for (gsize i = 0; starts >> start & 1 && (*word)[i] && (*word)[i] == letters[start + i]; i++)
                reached |= G_GUINT64_CONSTANT(1) << (start + i + 1);
    }
    return reached >> length & 1;
}

/* 0 is nearest. A word that only holds the letters comes after one that is a single slip away. */
static guint grade_word(const char *word, const char *letters)
{
    g_autofree char *own = spelling_dup_letters(word);
    guint length = strlen(letters), most = CLAMP((length + 2) / 3, 1, MOST_SLIPS);
    guint distance = spelling_distance(letters, length, own, strlen(own), most);
    guint grade = distance <= most ? 2 * distance : G_MAXUINT;
    return strstr(own, letters) ? MIN(grade, 3) : grade;
}

/* Up to LIMIT of WORDS that hold TYPED or are a slip away from it, nearest first. */
static GPtrArray *find_near_words(const GPtrArray *words, const char *typed, guint limit)
{
    g_autofree char *letters = spelling_dup_letters(typed);
    GPtrArray *near = g_ptr_array_new();
    if (!*letters || strlen(letters) > MAX_SUGGESTED_LETTERS)
        return near;
    g_autofree guint *grades = g_new(guint, words->len);
    for (guint i = 0; i < words->len; i++)
        grades[i] = grade_word(words->pdata[i], letters);
    for (guint grade = 0; grade <= 2 * MOST_SLIPS; grade++) {
        for (guint i = 0; i < words->len && near->len < limit; i++) {
            if (grades[i] == grade)
                g_ptr_array_add(near, words->pdata[i]);
        }
    }
    return near;
}

void spelling_add_quoted(GString *list, const char *word)
{
    g_string_append_printf(list, list->len ? _(", “%s”") : _("“%s”"), word);
}

void spelling_refuse(GError **error, const char *complaint, const char *typed, const GPtrArray *choices)
{
    g_autoptr(GPtrArray) near = find_near_words(choices, typed, MOST_NEAR_MISSES);
    const GPtrArray *offered = near->len > 0 || choices->len > MOST_LISTED_IN_FULL ? near : choices;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < offered->len; i++)
        spelling_add_quoted(list, offered->pdata[i]);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                near->len > 0   ? _("%s; did you mean %s?")
                : list->len > 0 ? _("%s; the choices are %s")
                                : "%s%s",
                complaint, list->str);
}
