/* What the rest of the engine needs of a condition, beyond its public interface. */
#pragma once

#include <muster/condition.h>

/* Zeros if it has none of that kind. */
MusterBombLoad condition_find_bombs(const MusterCondition *condition, MusterEquipmentId bomb);
