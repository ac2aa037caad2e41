/* What is not a fault, fixing everything at once, and real files. */
#include "lists.h"
#include "support/command.h"

#include <muster/force-edit.h>

#include <muster/design-reader.h>

static void test_normal_things_are_no_findings(void)
{
    static const char *const lists[] = {
        "<unit/>",
        "<ENTITY chassis='Shrew' fromAFork='1'><somethingNew/></ENTITY>",
        "<unit version='mekbay-1.4.100 (main/abc) 2026'/>",
        "<unit version='0.50.07-nightly-2026'/>",
        MEK(AT(4, "<armor points='3' type='Internal'/>")),
        MEK(AT(4, "<blownOff/><slot index='5' type='PPC' isMissing='true'/>")),
        MEK(AT(4, "<slot index='4' type='Hand' isHit='true'/><slot index='11' type='Empty'/>")),
        MEK(AT(2, "<slot index='11' type='IS Ammo AC/20'/>")),
        MEK("<pilot gunneryL='3' gunneryM='4' gunneryB='4' piloting='5' hits='Dead' clanperson='0'/>"),
        TANK(AT(0,
                "<slot index='3' type='IS Ammo SRM-6' shots='2'/><slot index='N/A' type='IS Ammo SRM-6'/>")),
        FIGHTER(AT(0, "<slot index='5' type='PPC' isHit='true'/>")),
        LIST(UNIT("Shrew", "", PILOT("externalId='a' ejected='true'"))
                 UNIT("Pilot", "", PILOT("externalId='a'"))),
    };
    g_autoptr(MusterLibrary) library = open_library(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(MusterForce) force = test_force_new(library, lists[i]);
        g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
        const MusterFinding *first = muster_findings_get(findings, 0);
        g_assert_cmpstr(first ? first->message : NULL, ==, NULL);
    }
}

#define ENTRY(name, gunnery, leg, points)                                                         \
    "<unit>\r\n<!-- mine --><entity chassis='Pangolin PGN-5Q' odd = \"1\">\r\n<pilot name='" name \
    "' gunnery='" gunnery "' piloting='5'/>\n<location index='" leg                               \
    "'> Front Right Leg\r\n<armor points='" points "'/></location></entity>"                      \
    "<entity chassis='Corncrake' model='CRK-7C'/></unit>"

static void test_fix_all_is_one_step_and_reaches_hidden_faults(void)
{
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(MusterForce) force = test_force_new(library, ENTRY("R&D", "9", "9", "-1"));
    MusterDocument *document = muster_force_document(force);

    g_assert_cmpint(muster_check_fix_all(force, NULL), ==, 4);
    assert_text(force, ENTRY("R&amp;D", "8", "4", "0"));
    g_assert_cmpint(muster_check_fix_all(force, NULL), ==, 0);
    g_assert_true(muster_document_undo(document));
    assert_text(force, ENTRY("R&D", "9", "9", "-1"));
    g_assert_false(muster_document_undo(document));
    g_assert_true(muster_document_redo(document));
    g_assert_cmpstr(muster_force_unit(force, 0)->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, "R&D");
}

static void test_stale_findings_are_refused(void)
{
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(MusterForce) force = test_force_new(library, MEK(PILOT("hits='6' artillery='9'")));
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(muster_check_fix(force, findings, muster_findings_get(findings, 0)->fixes[0], NULL));
    g_assert_false(muster_check_fix(force, findings, muster_findings_get(findings, 1)->fixes[0], &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_CHANGED);
}

/* Caller frees. */
static char *dup_embedding(const char *design, const char *separator)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
    gsize room = strlen(design) + 1024, taken = 0, size = 0;
    g_autofree guchar *packed = g_malloc(room);

    g_converter_convert(G_CONVERTER(gzip), design, strlen(design), packed, room, G_CONVERTER_INPUT_AT_END,
                        &taken, &size, NULL);
    g_autofree char *base64 = g_base64_encode(packed, size);
    return g_strdup_printf(
        LIST(UNIT("Own O-1", "", "<construction_data filename='o.mtf'>%.8s%s%s</construction_data>")), base64,
        separator, base64 + 8);
}

