#include "support/benchmark.h"

#include <muster/generate.h>

#define ROUNDS 51
#define TARGET 0.020

typedef struct {
    MusterLibrary *library;
    MusterGenerateRequest request;
} Work;

/* From the filter to a force with its units in it. */
static void generate(gpointer data)
{
    Work *work = data;
    MusterEdition edition = muster_library_edition(work->library);
    g_autoptr(MusterFilter) filter = muster_filter_new(work->library, edition);
    g_autoptr(GPtrArray) designs = muster_generate_list_designs(filter, NULL);
    g_autoptr(MusterForce) force = muster_force_new_empty(work->library, edition);
    g_autoptr(MusterProposal) start = muster_proposal_new(force);
    work->request.designs = designs;
    work->request.seed++;
    g_autoptr(MusterProposal) proposal = muster_proposal_roll(start, &work->request, NULL);
    g_assert_true(proposal && muster_proposal_apply(proposal, force, NULL));
}

int main(void)
{
    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    Work work = {library, muster_generate_request_default()};
    work.request.seed = 0;
    work.request.min_bv = 16800;
    work.request.max_bv = 16968;
    work.request.min_units = work.request.max_units = 12;
    work.request.year = 3062;
    work.request.faction = muster_availability_find_faction(muster_library_availability(library), "DC", NULL);

    benchmark_report("The first company, reading two eras", benchmark_median(generate, &work, 1), 0);
    benchmark_report("Generate a company within 1%", benchmark_median(generate, &work, ROUNDS), TARGET);
    work.request.formation = muster_formation_find("battle", NULL);
    work.request.skill_spread = 1;
    benchmark_report("The same, of Battle lances with mixed crews", benchmark_median(generate, &work, ROUNDS),
                     TARGET);
    return 0;
}
