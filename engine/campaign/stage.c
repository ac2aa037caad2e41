/* What an entry is made from: a force, its names and its figures today. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/error.h"
#include "engine/library/index/rules-version.h"

#include <glib/gi18n-lib.h>

char *dup_rules_version(void)
{
    return g_strdup_printf("%s+%.8s", MUSTER_VERSION, index_rules_version);
}

static void add_word(GChecksum *checksum, const char *word)
{
    g_checksum_update(checksum, (const guchar *)word, (gssize)strlen(word) + 1);
}

char *dup_fingerprint(MusterDocument *document)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (MusterElement *element = muster_document_root(document); element;
         element = muster_element_following(element, NULL, NULL)) {
        add_word(checksum, muster_element_name(element));
        MusterAttribute attribute;
        for (int i = 0; (attribute = muster_element_attribute_at(element, i)).name; i++) {
            add_word(checksum, attribute.name);
            add_word(checksum, attribute.value);
        }
    }
    return g_strdup(g_checksum_get_string(checksum));
}

char *dup_tidy_name(const char *name, GError **error)
{
    g_autofree char *tidy = g_utf8_make_valid(name, -1);
    for (char *at = tidy; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    if (*g_strstrip(tidy) && g_utf8_strlen(tidy, -1) <= MUSTER_MAX_CAMPAIGN_NAME)
        return g_steal_pointer(&tidy);
    error_refuse(error, MUSTER_ERROR_INVALID, _("A name takes from 1 to %d characters"),
                 MUSTER_MAX_CAMPAIGN_NAME);
    return NULL;
}

MusterForce *force_from_bytes(GBytes *bytes, MusterLibrary *library, MusterEdition edition, GError **error)
{
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, error);
    return document && muster_document_check(document, error) ? muster_force_new(document, library, edition)
                                                              : NULL;
}

MusterForce *force_copy(const MusterForce *force, GError **error)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(force->document);
    return force_from_bytes(bytes, force->library, force->edition, error);
}

void appearance_add(GVariantBuilder *appearances, const char *id, const MusterUnit *unit, MusterFate fate,
                    int kills)
{
    const MusterSeat *seat = unit->crew.seat_count > 0 ? &unit->crew.seats[0] : NULL;
    g_variant_builder_add(appearances, APPEARANCE_TYPE, id, unit->name,
                          seat ? seat->texts[MUSTER_SEAT_NAME] : "", fate,
                          unit->unscored || fate_is_gone(fate) ? MUSTER_NO_FIGURE : unit->value.bv,
                          seat ? seat->numbers[MUSTER_SEAT_WOUNDS] : 0, kills);
}

static int repair_and_score(MusterForce *force)
{
    int count = muster_force_unit_count(force);
    g_autofree int *units = g_new(int, count + 1);

    for (int i = 0; i < count; i++)
        units[i] = i;
    muster_force_repair_all(force, units, count, NULL);
    return muster_force_totals(force).bv;
}

GVariant *stage_new(MusterStageKind kind, const char *title, MusterForce *force, GBytes *result,
                    GVariantBuilder *appearances)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(force->document);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    g_autofree char *rules = dup_rules_version();
    const char *megamek = muster_library_version(force->library);
    MusterTotals totals = muster_force_totals(force);
    GVariant *parts[] = {
        g_variant_new(FACTS_TYPE, kind, title, g_get_real_time() / G_USEC_PER_SEC, megamek ? megamek : "",
                      muster_edition_key(force->edition), rules, totals.bv, repair_and_score(force),
                      totals.unscored),
        g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE),
        g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, result ? result : nothing, TRUE),
        g_variant_builder_end(appearances),
    };
    return g_variant_new_tuple(parts, G_N_ELEMENTS(parts));
}