static void test_wrapped_embedded_design_is_joined(void)
{
    g_autofree char *design = test_install_mek_text("Own", "O-1", NULL);
    g_autofree char *wrapped = dup_embedding(design, "\n  "), *whole = dup_embedding(design, "");
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(MusterForce) force = test_force_new(library, wrapped);

    g_assert_cmpint(muster_check_fix_all(force, NULL), ==, 1);
    assert_text(force, whole);
    g_assert_cmpint(muster_force_totals(force).scored, ==, 1);
}

static void test_embedded_design_over_the_limit(void)
{
    g_autofree char *design = g_strnfill(MUSTER_MAX_DESIGN_BYTES + 1, '#'), *text = dup_embedding(design, "");
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(MusterForce) force = test_force_new(library, text);
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);

    g_assert_nonnull(strstr(find_code(findings, "embedded-unreadable")->message, "4 MiB"));
}

/* A list of COPIES of the units of TEXT. Caller unrefs. */
static MusterForce *force_of_copies(const char *text, int copies)
{
    const char *first = strstr(text, "<entity"), *end = strstr(text, "</unit>");
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(GString) list = g_string_new("<unit>");

    for (int i = 0; i < copies; i++)
        g_string_append_len(list, first, end - first);
    return test_force_new(library, g_string_append(list, "</unit>")->str);
}

static void test_embedded_designs_share_a_limit(void)
{
    g_autofree char *padding = g_strnfill(MUSTER_MAX_DESIGN_BYTES / 2, '#');
    g_autofree char *mek = test_install_mek_text("Own", "O-1", NULL);
    g_autofree char *design = g_strconcat(padding, "\n", mek, NULL), *text = dup_embedding(design, "");
    g_autoptr(MusterForce) force = force_of_copies(text, 40);

    g_assert_cmpint(muster_force_totals(force).scored, ==, 32);
    g_assert_nonnull(strstr(muster_force_unit(force, 32)->unscored, "64 MiB"));
    g_assert_true(muster_force_set(force, 0, "gunnery", "3", NULL));
    g_assert_cmpint(muster_force_totals(force).scored, ==, 32);
}

static void test_findings_past_the_limit_are_counted(void)
{
    const char *text =
        MEK(AT(1, "<armor points='99'/>") AT(2, "<armor points='99'/>") AT(3, "<armor points='99'/>"));
    g_autoptr(MusterForce) force = force_of_copies(text, 17000);
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);

    g_assert_cmpint(muster_findings_count_severity(findings, MUSTER_SEVERITY_ERROR), ==, 51000);
    g_assert_cmpint(muster_findings_count(findings), ==, 50001);
    g_assert_nonnull(find_code(findings, "findings-left-out"));
}

/* The names of the files below FOLDER that fail. Fixing a file must leave nothing safe to fix, and undo. */
static char *dup_failures(const char *folder, MusterLibrary *library)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_object_unref);
    GString *failures = g_string_new(NULL);

    g_ptr_array_add(folders, g_file_new_for_path(folder));
    g_autoptr(GPtrArray) files =
        muster_check_files(folders, library, MUSTER_EDITION_051, NULL, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(files->len, >, 20);
    for (guint i = 0; i < files->len; i++) {
        const MusterCheckedFile *checked = files->pdata[i];
        g_autoptr(MusterDocument) document = muster_document_load(checked->file, NULL, NULL);
        g_autoptr(MusterForce) force = muster_force_new(document, library, MUSTER_EDITION_051);
        g_autofree char *original = test_force_text(force);
        if (!muster_findings_pass(checked->findings))
            g_string_append_printf(failures, "%s ", checked->name);
        g_assert_cmpint(muster_check_fix_all(force, NULL), >=, 0);
        g_assert_cmpint(muster_check_fix_all(force, NULL), ==, 0);
        muster_document_undo(document);
        assert_text(force, original);
    }
    return g_string_free(failures, FALSE);
}

