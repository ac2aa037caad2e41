/* People, in and out of armour. */
#include "paint/silhouette/art.h"

// clang-format off
ART_GROUP(art_battle_suit,
    {BOTH(TRIM, ART_OWN), ART_BOX(15, 2, 31, 30, 3)},
    {BOTH(GLASS, ART_OWN), ART_DISC(23, 10, 3.4f)},
    {BOTH(TRIM, ART_OWN), ART_BOX(31, 40, 41, 94, 3)},
    {BOTH(TRIM, ART_OWN), ART_BOX(9, 72, 21, 128, 2)},
    {BOTH(PLATE, ART_OWN), ART_POINTS({29, 54}, {43, 52}, {46, 62}, {43, 84}, {30, 84}, {27, 64})},
    {BOTH(PLATE, ART_OWN), ART_POINTS({4, 82}, {21, 74}, {26, 98}, {21, 103}, {7, 103})},
    {BOTH(PLATE, ART_OWN), ART_POINTS({7, 106}, {24, 106}, {27, 114}, {25, 127}, {31, 134}, {31, 138}, {5, 138}, {7, 126}, {5, 114})},
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, 53), ART_POINTS({22, 21}, {27, 30}, {24, 64, 8}, {15, 78}, {5, 91})},
    {BOTH(PLATE, ART_OWN), ART_POINTS({24, 23}, {44, 24, 12}, {47, 48}, {27, 50})},
    {SPAN(PLATE, ART_OWN), ART_POINTS({13, 4, 10}, {14, 24}, {6, 31})},
    {SPAN(GLASS, ART_OWN), ART_POINTS({0, 16}, {10, 13}, {8, 20}, {0, 24})});

ART_GROUP(art_person,
    {SPAN(PLATE, ART_OWN),
     ART_POINTS({6, 22}, {21, 25, 9}, {26, 52, 6}, {26, 74, 4}, {19, 74, 4}, {17, 52, 4}, {14, 41}, {13, 60, 5},
                {15, 76, 8}, {15, 118}, {20, 124}, {20, 127}, {5, 127}, {4, 100, 6}, {0, 75})},
    {SPAN(SHADE, ART_OWN), ART_POINTS({13, 60}, {13.6f, 66})},
    {SPAN(PLATE, ART_OWN), ART_POINTS({10.5f, -2, 11}, {10.5f, 22, 9})},
    {SPAN(GLASS, ART_OWN), ART_POINTS({7.5f, 8, 2}, {6.5f, 14, 3})});

ART_GROUP(art_trooper_kit,
    {ONCE(TRIM, ART_OWN), ART_POINTS({-25, 68}, {-12, 55}, {12, 34}, {15, 35}, {31, 20}, {34, 23}, {18, 39}, {18, 42}, {4, 53}, {8, 61}, {3, 64}, {-2, 58}, {-19, 75})});

ART_GROUP(art_field_gun,
    {ONCE(TRIM, ART_OWN), ART_POINTS({-8, 38}, {-4, 46}, {-66, 68}, {-74, 68}, {-74, 62})},
    {ONCE(TRIM, ART_OWN), ART_POINTS({10, 20}, {74, 0}, {76, 6}, {12, 27})},
    {ONCE(TRIM, ART_OWN), ART_POINTS({68, -1}, {80, -5}, {83, 6}, {71, 10})},
    {ONCE(PLATE, ART_OWN), ART_POINTS({-34, 28}, {28, 9}, {33, 25}, {-29, 44})},
    {ONCE(PLATE, ART_OWN), ART_POINTS({4, -2}, {12, -2}, {26, 30}, {26, 50}, {16, 50})},
    {ONCE(TRIM, ART_OWN), ART_DISC(0, 50, 18)},
    {ONCE(PLATE, ART_OWN), ART_DISC(0, 50, 9)});
// clang-format on
