/* The short cuts that a large force needs give what asking about every pair gives. */
#include "support/engine/large-inputs.h"
#include "support/engine/whole-library.h"
#include "support/support.h"

#include <muster/transport.h>

#define UNITS 120

static void check_passenger(const MusterForce *force, int passenger)
{
    g_autoptr(GArray) rides = muster_force_rides(force, passenger, MUSTER_USUAL_APPROACH, 0, NULL);
    int offered = 0, possible = 0;
    bool overland = false;

    for (guint i = 0; i < rides->len; i++)
        offered += g_array_index(rides, MusterRide, i).can_carry;
    for (int carrier = 0; carrier < UNITS; carrier++) {
        MusterRide ride = muster_force_ride(force, carrier, passenger, MUSTER_USUAL_APPROACH);
        possible += ride.can_carry;
        overland |= ride.measured;
    }
    g_assert_cmpint(offered, ==, possible);
    g_assert_cmpint(muster_force_has_overland_ride(force, passenger), ==, overland);
}

static void check_rides(MusterLibrary *library, int rounds)
{
    g_autofree char *text = test_large_list_text(library, UNITS, TEST_LIST_PLAIN, 1);
    g_autoptr(MusterForce) force = test_force_new(library, text);

    for (int unit = 0; unit < UNITS; unit++)
        check_passenger(force, unit);
    g_assert_cmpint(muster_force_assign_seats(force, NULL), >, 0);
    for (int unit = 0; unit < UNITS; unit++)
        check_passenger(force, unit);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add_library_check("/transport/large", check_rides);
    return g_test_run();
}