static void test_corpus(void)
{
    g_autofree char *install = test_corpus_path("installs/0.50");
    if (!install)
        return;
    g_autoptr(MusterLibrary) library = muster_library_open(install, NULL, NULL, NULL, NULL);
    g_autofree char *forces = test_corpus_find("reference/forces"), *real = test_corpus_find("real");
    g_autofree char *failed_forces = dup_failures(forces, library),
                    *failed_real = dup_failures(real, library);

    g_assert_cmpstr(failed_forces, ==, "");
    /* Three were written for designs that have since changed, and one names a custom design. */
    g_assert_cmpstr(
        failed_real, ==,
        "2012-protomek.mul 2013-example.mul v0.47.1-clan-box.mul v0.49.9-lance-force-quirks.mul ");
}

static void test_findings_of_a_closed_list_are_refused(void)
{
    g_autoptr(MusterLibrary) library = open_library(NULL);

    /* Sooner or later an allocator gives the second list the address of the first. */
    for (int attempt = 0; attempt < 50; attempt++) {
        g_autoptr(MusterForce) closed = test_force_new(library, MEK(PILOT("hits='6'")));
        g_autoptr(MusterFindings) findings = muster_check_force(closed, NULL);
        g_clear_pointer(&closed, muster_force_unref);
        g_autoptr(MusterForce) force = test_force_new(library, MEK(""));
        g_assert_false(muster_check_fix(force, findings, muster_findings_get(findings, 0)->fixes[0], NULL));
    }
}

static void test_a_long_name_is_cut_short(void)
{
    g_autofree char *name = g_strnfill(100000, 'x');
    g_autofree char *text = g_strdup_printf(LIST(UNIT("%s", "", "")), name);
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(MusterForce) force = test_force_new(library, text);
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    const MusterFinding *finding = muster_findings_get(findings, 0);

    g_assert_cmpuint(strlen(finding->unit_name) + strlen(finding->message), <, 2000);
    g_assert_true(g_str_has_suffix(finding->unit_name, "…"));
}

static void test_a_list_cut_anywhere_keeps_its_whole_units(void)
{
    g_autofree char *path = test_source_path("data/sample/sample-result.mul"), *text = test_read_file(path);
    int units = 0;

    for (gsize length = strstr(text, "<entity") - text; length < strlen(text) - strlen("</record>");
         length += 3) {
        g_autofree char *start = g_strndup(text, length);
        g_autoptr(MusterForce) force = test_force_new(NULL, start);
        g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
        const MusterFinding *cut = find_code(findings, "file-cut-short");
        if (!cut || cut->fix_count == 0)
            continue;
        g_assert_true(muster_check_fix(force, findings, cut->fixes[0], NULL));
        g_assert_null(muster_document_problem(muster_force_document(force)));
        g_assert_cmpint(muster_force_unit_count(force), >=, units);
        units = muster_force_unit_count(force);
    }
    g_autoptr(MusterForce) whole = test_force_new(NULL, text);
    g_assert_cmpint(units, ==, muster_force_unit_count(whole));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/check/normal-things-are-no-findings", test_normal_things_are_no_findings);
    g_test_add_func("/check/fix-all", test_fix_all_is_one_step_and_reaches_hidden_faults);
    g_test_add_func("/check/stale-findings-are-refused", test_stale_findings_are_refused);
    g_test_add_func("/check/wrapped-embedded-design", test_wrapped_embedded_design_is_joined);
    g_test_add_func("/check/embedded-design-over-the-limit", test_embedded_design_over_the_limit);
    g_test_add_func("/check/embedded-designs-share-a-limit", test_embedded_designs_share_a_limit);
    g_test_add_func("/check/findings-past-the-limit", test_findings_past_the_limit_are_counted);
    g_test_add_func("/check/corpus", test_corpus);
    g_test_add_func("/check/findings-of-a-closed-list-are-refused",
                    test_findings_of_a_closed_list_are_refused);
    g_test_add_func("/check/a-long-name-is-cut-short", test_a_long_name_is_cut_short);
    g_test_add_func("/check/a-list-cut-anywhere", test_a_list_cut_anywhere_keeps_its_whole_units);
    return g_test_run();
}
