/* What both formats share: the limit, the encoding, and the choice between them. */
#include "config.h"

#include "engine/base/text.h"
#include "engine/design/blk/blk.h"
#include "engine/design/mtf/mtf.h"
#include <glib/gi18n-lib.h>
#include <muster/error.h>

MusterDesign *muster_design_read(const char *file_name, const char *text, gsize length, GError **error)
{
    Slice name = {file_name, strlen(file_name)};
    gsize mark = strlen(BYTE_ORDER_MARK);

    if (length > MUSTER_MAX_DESIGN_BYTES) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                    _("%s: the design is larger than the limit of %d MiB"), file_name,
                    MUSTER_MAX_DESIGN_BYTES / (1024 * 1024));
        return NULL;
    }
    if (length == 0) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s: the file is empty"), file_name);
        return NULL;
    }
    if (memchr(text, '\0', length) != NULL) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                    _("%s: the file is not UTF-8 text. If it was saved as UTF-16, save it again as UTF-8"),
                    file_name);
        return NULL;
    }
    if (length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        text += mark;
        length -= mark;
    }
    if (slice_take_suffix(&name, ".mtf"))
        return mtf_read(file_name, text, length, error);
    if (slice_take_suffix(&name, ".blk"))
        return blk_read(file_name, text, length, error);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                _("%s: a design's name must end in .mtf or .blk"), file_name);
    return NULL;
}
