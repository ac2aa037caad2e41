#include "config.h"

#include "generate-json.h"

#include "members.h"

const char *const generate_own_keys[] = {"bv",    "year", "faction", "rating", "availability",
                                         "skill", "sort", "fits",    NULL};

static void put_recruit(JsonObject *row, const MusterRecruit *recruit)
{
    json_put_text(row, "name", recruit->name);
    json_put_text(row, "pilot", recruit->pilot);
    json_put_text(row, "lance", recruit->lance);
    json_object_set_int_member(row, "gunnery", recruit->gunnery);
    json_object_set_int_member(row, "piloting", recruit->piloting);
    json_put_figure(row, "bv", recruit->scored, recruit->bv);
    json_object_set_boolean_member(row, "kept", recruit->unit != MUSTER_NO_UNIT);
}

JsonObject *proposal_to_json(const MusterProposal *proposal, MusterEdition edition)
{
    JsonObject *answer = json_object_new();
    json_put_text(answer, "rules", muster_edition_key(edition));
    json_object_set_int_member(answer, "total", muster_proposal_total(proposal));
    json_object_set_int_member(answer, "seed", muster_proposal_seed(proposal));
    json_put_text(answer, "stopped_because", muster_stop_reason_key(muster_proposal_stop_reason(proposal)));
    JsonArray *notes = json_put_array(answer, "notes");
    for (const char *const *note = muster_proposal_notes(proposal); *note; note++)
        json_array_add_string_element(notes, *note);
    JsonArray *units = json_put_array(answer, "units");
    for (int i = 0; i < muster_proposal_count(proposal); i++)
        put_recruit(json_append_object(units), muster_proposal_recruit(proposal, i));
    return answer;
}
