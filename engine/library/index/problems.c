#include "config.h"

#include "problems.h"

#include "engine/base/text.h"
#include "entry.h"

#include <glib/gi18n-lib.h>

#define PACKED_TYPE G_VARIANT_TYPE("a(ss)")

static MusterLibraryProblem *problem_new(MusterLibraryProblemKind kind, const char *file, const char *message)
{
    MusterLibraryProblem *problem = g_new(MusterLibraryProblem, 1);
    *problem = (MusterLibraryProblem){kind, g_utf8_make_valid(file, -1), g_utf8_make_valid(message, -1)};
    return problem;
}

static void problem_free(MusterLibraryProblem *problem)
{
    g_free(problem->file);
    g_free(problem->message);
    g_free(problem);
}

GPtrArray *problems_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
}

MusterLibraryProblem *problem_new_unreadable(const char *file, const GError *cause)
{
    g_autofree char *message = strstr(cause->message, file) ? g_strdup(cause->message)
                                                            : g_strdup_printf("%s: %s", file, cause->message);
    return problem_new(MUSTER_LIBRARY_PROBLEM_UNREADABLE, file, message);
}

MusterLibraryProblem *problem_new_duplicate(const MusterEntry *hidden, const MusterEntry *used)
{
    g_autofree char *name = text_join_name(hidden->chassis, hidden->model);
    g_autofree char *message =
        g_strdup_printf(used->custom ? _("%s: the name “%s” stands for the custom design %s")
                                     : _("%s: the name “%s” stands for the design in %s"),
                        hidden->file, name, used->file);
    return problem_new(MUSTER_LIBRARY_PROBLEM_DUPLICATE, hidden->file, message);
}

GBytes *problems_pack(const GPtrArray *problems)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, PACKED_TYPE);
    for (guint i = 0; i < problems->len; i++) {
        const MusterLibraryProblem *problem = problems->pdata[i];
        g_variant_builder_add(&builder, "(ss)", problem->file, problem->message);
    }
    g_autoptr(GVariant) packed = g_variant_ref_sink(g_variant_builder_end(&builder));
    return g_variant_get_data_as_bytes(packed);
}

GPtrArray *problems_unpack(GBytes *packed)
{
    g_autoptr(GVariant) list = g_variant_ref_sink(g_variant_new_from_bytes(PACKED_TYPE, packed, FALSE));
    GPtrArray *problems = problems_new();
    GVariantIter rest;
    g_variant_iter_init(&rest, list);
    for (const char *file, *message; g_variant_iter_next(&rest, "(&s&s)", &file, &message);)
        g_ptr_array_add(problems, problem_new(MUSTER_LIBRARY_PROBLEM_UNREADABLE, file, message));
    return problems;
}
