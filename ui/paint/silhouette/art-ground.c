/* Vehicles from above, nose up; emplacements and handheld weapons from the side. */
#include "paint/silhouette/art.h"

enum {
    BODY,
    FRONT,
    RIGHT,
    LEFT,
    REAR,
    ROTOR
};
enum {
    REAR_RIGHT = 4,
    REAR_LEFT
};
enum {
    GUNS
};

// clang-format off
ART_GROUP(art_tracks,
    {BOTH(TRIM, ART_NONE), ART_BOX(62, 14, 100, 276, 10)},
    {BOTH(SEAM, ART_NONE), ART_POINTS({64, 25}, {98, 25}), ART_REPEAT(25, 0, 10)});

ART_GROUP(art_wheels,
    {BOTH(TRIM, ART_NONE), ART_BOX(70, 34, 101, 86, 8), ART_REPEAT(2, 0, 58)},
    {BOTH(TRIM, ART_NONE), ART_BOX(70, 160, 101, 212, 8), ART_REPEAT(2, 0, 58)},
    {BOTH(SEAM, ART_NONE), ART_POINTS({93, 39}, {93, 81}), ART_REPEAT(2, 0, 58)},
    {BOTH(SEAM, ART_NONE), ART_POINTS({93, 165}, {93, 207}), ART_REPEAT(2, 0, 58)});

ART_GROUP(art_skirt,
    {SPAN(TRIM, ART_NONE), ART_POINTS({98, -6, 66}, {98, 286, 36})},
    {BOTH(SEAM, ART_NONE), ART_POINTS({84, 66}, {98, 66}), ART_REPEAT(9, 0, 22)},
    {BOTH(TRIM, ART_NONE), ART_BOX(18, 274, 62, 296, 5)},
    {BOTH(SEAM, ART_NONE), ART_POINTS({29, 280}, {29, 296}), ART_REPEAT(3, 11, 0)});

ART_GROUP(art_ground_wings,
    {BOTH(TRIM, ART_NONE), ART_POINTS({78, 70}, {120, 150}, {120, 206}, {78, 222})},
    {BOTH(TRIM, ART_NONE), ART_POINTS({122, 128, 6}, {128, 146}, {128, 222}, {117, 216}, {117, 146})},
    {BOTH(SEAM, ART_NONE), ART_POINTS({84, 206}, {117, 194})},
    {BOTH(TRIM, ART_NONE), ART_POINTS({30, 264}, {60, 256}, {76, 296}, {56, 296})});

ART_GROUP(art_hull,
    {ONCE(PLATE, BODY), ART_BOX(-37, 77, 37, 215, 2)},
    {SPAN(PLATE, FRONT), ART_LABEL(0, 45), ART_POINTS({54, 6}, {82, 34}, {82, 46}, {39, 74})},
    {SPAN(SHADE, FRONT), ART_POINTS({54, 6}, {66, 18})},
    {BOTH(GLASS, FRONT), ART_POINTS({46, 27}, {62, 27}, {68, 34}, {46, 34})});

ART_GROUP(art_hull_rear,
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, 247), ART_POINTS({39, 218}, {82, 244}, {82, 262}, {68, 278})},
    {BOTH(SEAM, ART_OWN), ART_POINTS({34, 246}, {64, 246}), ART_REPEAT(4, 0, 6)});

ART_GROUP(art_hull_sides,
    {PAIR(PLATE, RIGHT, LEFT), ART_LABEL(61, 146), ART_POINTS({40, 77}, {82, 50}, {82, 240}, {40, 215})},
    {PAIR(SHADE, RIGHT, LEFT), ART_POINTS({40, 77}, {82, 50}, {82, 84}, {40, 100})},
    {PAIR(SHADE, RIGHT, LEFT), ART_POINTS({40, 194}, {82, 208}, {82, 240}, {40, 215})});

ART_GROUP(art_hull_six_sides,
    {PAIR(PLATE, RIGHT, LEFT), ART_LABEL(63, 108), ART_POINTS({40, 77}, {82, 50}, {87, 72}, {87, 144}, {40, 144})},
    {PAIR(PLATE, REAR_RIGHT, REAR_LEFT), ART_LABEL(63, 184), ART_POINTS({40, 147}, {87, 147}, {87, 220}, {82, 240}, {40, 215})});

