/* Where fire lands on a Mek or a vehicle. */
#pragma once

#include "engine/construction/ground.h"

#include <muster/design.h>
#include <muster/dice.h>

typedef enum {
    FROM_FRONT,
    FROM_LEFT,
    FROM_RIGHT,
    FROM_REAR,
} Direction;

/* The columns of a vehicle's critical hit table. */
typedef enum {
    FACE_FRONT,
    FACE_SIDE,
    FACE_REAR,
    FACE_TURRET,
    FACE_ROTOR,
    FACE_COUNT,
} VehicleFace;

typedef struct {
    int location;
    bool rear;
    bool motive; /* it may also damage a vehicle's drive */
} Strike;

/* For a ROLL of 2D6. On a tripod, a further roll says which leg it is. */
int mek_hit_location(Direction from, int roll);
Strike strike_roll(const MusterDesign *design, Direction from, MusterDice *dice);
VehicleFace vehicle_face(const MusterDesign *design, int location);
