#include "version.h"

#include "engine/base/files.h"
#include "engine/base/zip.h"
#include "layout.h"

#include <muster/install.h>

#define LAST_OF_EDITION_051 "0.51.00"

static guint64 take_number(const char **text)
{
    if (!g_ascii_isdigit(**text))
        return 0;
    char *end = NULL;
    guint64 number = g_ascii_strtoull(*text, &end, 10);
    *text = *end == '.' ? end + 1 : end;
    return number;
}

int muster_version_compare(const char *a, const char *b)
{
    if (!a || !b)
        return (a != NULL) - (b != NULL);
    while (g_ascii_isdigit(*a) || g_ascii_isdigit(*b)) {
        guint64 left = take_number(&a);
        guint64 right = take_number(&b);
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

MusterEdition muster_version_edition(const char *version)
{
    return muster_version_compare(version, LAST_OF_EDITION_051) > 0 ? MUSTER_EDITION_CORE
                                                                    : MUSTER_EDITION_051;
}

/* -1 if no line gives KEY a whole number. */
static int find_property(GStrv lines, const char *key)
{
    for (; *lines; lines++) {
        if (!g_str_has_prefix(*lines, key))
            continue;
        const char *value = *lines + strlen(key);
        guint64 number = 0;
        if (g_ascii_string_to_unsigned(value + strspn(value, " \t=:"), 10, 0, G_MAXINT, &number, NULL))
            return (int)number;
    }
    return -1;
}

static char *version_in_jar(const char *path)
{
    g_autoptr(Zip) jar = zip_load(path, NULL);
    if (!jar)
        return NULL;
    g_autoptr(GBytes) text = zip_read_named(jar, "megamek/Version.properties", FILES_MAX_TABLE_BYTES);
    if (!text)
        text = zip_read_named(jar, "Version.properties", FILES_MAX_TABLE_BYTES);
    if (!text)
        return NULL;
    g_auto(GStrv) lines = files_table_lines(text);
    int major = find_property(lines, "major");
    int minor = find_property(lines, "minor");
    int patch = find_property(lines, "patch");
    int revision = find_property(lines, "revision");
    if (major < 0 || minor < 0 || patch < 0)
        return NULL;
    return revision > 0 ? g_strdup_printf("%d.%02d.%02d.%d", major, minor, patch, revision)
                        : g_strdup_printf("%d.%02d.%02d", major, minor, patch);
}

/* A release's history may already begin with the heading of the next one, which has no date yet. */
static char *version_in_history(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) text = files_read(file, FILES_MAX_TABLE_BYTES, NULL);
    if (!text)
        return NULL;
    g_auto(GStrv) lines = files_table_lines(text);
    g_autoptr(GRegex) heading = g_regex_new("^v?(\\d+(?:\\.\\d+){2,3})\\S*(\\s*\\(\\d{4})?", 0, 0, NULL);
    g_autofree char *undated = NULL;
    for (GStrv line = lines; *line; line++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(heading, *line, 0, &match))
            continue;
        if (g_match_info_get_match_count(match) > 2)
            return g_match_info_fetch(match, 1);
        if (undated)
            break;
        undated = g_match_info_fetch(match, 1);
    }
    return g_steal_pointer(&undated);
}

char *version_of_install(const char *root)
{
    g_autoptr(GPtrArray) paths = layout_version_files(root);
    char *version = NULL;
    for (guint i = 0; !version && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        version = files_has_extension(path, "jar") ? version_in_jar(path) : version_in_history(path);
    }
    return version;
}
