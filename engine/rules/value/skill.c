#include <muster/score.h>

#define WORST_SKILL 8

static int clamp_skill(int skill)
{
    return skill < 0 ? 0 : skill > WORST_SKILL ? WORST_SKILL : skill;
}

double muster_skill_multiplier(int gunnery, int piloting)
{
    /* In hundredths: a row for each gunnery, a column for each piloting. No formula lies behind it. */
    static const uint8_t table[WORST_SKILL + 1][WORST_SKILL + 1] = {
        {242, 231, 221, 210, 193, 175, 168, 159, 150}, /* 0 */
        {221, 211, 202, 192, 176, 160, 154, 146, 138}, /* 1 */
        {193, 185, 176, 168, 154, 140, 135, 128, 121}, /* 2 */
        {166, 158, 151, 144, 132, 120, 116, 110, 104}, /* 3 */
        {138, 132, 126, 120, 110, 100, 95, 90, 85},    /* 4 */
        {131, 119, 113, 108, 99, 90, 86, 81, 77},      /* 5 */
        {124, 112, 107, 102, 94, 85, 81, 77, 72},      /* 6 */
        {117, 106, 101, 96, 88, 80, 76, 72, 68},       /* 7 */
        {110, 99, 95, 90, 83, 75, 71, 68, 64},         /* 8 */
    };

    return table[clamp_skill(gunnery)][clamp_skill(piloting)] / 100.0;
}
