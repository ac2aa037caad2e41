#include "config.h"

#include "proposal.h"

#include "engine/base/text.h"
#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>

const char *proposal_keep_text(MusterProposal *proposal, const char *text)
{
    return text ? g_string_chunk_insert_const(proposal->strings, text) : NULL;
}

void proposal_note(MusterProposal *proposal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(proposal->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static MusterProposal *proposal_new_empty(MusterLibrary *library, MusterEdition edition, GBytes *source)
{
    MusterProposal *proposal = g_new0(MusterProposal, 1);
    proposal->library = muster_library_ref(library);
    proposal->edition = edition;
    proposal->source = g_bytes_ref(source);
    proposal->strings = g_string_chunk_new(1024);
    proposal->members = g_array_new(FALSE, TRUE, sizeof(Member));
    proposal->groups = g_array_new(FALSE, TRUE, sizeof(Group));
    proposal->notes = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    return proposal;
}

static void add_member(MusterProposal *proposal, Member member)
{
    member.chassis = proposal_keep_text(proposal, member.chassis);
    member.recruit.name = proposal_keep_text(proposal, member.recruit.name);
    member.recruit.pilot = proposal_keep_text(proposal, member.recruit.pilot);
    member.recruit.lance = proposal_keep_text(proposal, member.recruit.lance);
    g_array_append_val(proposal->members, member);
}

static void add_group(MusterProposal *proposal, Group group)
{
    group.name = proposal_keep_text(proposal, group.name);
    g_array_append_val(proposal->groups, group);
}

/* POSITIONS takes a lance to the position of its group, plus 1. */
static int group_of_lance(MusterProposal *proposal, GHashTable *positions, const MusterLance *lance)
{
    if (lance && !g_hash_table_contains(positions, lance)) {
        add_group(proposal, (Group){lance->name, lance->id, NO_GROUP});
        g_hash_table_insert(positions, (gpointer)lance, GUINT_TO_POINTER(proposal->groups->len));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(positions, lance)) - 1;
}

static Member describe_unit(MusterLibrary *library, const MusterUnit *unit)
{
    /* A design that the file carries lasts no longer than the force. */
    const MusterDesign *design = unit->embedded ? NULL : unit->design;
    const MusterSeat *seat = unit->crew.seat_count > 0 ? &unit->crew.seats[0] : NULL;
    g_autofree char *name = design ? text_join_name(design->chassis, design->model) : NULL;
    return (Member){
        .recruit = {.design = design,
                    .name = unit->name,
                    .pilot = seat ? seat->texts[MUSTER_SEAT_NAME] : "",
                    .lance = unit->lance ? unit->lance->name : NULL,
                    .gunnery = seat ? seat->numbers[MUSTER_SEAT_GUNNERY] : MUSTER_DEFAULT_GUNNERY,
                    .piloting = seat ? seat->numbers[MUSTER_SEAT_PILOTING] : MUSTER_DEFAULT_PILOTING,
                    .bv = unit->value.bv,
                    .scored = !unit->unscored,
                    .unit = unit->index,
                    .locked = true},
        .entry = name ? library_entry_named(library, name) : NULL,
        .chassis = unit->design ? unit->design->chassis : unit->chassis,
    };
}

MusterProposal *muster_proposal_new(const MusterForce *force)
{
    g_autoptr(GBytes) source = muster_document_dup_bytes(muster_force_document(force));
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    MusterProposal *proposal =
        proposal_new_empty(muster_force_library(force), muster_force_edition(force), source);
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        if (unit->is_person)
            continue;
        Member member = describe_unit(proposal->library, unit);
        member.recruit.lance_number = group_of_lance(proposal, positions, unit->lance);
        add_member(proposal, member);
    }
    proposal->total = muster_force_totals(force).bv;
    return proposal;
}

MusterProposal *muster_proposal_copy(const MusterProposal *proposal)
{
    MusterProposal *copy = proposal_new_empty(proposal->library, proposal->edition, proposal->source);
    for (int i = 0; i < (int)proposal->members->len; i++)
        add_member(copy, *proposal_member(proposal, i));
    for (int i = 0; i < (int)proposal->groups->len; i++)
        add_group(copy, *proposal_group(proposal, i));
    for (guint i = 0; i < proposal->notes->len; i++)
        g_ptr_array_add(copy->notes, g_strdup(proposal->notes->pdata[i]));
    copy->total = proposal->total;
    copy->clan_crews = proposal->clan_crews;
    copy->networked = proposal->networked;
    copy->seed = proposal->seed;
    copy->stop_reason = proposal->stop_reason;
    return copy;
}

void muster_proposal_free(MusterProposal *proposal)
{
    g_ptr_array_unref(proposal->notes);
    g_array_unref(proposal->groups);
    g_array_unref(proposal->members);
    g_string_chunk_free(proposal->strings);
    g_bytes_unref(proposal->source);
    muster_library_unref(proposal->library);
    g_free(proposal);
}

int muster_proposal_count(const MusterProposal *proposal)
{
    return (int)proposal->members->len;
}

const MusterRecruit *muster_proposal_recruit(const MusterProposal *proposal, int position)
{
    g_return_val_if_fail(position >= 0 && position < muster_proposal_count(proposal), NULL);
    return &proposal_member(proposal, position)->recruit;
}

void muster_proposal_set_locked(MusterProposal *proposal, int position, bool locked)
{
    g_return_if_fail(position >= 0 && position < muster_proposal_count(proposal));
    proposal_member(proposal, position)->recruit.locked = locked;
}

int muster_proposal_total(const MusterProposal *proposal)
{
    return proposal->total;
}

guint32 muster_proposal_seed(const MusterProposal *proposal)
{
    return proposal->seed;
}

MusterStopReason muster_proposal_stop_reason(const MusterProposal *proposal)
{
    return proposal->stop_reason;
}

const char *const *muster_proposal_notes(const MusterProposal *proposal)
{
    return (const char *const *)proposal->notes->pdata;
}

static const struct {
    const char *key, *label;
} stop_reasons[] = {
    [MUSTER_STOPPED_IN_BAND] = {"in_band", N_("The total is within the band.")},
    [MUSTER_STOPPED_UNIT_LIMIT] = {"unit_limit",
                                   N_("The total is within the band, with every unit allowed.")},
    [MUSTER_STOPPED_BUDGET] = {"budget", N_("The total is within the band, and no other unit fits.")},
    [MUSTER_STOPPED_ALL_LOCKED] = {"all_locked", N_("The locked units meet the request by themselves.")},
};

const char *muster_stop_reason_key(MusterStopReason reason)
{
    return stop_reasons[reason].key;
}

const char *muster_stop_reason_label(MusterStopReason reason)
{
    return _(stop_reasons[reason].label);
}
