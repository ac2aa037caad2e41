/* What bins, one-shot launchers and hardpoints are loaded with. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

#define EFFECT_IMPOSSIBLE N_("MegaMek does not check this, and fields a load that the rules forbid.")
#define EFFECT_STAYS_FULL N_("MegaMek ignores the entry, and the bin stays full of what it was built with.")

static const Fault unknown_munition = {"unknown-munition", MUSTER_SEVERITY_ERROR, EFFECT_STAYS_FULL};
static const Fault newer_munition = {"munition-not-at-hand", MUSTER_SEVERITY_NOTE,
                                     N_("A MegaMek that has the munition loads it.")};
static const Fault wrong_munition = {"wrong-munition", MUSTER_SEVERITY_ERROR,
                                     N_("MegaMek loads it unchecked, and the weapon cannot fire it.")};
static const Fault foreign_munition = {"doubtful-munition", MUSTER_SEVERITY_WARNING,
                                       N_("MegaMek loads it, though its own lobby may not offer it.")};
static const Fault shots_unread = {"shots-range", MUSTER_SEVERITY_ERROR, EFFECT_STAYS_FULL};
static const Fault overfull = {"bin-overfull", MUSTER_SEVERITY_ERROR, EFFECT_IMPOSSIBLE};
static const Fault no_launcher = {"munition-unfed", MUSTER_SEVERITY_ERROR, EFFECT_ABORTS};
static const Fault unknown_bomb = {"unknown-bomb", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault no_hardpoints = {"wrong-kind", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault overloaded = {"bombs-overloaded", MUSTER_SEVERITY_ERROR, EFFECT_IMPOSSIBLE};

static bool is_offered(const Checker *checker, int mount, MusterEquipmentId munition)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    int count = muster_bin_munitions(checker->design, mount, checker->force->edition, munitions);

    for (int i = 0; i < count; i++) {
        if (munitions[i] == munition)
            return true;
    }
    return false;
}

/* The munition that ATTRIBUTE names, if the bin can hold it. */
static MusterEquipmentId check_munition(Checker *checker, MusterElement *entry, const char *attribute,
                                        int mount)
{
    const char *name = attribute_text(entry, attribute);
    MusterEquipmentId built = checker->design->mounts[mount].equipment, munition = ammunition_named(name);

    if (munition == built || (munition && is_offered(checker, mount, munition)))
        return munition;
    bool feeds = munition && muster_ammo_feeds(muster_equipment(munition), muster_equipment(built));
    /* MegaMek loads a suit's one-shot launcher with the round of a Mek's. */
    if (feeds && (checker->design->mounts[mount].flags & MUSTER_MOUNT_BUILT_IN))
        return munition;
    if (!munition)
        report(checker, checker->file_is_newer ? &newer_munition : &unknown_munition, entry,
               _("No ammunition named “%s” is known"), name);
    else if (feeds)
        report(checker, &foreign_munition, entry, _("%s is not among the munitions for this unit’s %s"),
               muster_equipment_internal_name(munition), muster_equipment_name(built));
    else
        report(checker, &wrong_munition, entry, _("A bin for %s is loaded with %s"),
               muster_equipment_name(built), muster_equipment_name(munition));
    offer(checker, BY_CHOICE, _("Load %s"), muster_equipment_name(built));
    add_step(checker, muster_element_set, entry, attribute, muster_equipment_internal_name(built));
    return feeds ? munition : MUSTER_NO_EQUIPMENT;
}

static void report_unread_shots(Checker *checker, MusterElement *entry, MusterEquipmentId munition,
                                int capacity)
{
    const char *text = attribute_text(entry, "shots");
    int shots = capacity;
    bool evident = text_is_blank(text) || g_str_equal(text, "N/A") || text_means_int(text, &shots);

    report(checker, &shots_unread, entry, _("The shots of %s are “%s”, but must be from 0 to %d"),
           muster_equipment_name(munition), text, MIN(capacity, MUSTER_MAX_LISTED_SHOTS));
    shots = CLAMP(shots, 0, capacity);
    offer_number(checker, evident && shots <= MUSTER_MAX_LISTED_SHOTS ? SAFE : BY_CHOICE, entry, "shots",
                 MIN(shots, MUSTER_MAX_LISTED_SHOTS));
}

void check_bin(Checker *checker, MusterElement *entry, int mount)
{
    const MusterMount *built = &checker->design->mounts[mount];
    MusterEquipmentId munition = check_munition(checker, entry, "type", mount);
    const char *text = attribute_text(entry, "shots");
    int shots = 0;

    if (!munition)
        return;
    int capacity = muster_bin_capacity(checker->design, mount, munition, checker->force->edition);
    if (munition == built->equipment)
        capacity = MAX(capacity, built->shots);
    /* A large craft's entry may give its bin another size. */
    if (built->bay != MUSTER_NO_MOUNT && muster_element_get(entry, "capacity"))
        capacity = MAX(capacity, attribute_int(entry, "shots", 0));
    if (!text_to_shots(text, &shots)) {
        bool as_built = text_is_blank(text) || g_str_equal(text, "N/A") ||
                        attribute_int(entry, "shots", -1) == built->shots;
        bool misspelt = !muster_element_get(entry, "shots") && element_mentions(entry, "shots");
        if (!(as_built && munition == built->equipment) && !misspelt)
            report_unread_shots(checker, entry, munition, capacity);
    } else if (shots > capacity) {
        report(checker, &overfull, entry, _("A bin of %s has %d shots, but holds only %d"),
               muster_equipment_name(munition), shots, capacity);
        offer_number(checker, SAFE, entry, "shots", capacity);
    }
}

void check_launcher(Checker *checker, MusterElement *entry, int mount)
{
    MusterEquipmentId item = checker->design->mounts[mount].equipment;
    int round = muster_design_built_in_round(checker->design, mount);

    if (text_is_blank(muster_element_get(entry, "munition")))
        return;
    if (round != MUSTER_NO_MOUNT) {
        check_munition(checker, entry, "munition", round);
    } else if (muster_weapon_standard_ammo(item) == MUSTER_NO_EQUIPMENT) {
        report(checker, &no_launcher, entry, _("%s is given a munition, but uses no ammunition"),
               muster_equipment_name(item));
        offer_value(checker, SAFE, entry, "munition", NULL);
    }
}

static void check_bomb(Checker *checker, MusterElement *bomb)
{
    if (attribute_int(bomb, "load", 0) <= 0)
        return;
    if (!design_can_carry_bombs(checker->design))
        report(checker, &no_hardpoints, bomb, "%s", _("This kind of unit carries no bombs"));
    else if (!bomb_of(bomb))
        report(checker, checker->file_is_newer ? &newer_munition : &unknown_bomb, bomb,
               _("No bomb named “%s” is known"), attribute_text(bomb, "type"));
    else
        return;
    offer_removal(checker, BY_CHOICE, bomb);
}

void check_bombs(Checker *checker)
{
    int used = muster_condition_hardpoints_used(checker->unit->condition);

    MUSTER_FOR_EACH_CHILD(bombs, checker->unit->element, "bombs")
    {
        MUSTER_FOR_EACH_CHILD(bomb, bombs, "bomb")
        {
            check_bomb(checker, bomb);
        }
    }
    if (used > checker->design->bomb_capacity)
        report(checker, &overloaded, muster_element_first(checker->unit->element, "bombs"),
               g_dngettext(GETTEXT_PACKAGE, "The bombs take %d hardpoint, but the design has %d",
                           "The bombs take %d hardpoints, but the design has %d", used),
               used, checker->design->bomb_capacity);
}
