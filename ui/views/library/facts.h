/* What the results, the details and the comparison say of a design. Caller frees each text. */
#pragma once

#include "browser/browser.h"
#include "widgets/ledger.h"

G_BEGIN_DECLS

/* Where the details have it. */
typedef enum {
    MUSTER_FACT_IN_FIGURES,
    MUSTER_FACT_IN_SUMMARY,
    MUSTER_FACT_IN_BACKGROUND,
} MusterFactPlace;

typedef struct {
    const char *key;
    int merit; /* whether more of it is better (1), worse (-1) or neither (0) */
    MusterFactPlace place;
} MusterFact;

/* In the order of showing. It ends with a NULL key. */
extern const MusterFact muster_facts[];

char *muster_facts_dup_name(const MusterEntry *entry);
/* "Mek · 100 t · 3/5 · 2755". */
char *muster_facts_dup_summary(const MusterEntry *entry);
/* The same, after a warning if the session's event rules it out. */
char *muster_facts_dup_offer(MusterSession *session, const MusterEntry *entry);
/* A dash if it has none. */
char *muster_facts_dup_text(MusterFilter *filter, const char *key, const MusterEntry *entry);
/* Whether the field is worth a line: the entry has it, and it is not nought. */
gboolean muster_facts_has(MusterFilter *filter, const MusterField *field, const MusterEntry *entry);

/* SPRITE is a MusterSpriteView. It stays blank until the design is at hand, so call again when it is. */
void muster_facts_show_sprite(MusterBrowser *browser, GtkWidget *sprite, const MusterEntry *entry);

/* Weapons, then ammunition, then other equipment, each with where it is if WITH_PLACES. */
void muster_facts_write_loadout(MusterLedger *ledger, const MusterDesign *design, gboolean with_places);

G_END_DECLS
