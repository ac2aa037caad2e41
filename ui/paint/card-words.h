/* The captioned figures of a card. */
#pragma once

#include "paint/card.h"

#include <muster/strike-wording.h>

#define MOST_CARD_BOXES 8

typedef struct {
    const char *caption; /* static, and translated */
    char text[32];
    double weight; /* its share of the row's width */
} CardBox;

typedef struct {
    int count;
    CardBox at[MOST_CARD_BOXES];
} CardBoxes;

CardBoxes card_profile(const MusterCardFace *face);
/* None for a card with arcs. */
CardBoxes card_attack(const MusterCardFace *face);
/* The model, role and crew. The caller frees it. */
char *card_dup_subtitle(const MusterCardFace *face);
/* At the face's skill. */
int card_points(const MusterCardFace *face);
