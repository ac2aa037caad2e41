/* A campaign as one file: a line that names the format, a line with the SHA-256 of the rest, and then the
 * name and entries as a little-endian GVariant. Anyone may have written it. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/error.h"

#include <glib/gi18n-lib.h>

#define SIGNATURE "Muster campaign "
#define FIRST_LINE SIGNATURE "1\n"
#define HEADER_SIZE (sizeof FIRST_LINE - 1 + 64 + 1)
#define ARCHIVE_TYPE "(sa" STAGE_TYPE ")"
#define LAST_TIME G_GINT64_CONSTANT(253370764800) /* the year 9999 */
#define MOST_KILLS MUSTER_MAX_DOCUMENT_ELEMENTS

static GVariant *dup_little_endian(GVariant *value)
{
    return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref(value) : g_variant_byteswap(value);
}

static char *dup_header(GBytes *body)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, body);
    return g_strconcat(FIRST_LINE, checksum, "\n", NULL);
}

static gboolean check_size(goffset size, const char *name, GError **error)
{
    return size <= MUSTER_MAX_CAMPAIGN_FILE_BYTES ||
           error_refuse(error, MUSTER_ERROR_LIMIT, _("%s is past the limit of %d MiB for a campaign file"),
                        name, MUSTER_MAX_CAMPAIGN_FILE_BYTES >> 20);
}

static GVariant *read_file(MusterStore *store, int id, int number, MusterStageFile file)
{
    g_autoptr(GBytes) bytes = campaign_dup_bytes(store, id, number, file);
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

GBytes *muster_campaign_pack(MusterStore *store, int id, GError **error)
{
    g_auto(GVariantBuilder) stages = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" STAGE_TYPE));

    store_begin(store, STORE_READ);
    g_autofree char *name = campaign_dup_name(store, id);
    g_autoptr(GVariant) all_facts = campaign_dup_facts(store, id);
    for (int number = 1; number <= (int)g_variant_n_children(all_facts); number++) {
        g_autoptr(GVariant) facts = g_variant_get_child_value(all_facts, number - 1);
        g_autoptr(GVariant) appearances = campaign_dup_appearances(store, id, number);
        g_variant_builder_add(&stages, "(****)", facts, read_file(store, id, number, MUSTER_STAGE_FORCE_FILE),
                              read_file(store, id, number, MUSTER_STAGE_RESULT_FILE), appearances);
    }
    if (!store_end(store, error))
        return NULL;

    g_autoptr(GVariant) native = g_variant_ref_sink(g_variant_new(ARCHIVE_TYPE, name, &stages));
    g_autoptr(GVariant) archive = dup_little_endian(native);
    if (!check_size((goffset)(HEADER_SIZE + g_variant_get_size(archive)), name, error))
        return NULL;
    g_autoptr(GBytes) body = g_variant_get_data_as_bytes(archive);
    g_autofree char *header = dup_header(body);
    GString *file = g_string_new(header);
    g_string_append_len(file, g_bytes_get_data(body, NULL), (gssize)g_bytes_get_size(body));
    return g_string_free_to_bytes(file);
}

static GVariant *open_envelope(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *cause = _("it is damaged or cut short");

    if (size < strlen(FIRST_LINE) || memcmp(data, SIGNATURE, strlen(SIGNATURE)) != 0) {
        cause = _("it is not a campaign that Muster exported");
    } else if (data[strlen(SIGNATURE)] != '1' || g_ascii_isdigit(data[strlen(SIGNATURE) + 1])) {
        cause = _("it was written by a newer Muster");
    } else if (size > HEADER_SIZE) {
        /* Copied, since a GVariant must be aligned. */
        g_autoptr(GBytes) body = g_bytes_new(data + HEADER_SIZE, size - HEADER_SIZE);
        g_autofree char *header = dup_header(body);
        g_autoptr(GVariant) archive =
            g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(ARCHIVE_TYPE), body, FALSE));
        if (memcmp(header, data, HEADER_SIZE) == 0 && g_variant_is_normal_form(archive))
            return dup_little_endian(archive);
    }
    g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, cause);
    return NULL;
}

static bool is_name(const char *text)
{
    g_autofree char *tidy = dup_tidy_name(text, NULL);
    return g_strcmp0(tidy, text) == 0;
}

static bool facts_are_sound(GVariant *stage, bool is_first, bool has_result)
{
    g_autoptr(GVariant) facts = g_variant_get_child_value(stage, PART_FACTS);
    const char *title = NULL, *megamek = NULL, *edition = NULL, *rules = NULL;
    int kind = 0, bv = 0, bv_whole = 0, unscored = 0;
    gint64 time = 0;

    g_variant_get(facts, "(i&sx&s&s&siii)", &kind, &title, &time, &megamek, &edition, &rules, &bv, &bv_whole,
                  &unscored);
    return (guint)kind < MUSTER_STAGE_KIND_COUNT && (kind == MUSTER_STAGE_START) == is_first &&
           (kind == MUSTER_STAGE_RESULT) == has_result && is_name(title) && (!*megamek || is_name(megamek)) &&
           is_name(edition) && is_name(rules) && time >= 0 && time <= LAST_TIME && bv >= 0 && bv_whole >= 0 &&
           (guint)unscored <= MUSTER_MAX_DOCUMENT_UNITS;
}

