#include "check-json.h"

#include "members.h"

static void put_finding(JsonObject *object, const MusterFinding *finding)
{
    json_put_text(object, "severity", muster_severity_key(finding->severity));
    json_put_text(object, "code", finding->code);
    json_put_figure(object, "line", finding->line > 0, finding->line);
    json_put_figure(object, "unit", finding->unit != MUSTER_NO_UNIT, finding->unit);
    json_put_text(object, "unit_name", finding->unit_name);
    json_put_text(object, "message", finding->message);
    json_put_text(object, "effect", finding->effect);
    json_put_text(object, "fix", finding->fix_count > 0 ? finding->fixes[0]->label : NULL);
    json_object_set_boolean_member(object, "safe", finding->fix_count > 0 && finding->fixes[0]->safe);
    JsonArray *others = json_put_array(object, "other_fixes");
    for (int i = 1; i < finding->fix_count; i++)
        json_array_add_string_element(others, finding->fixes[i]->label);
}

static void put_file(JsonObject *object, const MusterCheckedFile *checked, MusterEdition edition)
{
    g_autofree char *path = checked->file ? g_file_get_parse_name(checked->file) : NULL;
    g_autofree char *summary = muster_findings_dup_summary(checked->findings);

    json_put_text(object, "file", path);
    json_put_text(object, "name", checked->name);
    json_object_set_boolean_member(object, "passes", muster_findings_pass(checked->findings));
    json_put_text(object, "summary", summary);
    json_put_text(object, "rules", muster_edition_key(edition));
    json_put_number(object, "units", checked->unit_count);
    json_put_figure(object, "total", checked->totals.scored > 0, checked->totals.bv);
    json_put_number(object, "unscored_units", checked->totals.unscored);
    JsonArray *findings = json_put_array(object, "findings");
    for (int i = 0; i < muster_findings_count(checked->findings); i++)
        put_finding(json_append_object(findings), muster_findings_get(checked->findings, i));
}

JsonArray *checked_files_to_json(const GPtrArray *checked, MusterEdition edition)
{
    JsonArray *files = json_array_new();

    for (guint i = 0; i < checked->len; i++)
        put_file(json_append_object(files), checked->pdata[i], edition);
    return files;
}
