/* Fixes are recorded as steps while checking, and carried out later. */
#include "config.h"

#include "checker.h"
#include "engine/base/error.h"

#include <glib/gi18n-lib.h>

/* A fix can bring a fault to light whose own fix does the same, but no chain is nearly this long. */
#define MAX_ROUNDS 8

void offer(Checker *checker, Safety safety, const char *format, ...)
{
    MusterFindings *findings = checker->findings;
    Finding *finding = findings->findings->pdata[findings->findings->len - 1];
    va_list values;

    if (findings->unlisted > 0)
        return;
    g_assert(finding->shown.fix_count < MAX_FIXES);
    Fix *fix = g_new0(Fix, 1);
    va_start(values, format);
    fix->shown.label = findings_keep_sentence(findings, format, values);
    va_end(values);
    fix->shown.safe = safety == SAFE && finding->shown.fix_count == 0;
    fix->first_step = findings->steps->len;
    finding->fixes[finding->shown.fix_count++] = &fix->shown;
    g_ptr_array_add(findings->fixes, fix);
}

static void append_step(MusterFindings *findings, Step step)
{
    if (findings->unlisted > 0)
        return;
    Fix *fix = findings->fixes->pdata[findings->fixes->len - 1];

    step.attribute = findings_keep(findings, step.attribute);
    step.value = findings_keep(findings, step.value);
    g_array_append_val(findings->steps, step);
    fix->step_count++;
}

void add_step(Checker *checker, StepFunc func, MusterElement *element, const char *attribute,
              const char *value)
{
    append_step(checker->findings, (Step){func, element, attribute, value});
}

void add_splice(Checker *checker, gsize offset, gsize length, const char *text)
{
    append_step(checker->findings, (Step){.value = text, .offset = offset, .length = length});
}

void step_remove(MusterElement *element, const char *attribute, const char *value)
{
    muster_element_remove(element);
}

void offer_value(Checker *checker, Safety safety, MusterElement *element, const char *attribute,
                 const char *value)
{
    if (value)
        offer(checker, safety, _("Set %s to %s"), attribute, value);
    else
        offer(checker, safety, _("Remove %s"), attribute);
    add_step(checker, muster_element_set, element, attribute, value);
}

void offer_number(Checker *checker, Safety safety, MusterElement *element, const char *attribute, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    offer_value(checker, safety, element, attribute, text);
}

void offer_removal(Checker *checker, Safety safety, MusterElement *element)
{
    offer(checker, safety, "%s", _("Remove the entry"));
    add_step(checker, step_remove, element, NULL, NULL);
}

static int compare_offsets(gconstpointer a, gconstpointer b)
{
    gsize left = ((const MusterSplice *)a)->offset, right = ((const MusterSplice *)b)->offset;
    return (left > right) - (left < right);
}

static void take_steps(const MusterFindings *findings, const Fix *fix, GArray *splices)
{
    for (guint i = 0; i < fix->step_count; i++) {
        const Step *step = &g_array_index(findings->steps, Step, fix->first_step + i);
        if (!step->func)
            g_array_append_vals(splices, &(MusterSplice){step->offset, step->length, step->value}, 1);
        /* An earlier fix may have removed it. */
        else if (muster_element_is_attached(step->element))
            step->func(step->element, step->attribute, step->value);
    }
}

/* A NULL CHOSEN stands for every safe fix. */
static gboolean apply(MusterForce *force, const MusterFindings *findings, const MusterFix *chosen,
                      GError **error)
{
    g_autoptr(GArray) splices = g_array_new(FALSE, FALSE, sizeof(MusterSplice));

    muster_force_begin(force, chosen ? chosen->label : "");
    for (guint i = 0; i < findings->fixes->len; i++) {
        const Fix *fix = findings->fixes->pdata[i];
        if (chosen ? &fix->shown == chosen : fix->shown.safe)
            take_steps(findings, fix, splices);
    }
    g_array_sort(splices, compare_offsets);
    if (splices->len > 0)
        muster_document_splice(force->document, (const MusterSplice *)splices->data, splices->len);
    return force_finish(force, TRUE, error);
}

gboolean muster_check_fix(MusterForce *force, const MusterFindings *findings, const MusterFix *fix,
                          GError **error)
{
    if (findings->document != force->document ||
        findings->revision != muster_document_revision(force->document))
        return error_refuse(error, MUSTER_ERROR_CHANGED, _("The list has changed since it was checked"));
    return apply(force, findings, fix, error);
}

int muster_check_fix_all(MusterForce *force, GError **error)
{
    gboolean ok = TRUE;
    int total = 0;

    muster_force_begin(force, _("Fix All"));
    for (int round = 0; ok && round < MAX_ROUNDS; round++) {
        g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
        int count = muster_findings_count_fixable(findings);
        if (count == 0)
            break;
        ok = apply(force, findings, NULL, error);
        total += count;
    }
    return force_finish(force, ok, error) ? total : -1;
}