/* KILLS counts those of the whole campaign, so that no sum of them can overflow. */
static bool appearances_are_sound(GVariant *stage, gint64 *kills_so_far)
{
    g_autoptr(GVariant) appearances = g_variant_get_child_value(stage, PART_APPEARANCES);
    bool sound = g_variant_n_children(appearances) <= 2 * MUSTER_MAX_DOCUMENT_UNITS;

    for (gsize i = 0; sound && i < g_variant_n_children(appearances); i++) {
        int fate = 0, bv = 0, wounds = 0, kills = 0;
        g_variant_get_child(appearances, i, APPEARANCE_TYPE, NULL, NULL, NULL, &fate, &bv, &wounds, &kills);
        *kills_so_far += kills;
        sound = (guint)fate < MUSTER_FATE_COUNT && bv >= MUSTER_NO_FIGURE && (guint)wounds <= MUSTER_DEAD &&
                kills >= 0 && *kills_so_far <= MOST_KILLS;
    }
    return sound;
}

/* Later results are matched against it, so it must be what recording would have taken. */
static bool force_is_sound(GVariant *stage)
{
    g_autoptr(GVariant) content = g_variant_get_child_value(stage, PART_FORCE);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(content);
    g_autoptr(MusterForce) force = force_from_bytes(bytes, NULL, MUSTER_EDITION_051, NULL);
    return force && muster_element_is(force->root, "unit") && muster_force_count_missing_ids(force) == 0;
}

/* The fingerprint of its result; empty if it has none, and NULL if that is ill-formed. */
static char *dup_result_fingerprint(GVariant *stage)
{
    g_autoptr(GVariant) content = g_variant_get_child_value(stage, PART_RESULT);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(content);
    if (g_bytes_get_size(bytes) == 0)
        return g_strdup("");
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
    return document && !muster_document_problem(document) ? dup_fingerprint(document) : NULL;
}

/* FINGERPRINTS gets one for each entry. */
static gboolean check_contents(const char *name, GVariant *stages, GPtrArray *fingerprints, GError **error)
{
    gint64 kills = 0;
    if (!is_name(name) || g_variant_n_children(stages) == 0)
        return error_refuse(error, MUSTER_ERROR_MALFORMED, _("it has no name or no entries"));
    for (gsize i = 0; i < g_variant_n_children(stages); i++) {
        g_autoptr(GVariant) stage = g_variant_get_child_value(stages, i);
        char *fingerprint = dup_result_fingerprint(stage);
        g_ptr_array_add(fingerprints, fingerprint);
        if (!fingerprint || !facts_are_sound(stage, i == 0, *fingerprint) ||
            !appearances_are_sound(stage, &kills) || !force_is_sound(stage))
            return error_refuse(error, MUSTER_ERROR_MALFORMED, _("entry %d is not valid"), (int)i + 1);
    }
    return TRUE;
}

static int insert_under_free_name(MusterStore *store, const char *name)
{
    g_autofree char *stem = g_utf8_substring(
        name, 0, MIN(g_utf8_strlen(name, -1), MUSTER_MAX_CAMPAIGN_NAME - (glong)sizeof " (1000000)"));
    g_autofree char *free_name = g_strdup(name);
    for (int copy = 2; campaign_named(store, free_name); copy++) {
        g_free(free_name);
        free_name = g_strdup_printf("%s (%d)", stem, copy);
    }
    return campaign_insert(store, free_name);
}

int muster_campaign_unpack(MusterStore *store, GBytes *bytes, const char *source, GError **error)
{
    if (!check_size((goffset)g_bytes_get_size(bytes), source, error))
        return 0;
    g_autoptr(GPtrArray) fingerprints = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GVariant) archive = open_envelope(bytes, error);
    g_autoptr(GVariant) stages = NULL;
    const char *name = NULL;
    if (archive)
        g_variant_get(archive, "(&s*)", &name, &stages);
    if (!archive || !check_contents(name, stages, fingerprints, error)) {
        g_prefix_error(error, _("%s cannot be imported: "), source);
        return 0;
    }

    store_begin(store, STORE_WRITE);
    int id = insert_under_free_name(store, name);
    for (guint i = 0; i < fingerprints->len; i++) {
        g_autoptr(GVariant) stage = g_variant_get_child_value(stages, i);
        campaign_append(store, id, stage, fingerprints->pdata[i]);
    }
    return store_end(store, error) ? id : 0;
}

int muster_campaign_unpack_file(MusterStore *store, GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                          G_FILE_QUERY_INFO_NONE, NULL, error);
    if (!info ||
        !check_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE), name, error))
        return 0;
    /* It has no type if its folder cannot be entered, which reading it then says. */
    GFileType type = g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE);
    if (type != G_FILE_TYPE_REGULAR && type != G_FILE_TYPE_UNKNOWN) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("%s is not an ordinary file"), name);
        return 0;
    }
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, error);
    return bytes ? muster_campaign_unpack(store, bytes, name, error) : 0;
}
