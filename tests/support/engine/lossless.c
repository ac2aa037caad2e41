#include "lossless.h"

/* A view of the markup that owes nothing to the scanner under test. */
static const char token_pattern[] =
    "<!--.*?-->|<\\?.*?\\?>|<!\\[CDATA\\[.*?]]>|(?<end></[^>]*>)|"
    "(?<start><(?<name>[^\\s/"
    ">]+))(?<attributes>(?:\\s+[^\\s=]+\\s*=\\s*(?:\"[^\"]*\"|'[^']*'))*)\\s*(?<empty>/?)>|[^<]+";
static const char attribute_pattern[] = "\\s+([^\\s=]+)\\s*=\\s*(?:\"[^\"]*\"|'[^']*')";

typedef enum {
    TOKEN_OTHER,
    TOKEN_START,     /* "<name" */
    TOKEN_ATTRIBUTE, /* with the space before it */
    TOKEN_START_END, /* ">" or "/>" */
    TOKEN_END,
} TokenKind;

typedef struct {
    TokenKind kind;
    char *text;
    char *name; /* "pilot" or "pilot@gunnery" */
    int depth;  /* of the elements open after it */
} Token;

static void clear_token(gpointer token)
{
    g_free(((Token *)token)->text);
    g_free(((Token *)token)->name);
}

static void add_token(GArray *tokens, Token token)
{
    g_array_append_val(tokens, token);
}

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
}

static void add_start_tag(GArray *tokens, const GMatchInfo *tag, GRegex *attribute, int *depth)
{
    g_autofree char *whole = g_match_info_fetch(tag, 0);
    g_autofree char *spelt = g_match_info_fetch_named(tag, "name");
    g_autofree char *name = g_ascii_strdown(spelt, -1);
    g_autofree char *attributes = g_match_info_fetch_named(tag, "attributes");
    add_token(tokens,
              (Token){TOKEN_START, g_match_info_fetch_named(tag, "start"), g_strdup(name), *depth + 1});
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(attribute, attributes, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *key = g_match_info_fetch(match, 1);
        add_token(tokens, (Token){TOKEN_ATTRIBUTE, g_match_info_fetch(match, 0),
                                  g_strconcat(name, "@", key, NULL), *depth + 1});
    }
    *depth += !g_str_has_suffix(whole, "/>");
    add_token(tokens, (Token){TOKEN_START_END, g_strdup(whole + 1 + strlen(name) + strlen(attributes)), NULL,
                              *depth});
}

static GArray *tokenise(GBytes *bytes)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    g_array_set_clear_func(tokens, clear_token);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(GRegex) token = compile(token_pattern);
    g_autoptr(GRegex) attribute = compile(attribute_pattern);
    g_autoptr(GMatchInfo) match = NULL;
    int depth = 0;
    for (g_regex_match(token, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *whole = g_match_info_fetch(match, 0);
        if (g_str_has_prefix(whole, "</"))
            add_token(tokens, (Token){TOKEN_END, g_strdup(whole), NULL, --depth});
        else if (whole[0] == '<' && whole[1] != '!' && whole[1] != '?')
            add_start_tag(tokens, match, attribute, &depth);
        else
            add_token(tokens, (Token){TOKEN_OTHER, g_strdup(whole), NULL, depth});
    }
    return tokens;
}

typedef struct {
    const char *format;
    gboolean inside_tags, outside_root;
} Injection;

static gboolean fits_after(const Injection *injection, const Token *token)
{
    if (injection->inside_tags != (token->kind == TOKEN_START || token->kind == TOKEN_ATTRIBUTE))
        return FALSE;
    return token->depth > 0 || (injection->outside_root && strchr(token->text, '>'));
}

static char *find_lost(const GArray *tokens, const Injection *injection, TestRewriteFunc rewrite,
                       gpointer data)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GPtrArray) markers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        g_string_append(text, token->text);
        if (fits_after(injection, token)) {
            char *marker = g_strdup_printf(injection->format, i);
            g_string_append(text, marker);
            g_ptr_array_add(markers, marker);
        }
    }
    g_autoptr(GBytes) injected = g_string_free_to_bytes(text);
    g_autoptr(GBytes) result = rewrite(injected, data);
    for (guint i = 0; i < markers->len; i++) {
        const char *marker = markers->pdata[i];
        if (!memmem(g_bytes_get_data(result, NULL), g_bytes_get_size(result), marker, strlen(marker)))
            return g_strdup_printf("lost %s", marker);
    }
    return NULL;
}

char *test_find_lost_injection(GBytes *original, TestRewriteFunc rewrite, gpointer data)
{
    static const Injection injections[] = {
        {"  later%u = 'a &#233; \"b\" />'", .inside_tags = TRUE},
        {"<Later n='%u' ><inner\r\n/>&amp;</Later >"},
        {"<!-- later %u <entity> & -->", .outside_root = TRUE},
        {" later %u &#x41; <![CDATA[<a>]]>."},
    };
    g_autoptr(GArray) tokens = tokenise(original);
    char *fault = NULL;
    for (gsize i = 0; !fault && i < G_N_ELEMENTS(injections); i++)
        fault = find_lost(tokens, &injections[i], rewrite, data);
    return fault;
}

