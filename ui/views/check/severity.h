/* How a severity and a verdict look. The shapes differ, so colour is never the only sign. */
#pragma once

#include <gtk/gtk.h>
#include <muster/check.h>

void muster_image_show_severity(GtkImage *image, MusterSeverity severity);
/* That of the worst finding, or a tick if there are only notes. */
void muster_image_show_verdict(GtkImage *image, const MusterFindings *findings);
