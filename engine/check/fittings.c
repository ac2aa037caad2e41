/* Damage outside the locations: on the wrong kind of unit, or beyond what it was built with. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/transporters.h>

static const Fault wrong_kind_fatal = {"wrong-kind", MUSTER_SEVERITY_ERROR, EFFECT_ABORTS};
static const Fault wrong_kind = {"wrong-kind", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault above_design = {
    "above-design", MUSTER_SEVERITY_ERROR,
    N_("MegaMek accepts it, and fields a unit that is better than its design.")};
static const Fault old_movement = {"old-movement", MUSTER_SEVERITY_WARNING,
                                   N_("MegaMek ignores it, and the vehicle moves freely.")};
static const Fault no_such_bay = {"no-such-bay", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};

static void report_wrong_kind(Checker *checker, const Fault *fault, MusterElement *element)
{
    report(checker, fault, element, _("<%s> does not apply to this kind of unit (%s)"),
           muster_element_name(element), muster_family_label(checker->design->family));
    offer_removal(checker, SAFE, element);
}

static void check_remaining(Checker *checker)
{
    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++) {
        const char *attribute = NULL;
        MusterElement *element = checker->unit->condition->hits[hit] < 0
                                     ? hit_element(checker->unit->element, checker->design, hit, &attribute)
                                     : NULL;
        int built = hit_full_figure(checker->design, hit);
        if (!element || built == 0)
            continue;
        report(checker, &above_design, element, _("%s: %d are left, but the design has only %d"),
               muster_hit_label(hit), built - checker->unit->condition->hits[hit], built);
        offer_number(checker, SAFE, element, attribute, built);
    }
}

static void check_bay(Checker *checker, MusterElement *bay)
{
    int number = 0;

    if (!text_to_int(muster_element_get(bay, "index"), &number))
        return;
    for (int i = 0; i < muster_transporter_count(checker->design); i++) {
        if (muster_transporter(checker->design, i)->number == number)
            return;
    }
    report(checker, &no_such_bay, bay, _("The design has no bay %d"), number);
    offer_removal(checker, BY_CHOICE, bay);
}

static void check_stabilizers(Checker *checker, MusterElement *location)
{
    MUSTER_FOR_EACH_CHILD(stabilizer, location, "stabilizer")
    {
        report_wrong_kind(checker, &wrong_kind_fatal, stabilizer);
    }
}

static bool is_criticals(MusterElement *element)
{
    return muster_element_is(element, "tcriticals") || muster_element_is(element, "acriticals") ||
           muster_element_is(element, "dcriticals");
}

void check_fittings(Checker *checker)
{
    MUSTER_FOR_EACH_CHILD(child, checker->unit->element, NULL)
    {
        if (muster_element_is(child, "location")) {
            if (!design_is_vehicle(checker->design))
                check_stabilizers(checker, child);
        } else if (muster_element_is(child, "transportBay")) {
            check_bay(checker, child);
        } else if (muster_element_is(child, "movement")) {
            report(checker, &old_movement, child, "%s",
                   _("Motive damage is written in a form that is no longer read"));
            offer_removal(checker, BY_CHOICE, child);
        } else if (hit_element_is_foreign(child, checker->design)) {
            report_wrong_kind(checker, is_criticals(child) ? &wrong_kind_fatal : &wrong_kind, child);
        }
    }
    check_remaining(checker);
}