static gboolean is_allowed(const Token *token, const char *const *allowed)
{
    for (; token->name && *allowed; allowed++) {
        if (g_ascii_strcasecmp(*allowed, token->name) == 0)
            return TRUE;
    }
    return FALSE;
}

/* What may not change, a piece to a line. An element counts the same whether or not it is self-closed. */
static GStrv list_fixed_parts(GBytes *bytes, const char *const *allowed)
{
    g_autoptr(GArray) tokens = tokenise(bytes);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    int skipped_depth = G_MAXINT;
    for (guint i = 0; i < tokens->len; i++) {
        Token *token = &g_array_index(tokens, Token, i);
        if (skipped_depth != G_MAXINT)
            skipped_depth = token->depth < skipped_depth ? G_MAXINT : skipped_depth;
        else if (is_allowed(token, allowed))
            skipped_depth = token->kind == TOKEN_START ? token->depth : G_MAXINT;
        else if (token->kind == TOKEN_END || (token->kind == TOKEN_START_END && strchr(token->text, '/')))
            g_strv_builder_add(parts, "an element's end");
        else if (token->kind != TOKEN_START_END && (token->kind != TOKEN_OTHER || *g_strstrip(token->text)))
            g_strv_builder_add(parts, token->text);
    }
    return g_strv_builder_end(parts);
}

char *test_find_stray_change(GBytes *before, GBytes *after, const char *const *allowed)
{
    g_auto(GStrv) old = list_fixed_parts(before, allowed);
    g_auto(GStrv) new = list_fixed_parts(after, allowed);
    for (gsize i = 0; old[i] || new[i]; i++) {
        if (!old[i] || !new[i] || !g_str_equal(old[i], new[i]))
            return g_strdup_printf("[%s] became [%s]", old[i] ? old[i] : "", new[i] ? new[i] : "");
    }
    return NULL;
}

static void describe_element(GString *out, MusterElement *element)
{
    g_autofree char *text = muster_element_dup_text(element);
    g_autofree char *source = muster_element_dup_source(element);
    g_string_append_printf(out, "(%s line %d text [%s] source %x", muster_element_name(element),
                           muster_element_line(element), text, g_str_hash(source));
    for (const MusterAttribute *attribute = muster_element_attributes(element); attribute->name; attribute++)
        g_string_append_printf(out, " %s=[%s]", attribute->name, attribute->value);
    MusterElement *previous = NULL;
    for (MusterElement *child = muster_element_first(element, NULL); child;
         child = muster_element_next(child, NULL)) {
        g_assert(muster_element_parent(child) == element && muster_element_previous(child, NULL) == previous);
        describe_element(out, child);
        previous = child;
    }
    g_assert(muster_element_last(element, NULL) == previous);
    g_string_append(out, ")\n");
}

static char *describe_index(MusterDocument *document)
{
    const MusterProblem *problem = muster_document_problem(document);
    if (problem)
        return g_strdup_printf("line %d: %s", problem->line, problem->cause);
    GString *out = g_string_new(NULL);
    describe_element(out, muster_document_root(document));
    return g_string_free(out, FALSE);
}

char *test_find_stale_index(MusterDocument *document)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(document);
    g_autoptr(MusterDocument) fresh = muster_document_new(bytes, NULL, &error);
    if (!fresh)
        return g_strdup(error->message);
    g_autofree char *held = describe_index(document);
    g_autofree char *parsed = describe_index(fresh);
    return g_str_equal(held, parsed) ? NULL : g_strdup_printf("the index is\n%s\nand not\n%s", held, parsed);
}

static char *find_other_bytes(MusterDocument *document, GBytes *expected, const char *after)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(document);
    return g_bytes_equal(bytes, expected) ? test_find_stale_index(document)
                                          : g_strdup_printf("other bytes after %s", after);
}

char *test_find_inexact_undo(MusterDocument *document, guint32 seed, int count, TestEditFunc edit,
                             gpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) originals = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    char *fault = NULL;
    muster_document_clear_history(document);
    for (int i = 0; !fault && i < count; i++) {
        g_autoptr(GBytes) before = muster_document_dup_bytes(document);
        /* A step around the edit shows whether it made one, as only this one has this label. */
        g_autofree char *label = g_strdup_printf("%d", i);
        muster_document_begin(document, label);
        edit(document, random, data);
        muster_document_commit(document, NULL);
        gboolean made_step = g_strcmp0(muster_document_undo_label(document), label) == 0;
        fault = made_step ? test_find_stale_index(document) : find_other_bytes(document, before, "no step");
        if (made_step)
            g_ptr_array_add(originals, g_steal_pointer(&before));
    }
    guint steps = originals->len;
    g_ptr_array_add(originals, muster_document_dup_bytes(document));
    for (guint i = steps; !fault && i > 0; i--) {
        muster_document_undo(document);
        fault = find_other_bytes(document, originals->pdata[i - 1], "an undo");
    }
    for (guint i = 1; !fault && i <= steps; i++) {
        muster_document_redo(document);
        fault = find_other_bytes(document, originals->pdata[i], "a redo");
    }
    return fault;
}
