#include "views/check/severity.h"

static void show(GtkImage *image, const char *icon, const char *css_class)
{
    gtk_image_set_from_icon_name(image, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){css_class, NULL});
}

void muster_image_show_severity(GtkImage *image, MusterSeverity severity)
{
    if (severity == MUSTER_SEVERITY_ERROR)
        show(image, "dialog-error-symbolic", "error");
    else if (severity == MUSTER_SEVERITY_WARNING)
        show(image, "dialog-warning-symbolic", "warning");
    else
        show(image, "dialog-information-symbolic", "dim-label");
}

void muster_image_show_verdict(GtkImage *image, const MusterFindings *findings)
{
    if (!muster_findings_pass(findings))
        muster_image_show_severity(image, MUSTER_SEVERITY_ERROR);
    else if (muster_findings_count_severity(findings, MUSTER_SEVERITY_WARNING) > 0)
        muster_image_show_severity(image, MUSTER_SEVERITY_WARNING);
    else
        show(image, "object-select-symbolic", "success");
}
