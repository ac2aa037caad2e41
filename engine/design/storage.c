#include "storage.h"
#include "engine/base/text.h"

#include <muster/design-reader.h>

#define SECTION_ALIGNMENT sizeof(double)

typedef struct {
    MusterDesign design;
    MusterConstruction construction;
} Block;

/* Every section is followed by at least one zero, which ends those that are text. */
static gsize padded_size(gsize size)
{
    return (size / SECTION_ALIGNMENT + 1) * SECTION_ALIGNMENT;
}

static MusterDesign *bind_pointers(Block *block)
{
    MusterDesign *design = &block->design;

    design->construction = &block->construction;
    design->slots = design_section(design, SECTION_SLOTS);
    design->mounts = design_section(design, SECTION_MOUNTS);
    design->chassis = design_section(design, SECTION_CHASSIS);
    design->model = design_section(design, SECTION_MODEL);
    design->uuid = design_section(design, SECTION_UUID);
    design->role = design_section(design, SECTION_ROLE);
    design->source = design_section(design, SECTION_SOURCE);
    design->quirks = design_section(design, SECTION_QUIRKS);
    design->unknown =
        design_section_size(design, SECTION_UNKNOWN) > 0 ? design_section(design, SECTION_UNKNOWN) : NULL;
    return design;
}

static void clear_pointers(MusterDesign *design)
{
    design->construction = NULL;
    design->slots = NULL;
    design->mounts = NULL;
    design->chassis = design->model = design->uuid = design->role = NULL;
    design->source = design->quirks = design->unknown = NULL;
}

MusterDesign *storage_assemble(const MusterDesign *design, const MusterConstruction *construction,
                               GByteArray *const sections[SECTION_COUNT])
{
    SectionSpan spans[SECTION_COUNT];
    gsize size = sizeof(Block);
    Block *block;

    for (int section = 0; section < SECTION_COUNT; section++) {
        spans[section] = (SectionSpan){size, sections[section] != NULL ? sections[section]->len : 0};
        size += padded_size(spans[section].size);
    }
    block = g_atomic_rc_box_alloc0(size);
    memcpy(&block->design, design, sizeof *design);
    memcpy(&block->construction, construction, sizeof *construction);
    memcpy(block->construction.sections, spans, sizeof spans);
    for (int section = 0; section < SECTION_COUNT; section++) {
        if (sections[section] != NULL && spans[section].size > 0)
            memcpy((char *)block + spans[section].offset, sections[section]->data, spans[section].size);
    }
    return bind_pointers(block);
}

GBytes *muster_design_pack(const MusterDesign *design)
{
    gsize size = g_atomic_rc_box_get_size((gpointer)design);
    MusterDesign *copy = g_memdup2(design, size);

    clear_pointers(copy);
    return g_bytes_new_take(copy, size);
}

static bool sections_fill(const MusterConstruction *construction, gsize length)
{
    gsize end = sizeof(Block);

    for (int section = 0; section < SECTION_COUNT; section++) {
        if (construction->sections[section].offset != end)
            return false;
        end += padded_size(construction->sections[section].size);
    }
    return end == length;
}

MusterDesign *muster_design_unpack(const void *data, gsize length)
{
    Block *block;

    if (length < sizeof(Block))
        return NULL;
    block = g_atomic_rc_box_dup(length, (gpointer)data);
    if (sections_fill(&block->construction, length))
        return bind_pointers(block);
    g_atomic_rc_box_release(block);
    return NULL;
}

const MusterDesign *muster_design_ref(const MusterDesign *design)
{
    return g_atomic_rc_box_acquire((gpointer)design);
}

void muster_design_unref(const MusterDesign *design)
{
    g_atomic_rc_box_release((gpointer)design);
}

char *muster_design_dup_name(const MusterDesign *design)
{
    return text_join_name(design->chassis, design->model);
}