ART_GROUP(art_boat,
    {BOTH(TRIM, ART_NONE), ART_BOX(22, 284, 34, 306, 5)},
    {ONCE(PLATE, BODY), ART_BOX(-37, 77, 37, 215, 2)},
    {SPAN(PLATE, FRONT), ART_LABEL(0, 38), ART_POINTS({0, -56}, {54, -2, 50}, {73, 56}, {39, 74})},
    {SPAN(SEAM, FRONT), ART_POINTS({0, -38}, {44, 6, 40}, {58, 48})},
    {ONCE(TRIM, FRONT), ART_DISC(0, -12, 5)});

ART_GROUP(art_boat_stern,
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, 254), ART_POINTS({39, 218}, {76, 238}, {62, 292, 22})},
    {BOTH(SEAM, ART_OWN), ART_POINTS({32, 250}, {54, 250}), ART_REPEAT(4, -1, 6)});

ART_GROUP(art_boat_sides,
    {PAIR(PLATE, RIGHT, LEFT), ART_LABEL(61, 146), ART_POINTS({40, 77}, {74, 59}, {87, 140, 80}, {77, 235}, {40, 215})});

ART_GROUP(art_boat_six_sides,
    {PAIR(PLATE, RIGHT, LEFT), ART_LABEL(60, 110), ART_POINTS({40, 77}, {74, 59}, {83, 104, 40}, {84, 144}, {40, 144})},
    {PAIR(PLATE, REAR_RIGHT, REAR_LEFT), ART_LABEL(60, 182), ART_POINTS({40, 147}, {84, 147}, {83, 190, 40}, {77, 235}, {40, 215})});

/* Turrets are drawn about their pivot, with a barrel either side of the numbers ahead of them. */
ART_GROUP(art_turret,
    {BOTH(TRIM, ART_OWN), ART_BOX(20, -150, 26, -40, 1)},
    {BOTH(TRIM, ART_OWN), ART_BOX(18.5f, -162, 27.5f, -146, 1.5f)},
    {BOTH(TRIM, ART_OWN), ART_BOX(17, -62, 29, -30, 2)},
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, -2), ART_POINTS({14, -46}, {33, -36}, {39, -12}, {37, 28}, {25, 46})},
    {SPAN(SHADE, ART_OWN), ART_POINTS({37, 28}, {25, 46})},
    {SPAN(GLASS, ART_OWN), ART_POINTS({8, -39}, {8, -34})});

ART_GROUP(art_small_turret,
    {BOTH(TRIM, ART_OWN), ART_BOX(20, -76, 26, -20, 1)},
    {BOTH(TRIM, ART_OWN), ART_BOX(18.5f, -84, 27.5f, -72, 1.5f)},
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, 0), ART_POINTS({16, -31}, {31, -25}, {35, -6}, {33, 20}, {23, 30})});

ART_GROUP(art_vtol,
    {PAIR(TRIM, RIGHT, LEFT), ART_POINTS({60, 116}, {90, 124}, {90, 146}, {60, 152})},
    {PAIR(TRIM, RIGHT, LEFT), ART_BOX(82, 106, 98, 160, 7)},
    {ONCE(PLATE, BODY), ART_BOX(-24, 86, 24, 180, 2)},
    {SPAN(PLATE, FRONT), ART_LABEL(0, 58), ART_POINTS({20, -4, 22}, {42, 36, 30}, {48, 74}, {25, 84})},
    {SPAN(GLASS, FRONT), ART_POINTS({13, 6, 12}, {26, 32}, {0, 28})},
    {PAIR(PLATE, RIGHT, LEFT), ART_LABEL(47, 132), ART_POINTS({27, 87}, {49, 77}, {68, 100, 16}, {68, 162, 16}, {44, 190}, {27, 180})},
    {SPAN(PLATE, REAR), ART_POINTS({10, 272}, {42, 284}, {42, 298}, {8, 296})},
    {SPAN(PLATE, REAR), ART_LABEL(0, 209), ART_POINTS({25, 183}, {41, 192}, {20, 232, 14}, {9, 256, 14}, {6, 310, 5})},
    {BOTH(PLATE, ROTOR), ART_POINTS({4, 122}, {24, 98}, {104, 18, 5}, {114, 28, 5}, {34, 104}, {10, 128})},
    {BOTH(PLATE, ROTOR), ART_POINTS({4, 142}, {24, 166}, {104, 246, 5}, {114, 236, 5}, {34, 160}, {10, 136})},
    {ONCE(PLATE, ROTOR), ART_LABEL(0, 132), ART_DISC(0, 132, 26)});

