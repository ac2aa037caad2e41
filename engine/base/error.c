#include <muster/error.h>

GQuark muster_error_quark(void)
{
    return g_quark_from_static_string("muster-error");
}
