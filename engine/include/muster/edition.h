/* The generations of MegaMek's rules whose figures differ. */
#pragma once

typedef enum {
    MUSTER_EDITION_051,
    MUSTER_EDITION_TOTAL_WARFARE,
    MUSTER_EDITION_CORE,
    MUSTER_EDITION_COUNT,
} MusterEdition;
