/* Finding equipment by name, which a reader does for every slot of every design. */
#include "support/benchmark.h"

#include <muster/catalogue.h>
#include <string.h>

static void find_all(gpointer found)
{
    for (int id = 1; id < muster_catalogue_size(); id++) {
        const char *name = muster_equipment_internal_name(id);

        *(int *)found += muster_equipment_find(name, strlen(name)) == id;
    }
}

int main(void)
{
    int found = 0;

    benchmark_report("Find every item by name", benchmark_median(find_all, &found, 201), 0);
    return found == 0;
}
