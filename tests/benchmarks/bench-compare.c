/* The hardest case to match: no ids, one design, and every unit changed. */
#include "support/benchmark.h"
#include "support/engine/forces.h"

#include <muster/compare.h>

static MusterForce *force_of(MusterLibrary *library, int count, int step)
{
    g_autoptr(GString) text = g_string_new("<unit>\n");
    for (int i = 0; i < count; i++)
        g_string_append_printf(
            text,
            "<entity chassis='Corncrake' model='CRK-7B'><pilot name='%d-%d' gunnery='%d' piloting='5'/>"
            "<location index='1'><armor points='%d'/></location></entity>\n",
            step, i, step, step);
    return test_force_new(library, g_string_append(text, "</unit>\n")->str);
}

static void compare(gpointer data)
{
    MusterForce **forces = data;
    muster_comparison_free(muster_compare(forces[0], forces[1]));
}

int main(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    for (int count = 1000; count <= 10000; count *= 10) {
        g_autoptr(MusterForce) before = force_of(library, count, 3);
        g_autoptr(MusterForce) after = force_of(library, count, 4);
        g_autofree char *work = g_strdup_printf("Compare %d units", count);
        benchmark_report(work, benchmark_median(compare, (MusterForce *[]){before, after}, 7), 0);
    }
    return 0;
}