ART_GROUP(art_chin_turret,
    {BOTH(TRIM, ART_OWN), ART_BOX(5, -68, 10, -40, 1)},
    {SPAN(PLATE, ART_OWN), ART_LABEL(0, -28), ART_POINTS({24, -52, 16}, {26, 6, 4})});

ART_GROUP(art_emplacement,
    {ONCE(TRIM, GUNS), ART_POINTS({30, 52}, {128, 10}, {132, 19}, {34, 62})},
    {ONCE(TRIM, GUNS), ART_POINTS({116, 11}, {136, 2}, {143, 18}, {123, 27})},
    {ONCE(TRIM, GUNS), ART_POINTS({24, 48}, {66, 30}, {75, 51}, {33, 69})},
    {ONCE(TRIM, GUNS), ART_BOX(-47, -2, -44, 36, 1)},
    {ONCE(TRIM, GUNS), ART_BOX(-44, 88, 44, 110, 2)},
    {ONCE(PLATE, GUNS), ART_LABEL(-8, 62), ART_POINTS({-54, 30}, {18, 30}, {52, 62}, {56, 96}, {-62, 96}, {-68, 56})},
    {ONCE(SHADE, GUNS), ART_POINTS({-63, 86}, {55, 86}, {56, 96}, {-62, 96})},
    {SPAN(PLATE, GUNS), ART_POINTS({72, 104}, {104, 172})},
    {BOTH(SHADE, GUNS), ART_POINTS({56, 104}, {72, 104}, {104, 172}, {76, 172})},
    {ONCE(GLASS, GUNS), ART_BOX(-44, 124, -20, 131, 2), ART_REPEAT(3, 32, 0)},
    {SPAN(SEAM, GUNS), ART_POINTS({67, 150})},
    {ONCE(TRIM, ART_NONE), ART_BOX(-120, 172, 120, 184, 2)});

ART_GROUP(art_handheld,
    {ONCE(TRIM, GUNS), ART_BOX(60, 40, 130, 54, 1)},
    {ONCE(TRIM, GUNS), ART_BOX(118, 35, 140, 59, 3)},
    {ONCE(TRIM, GUNS), ART_POINTS({-72, 76}, {-48, 76}, {-58, 130, 5}, {-84, 126, 5})},
    {ONCE(TRIM, GUNS), ART_POINTS({-6, 76}, {28, 76}, {34, 118}, {2, 122})},
    {ONCE(TRIM, GUNS), ART_POINTS({-56, 22}, {-46, 0}, {10, 0}, {20, 22}, {10, 22}, {4, 8}, {-40, 8}, {-46, 22})},
    {ONCE(PLATE, GUNS), ART_POINTS({30, 28}, {84, 28}, {92, 36}, {92, 60}, {80, 72}, {30, 72})},
    {ONCE(SEAM, GUNS), ART_POINTS({54, 38}, {50, 60}), ART_REPEAT(4, 8, 0)},
    {ONCE(PLATE, GUNS), ART_LABEL(-28, 47), ART_POINTS({-112, 30}, {-84, 18}, {30, 18}, {40, 28}, {40, 74}, {30, 84}, {-88, 84}, {-112, 68})},
    {ONCE(SHADE, GUNS), ART_POINTS({-104, 73}, {40, 73}, {30, 84}, {-88, 84})});
// clang-format on
