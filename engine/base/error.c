#include "error.h"

GQuark muster_error_quark(void)
{
    return g_quark_from_static_string("muster-error");
}

gboolean error_refuse(GError **error, MusterError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(MUSTER_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}
