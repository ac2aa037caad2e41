/* A proposal's insides. */
#pragma once

#include <muster/dice.h>
#include <muster/generate.h>

#define NO_GROUP (-1)

typedef struct {
    MusterRecruit recruit;    /* `lance_number` is the position of its group */
    const MusterEntry *entry; /* NULL if the library has none */
    const char *chassis;
} Member;

/* A lance, or something larger that holds other groups. */
typedef struct {
    const char *name;
    int lance;  /* its id if the force has it already, else MUSTER_NO_LANCE */
    int parent; /* a new group's; or NO_GROUP */
} Group;

struct MusterProposal {
    MusterLibrary *library;
    MusterEdition edition;
    GBytes *source; /* the document that it began from */
    GStringChunk *strings;
    GArray *members, *groups;
    GPtrArray *notes;
    int total;
    bool clan_crews;
    bool linkable;  /* whether the last appraisal found new units that could link */
    bool networked; /* whether new units are linked where they can be */
    guint32 seed;
    MusterStopReason stop_reason;
};

static inline Member *proposal_member(const MusterProposal *proposal, int position)
{
    return &g_array_index(proposal->members, Member, position);
}

static inline Group *proposal_group(const MusterProposal *proposal, int position)
{
    return &g_array_index(proposal->groups, Group, position);
}

/* proposal.c */
const char *proposal_keep_text(MusterProposal *proposal, const char *text);
void proposal_note(MusterProposal *proposal, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* write.c. Applies it to a copy of its document, and takes each value and the total from there. */
gboolean proposal_appraise(MusterProposal *proposal, GError **error);

/* Links its new units, if any can be, and appraises it again; but not if that takes it above MOST. */
gboolean proposal_network(MusterProposal *proposal, int most, GError **error);

/* names.c. Names each new pilot that has no name yet. */
void proposal_name_pilots(MusterProposal *proposal, MusterDice *dice);
