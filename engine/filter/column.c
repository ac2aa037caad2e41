#include "column.h"

#include "engine/base/spelling.h"

Column *column_new(void)
{
    Column *column = g_new0(Column, 1);
    column->text = g_string_chunk_new(1 << 10);
    column->words = g_array_new(FALSE, FALSE, sizeof(Word));
    column->by_spelling = g_hash_table_new(g_str_hash, g_str_equal);
    column->by_letters = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    column->holdings = g_array_new(FALSE, FALSE, sizeof(Holding));
    column->runs = g_array_new(FALSE, TRUE, sizeof(Run));
    return column;
}

void column_free(Column *column)
{
    g_string_chunk_free(column->text);
    g_array_unref(column->words);
    g_hash_table_unref(column->by_spelling);
    g_hash_table_unref(column->by_letters);
    g_array_unref(column->holdings);
    g_array_unref(column->runs);
    g_free(column);
}

/* A word of no letters, such as a tag of one symbol, stands for itself. */
static char *dup_letters(const char *text)
{
    g_autofree char *letters = spelling_dup_letters(text);
    return *letters ? g_steal_pointer(&letters) : g_strstrip(g_strdup(text));
}

int column_find(const Column *column, const char *text)
{
    g_autofree char *letters = dup_letters(text);
    return GPOINTER_TO_INT(g_hash_table_lookup(column->by_letters, letters)) - 1;
}

static guint add_word(Column *column, const char *value, const char *label)
{
    Word word = {value, g_string_chunk_insert_const(column->text, label)};
    g_array_append_val(column->words, word);
    gpointer number = GUINT_TO_POINTER(column->words->len);
    if (column_find(column, label) == NO_WORD)
        g_hash_table_insert(column->by_letters, dup_letters(label), number);
    g_hash_table_insert(column->by_letters, dup_letters(value), number);
    return column->words->len - 1;
}

guint column_intern(Column *column, const char *value, const char *label)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(column->by_spelling, value));
    if (number > 0)
        return number - 1;

    char *kept = g_string_chunk_insert_const(column->text, value);
    int alike = column->is_ordered ? NO_WORD : column_find(column, value);
    guint index = alike == NO_WORD ? add_word(column, kept, label) : (guint)alike;
    g_hash_table_insert(column->by_spelling, kept, GUINT_TO_POINTER(index + 1));
    return index;
}

void column_hold(Column *column, guint word, guint count)
{
    for (guint i = column->first_new; i < column->holdings->len; i++) {
        Holding *held = &g_array_index(column->holdings, Holding, i);
        if (held->word == word) {
            held->count += count;
            return;
        }
    }
    g_array_append_vals(column->holdings, &(Holding){word, count}, 1);
}

void column_end_entry(Column *column, const MusterEntry *entry)
{
    guint32 id = entry_id(entry);
    if (id >= column->runs->len)
        g_array_set_size(column->runs, id + 1);
    g_array_index(column->runs, Run, id) = (Run){column->first_new, column->holdings->len};
    column->first_new = column->holdings->len;
}
