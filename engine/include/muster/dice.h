/* Seeded chance that falls the same way on every machine. Plain C, and no use for secrets. */
#pragma once

#include <stdint.h>

/* SplitMix64. */
typedef struct {
    uint64_t state;
} MusterDice;

/* Each STREAM of one seed falls independently. */
static inline MusterDice muster_dice(uint32_t seed, uint32_t stream)
{
    return (MusterDice){(uint64_t)stream << 32 | seed};
}

static inline uint64_t muster_dice_next(MusterDice *dice)
{
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15U;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* From 0 to one less than LIMIT, which is positive. */
static inline int muster_dice_below(MusterDice *dice, int limit)
{
    return (int)((muster_dice_next(dice) >> 32) * (uint64_t)limit >> 32);
}

static inline int muster_dice_2d6(MusterDice *dice)
{
    int pair = muster_dice_below(dice, 6 * 6);

    return pair / 6 + pair % 6 + 2;
}
