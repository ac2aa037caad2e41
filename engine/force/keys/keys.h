/* Edits spelt as KEY=VALUE. */
#pragma once

#include "engine/force/force-private.h"

typedef struct {
    MusterForce *force;
    Unit *unit;
    int index;
    const char *key;       /* in full, for messages */
    const char *qualifier; /* what follows the first dot, or NULL */
    const char *value;
    int field; /* the key's own */
    /* A copy of the unit's, for the keys that change it. It is written once they return. */
    MusterCondition *condition;
} Setting;

typedef struct {
    /* The name, then a dot and a placeholder if it needs a qualifier, or the same in brackets if it may have
     * one. */
    const char *key;
    const char *value, *meaning;
    gboolean (*apply)(const Setting *setting, GError **error);
    int field;
} Key;

/* Each ends with a NULL key. */
extern const Key unit_keys[];
extern const Key condition_keys[];

gboolean setting_int(const Setting *setting, int least, int most, int *number, GError **error);
/* "yes", "true" or "1", and their opposites. */
gboolean setting_flag(const Setting *setting, int *flag, GError **error);
/* The position of the value among CHOICES, which end in NULL. */
gboolean setting_choice(const Setting *setting, const char *const *choices, int *position, GError **error);
/* Whether the value is empty or "none". */
bool setting_clears(const Setting *setting);
