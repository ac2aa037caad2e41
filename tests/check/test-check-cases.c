/* A case for each code: where it is found, and exactly what its first fix changes. */
#include "lists.h"

#define ERROR MUSTER_SEVERITY_ERROR
#define WARNING MUSTER_SEVERITY_WARNING
#define NOTE MUSTER_SEVERITY_NOTE
#define MASTER(inner) UNIT("Bittern BTN-8M", " c3UUID='m'", inner)
#define SLAVE UNIT("Godwit GDW-6C", " c3MasterIs='m'", "")

typedef struct {
    const char *code;
    MusterSeverity severity;
    int line;
    const char *text;
    enum {
        NO_FIX,
        CHOICE,
        SAFE
    } fix;
    const char *pattern, *replacement; /* the whole change, where the case pins it down */
    const char *install;
} Case;

static const Case cases[] = {
    {"file-empty", ERROR, 1, ""},
    {"file-encoding", ERROR, 1, "<?xml version='1.0' encoding='runes'?><unit/>"},
    {"file-syntax", ERROR, 2, "<unit>\n</list>"},
    {"file-syntax", ERROR, 2, "\n<?xml version='1.0'?><unit/>", SAFE, "^\n", ""},
    {"file-syntax", ERROR, 3, MEK("<pilot\u00A0name='A\u00A0B' gunnery='4' piloting='5'/>"), SAFE,
     "pilot\u00A0", "pilot "},
    {"file-doctype", ERROR, 1, "<!DOCTYPE unit><unit/>", SAFE, "<!DOCTYPE unit>", ""},
    {"file-doctype", ERROR, 1, "<!DOCTYPE unit [<!ENTITY a 'b'>]><unit/>"},
    {"file-cut-short", ERROR, 4, "<unit>\n" UNIT("Pilot", "", "") "<entity cha", CHOICE, "<entity cha$",
     "\n</unit>\n"},
    {"file-cut-short", ERROR, 4, "<record><salvage>\n" UNIT("Pilot", "", "") "<ent", CHOICE, "<ent$",
     "\n</salvage>\n</record>\n"},
    {"file-cut-short", ERROR, 3,
     "<unit>\n<entity chassis='Wren' model='WR-1' note='/>'/>\n<entity chassis='A", CHOICE,
     "<entity chassis='A$", "</unit>\n"},
    {"file-cut-short", ERROR, 1, "<unit><entity chassis='A'/><!-- <entity chassis='B'/></entity> --><ent",
     CHOICE, "<!--.*", "\n</unit>\n"},
    {"file-cut-short", ERROR, 1, "<unit><!-- <entity chassis='B'/> --><entity chassis='A'><pilot/>"},
    {"file-cut-short", ERROR, 2, "<Record>\r\n<Survivors n='1'><ENTITY chassis='A'></ENTITY ><entity>",
     CHOICE, "<entity>", "\r\n</Survivors>\r\n</Record>\r\n"},
    {"file-cut-short", ERROR, 1, "<record><unit><entity chassis='A'/><!-- <salvage> a", CHOICE, "<!--.*",
     "\n</unit>\n</record>\n"},
    {"file-doctype", ERROR, 1, "<!-- <!DOCTYPE a> --><!DOCTYPE unit><unit/>", SAFE, "<!DOCTYPE unit>", ""},
    {"unescaped-character", ERROR, 3, MEK(PILOT("nick='R&D <1>'")), SAFE, "R&D <", "R&amp;D &lt;"},
    {"unescaped-character", ERROR, 3, MEK("<Force force=\"The \"A\" Team|1||\"/>"), SAFE, "\"A\"",
     "&quot;A&quot;"},
    {"wrong-root", ERROR, 1, "<campaign/>"},
    {"stray-unit", ERROR, 2, "<record>\n" UNIT("Pilot", "", "") "</record>", CHOICE},
    {"stray-unit", ERROR, 3, LIST("<lance>\n" UNIT("Pilot", "", "") "</lance>"), CHOICE},
    {"stray-unit", ERROR, 3, MEK("<entity chassis='Pilot'/>"), CHOICE},
    {"version-refused", ERROR, 1, "<unit version='0.52.0-SNAPSHOT'/>", SAFE, "0.52.0-SNAPSHOT", "0.51.01",
     "0.51.01"},
    {"version-newer", WARNING, 1, "<unit version='1337.50.12'/>", CHOICE, "1337.50.12", "0.50.07", "0.50.07"},
    {"no-chassis", ERROR, 2, LIST("<entity model='X'/>")},
    {"unknown-design", ERROR, 2, LIST("<entity chassis='wren' model='WR1'/>"), SAFE, "wren' model='WR1",
     "Wren' model='WR-1", "0.50.07"},
    {"unknown-design", ERROR, 2, LIST("<entity chassis='Wren' model='WR-7'/>"), CHOICE, "WR-7", "WR-1",
     "0.50.07"},
    {"design-not-at-hand", NOTE, 2, LIST("<entity chassis='Zzyzx'/>")},
    {"design-not-at-hand", NOTE, 2, "<unit version='0.50.11'>\n<entity chassis='Zzyzx'/></unit>",
     .install = "0.50.07"},
    {"design-not-at-hand", NOTE, 2, "<unit version='0.50.11'>\n<entity chassis='wren' model='WR1'/></unit>",
     CHOICE, .install = "0.50.07"},
    {"design-other-kind", WARNING, 2, LIST("<entity chassis='Capercaillie CPC-9A' type='Tracked'/>")},
    {"design-namesakes", WARNING, 2, LIST("<entity chassis='Twin' model='T-2'/>"), .install = "0.50.07"},
    {"name-overridden", WARNING, 2, LIST("<entity chassis='Twin T-2' unitFileUUID='0f0f'/>"), CHOICE,
     " unitFileUUID='0f0f'", "", "0.50.07"},
    {"unscored", NOTE, 2, LIST("<entity chassis='Flight' type='Squadron'/>")},
    {"embedded-unreadable", ERROR, 3,
     MEK("<construction_data filename='x.mtf'>H4sIAAAAAAACA8vLzytOBSIAIPtKJggAAAA=</construction_data>")},
    {"embedded-ignored", ERROR, 3, MEK("<construction_data filename='x.mtf'>AAAA</construction_data>"),
     CHOICE, "<construction_data.*\n", ""},
    {"old-person", WARNING, 2, LIST("<entity chassis='MechWarrior' model='A'/>"), SAFE, "Mech", "Mek"},
    {"attribute-case", ERROR, 3, MEK("<pilot piloting='5' Gunnery='3'/>"), SAFE, "Gunnery", "gunnery"},
    {"not-a-number", ERROR, 3, MEK(PILOT("initB=' 2'")), SAFE, "' 2'", "'2'"},
    {"not-a-number", ERROR, 3, FIGHTER("<acriticals engine='hit'/>"), CHOICE, " engine='hit'", ""},
    {"not-a-number", ERROR, 3, TANK("<transportBay><doors>two</doors></transportBay>"), CHOICE},
    {"not-a-number", ERROR, 3, MEK(AT(5, "<slot index='7' type='Medium Laser' standard='3'/>")), CHOICE,
     " standard='3'", ""},
    {"not-true", ERROR, 2, LIST(UNIT("Pilot", " commander='yes'", "")), SAFE, "yes", "true"},
    {"not-false", ERROR, 3, FIGHTER("<acriticals gear='false'/>"), SAFE, " gear='false'", ""},
    {"setting-incomplete", ERROR, 2, LIST(UNIT("Pilot", " camoRotation='90'", "")), SAFE, "'90'",
     "'90' camoScale='10'"},
    {"setting-incomplete", ERROR, 2, LIST(UNIT("Pilot", " offboard='true'", "")), CHOICE, "true", "false"},
    {"skill-missing", ERROR, 3, MEK("<pilot gunnery='3'/>"), SAFE, "'3'", "'3' piloting='5'"},
    {"skill-range", ERROR, 3, MEK("<pilot gunnery='9' piloting='5'/>"), SAFE, "'9'", "'8'"},
    {"skill-range", ERROR, 3, MEK("<pilot gunnery='ace' piloting='5'/>"), CHOICE, "ace", "4"},
    {"skill-range", ERROR, 3, MEK("<crew piloting='-1'>\n<crewMember slot='0' gunnery='4'/></crew>"), CHOICE,
     "-1", "5"},
    {"skill-range", ERROR, 2, LIST("<pilot gunnery='12' piloting='5'/>"), CHOICE, "12", "4"},
    {"skills-incomplete", ERROR, 3, MEK(PILOT("gunneryL='2'")), CHOICE, "'2'",
     "'2' gunneryM='4' gunneryB='4'"},
    {"skills-disagree", WARNING, 3, MEK(PILOT("gunneryL='2' gunneryM='2' gunneryB='3'")), CHOICE, "'4'",
     "'2'"},
    {"wounds-range", ERROR, 3, MEK(PILOT("hits='6'")), SAFE, "'6'", "'Dead'"},
    {"wounds-range", ERROR, 3, MEK(PILOT("hits='dead'")), SAFE, "dead", "Dead"},
    {"wounds-range", ERROR, 3, MEK(PILOT("hits='-2'")), CHOICE, "-2", "0"},
    {"no-such-seat", ERROR, 4, MEK("<crew>\n<crewMember slot='1' gunnery='4' piloting='5'/></crew>"), SAFE,
     "slot='1'", "slot='0'"},
    {"seats-differ", WARNING, 3,
     MEK("<crew crewType='dual'><crewMember slot='0' gunnery='4' piloting='5'/></crew>"), CHOICE, "dual",
     "single"},
    {"nobody-aboard", WARNING, 3, MEK("<crew/>")},
    {"repeated-entry", WARNING, 3, MEK(PILOT("nick='old'") "\n" PILOT("")), CHOICE, "<pilot.*old.*\n", ""},
    {"repeated-entry", WARNING, 3, MEK(AT(1, "<armor points='1'/><armor points='2'/>")), CHOICE,
     "<armor points='1'/>", ""},
    {"extra-data", WARNING, 3, MEK(PILOT("extraData='a=|b=c'")), SAFE, "a=\\|", ""},
    {"unknown-option", NOTE, 3, MEK(PILOT("advantages='sniper::juggler'"))},
    {"option-incomplete", WARNING, 3, MEK(PILOT("advantages='weapon_specialist'"))},
    {"option-idle", NOTE, 3, MEK(PILOT("advantages='weapon_specialist ac20'"))},
    {"option-idle", NOTE, 3, MEK(PILOT("advantages='range_master Far'"))},
    {"wrong-kind", ERROR, 3, MEK("<tcriticals engine='hit'/>"), SAFE, "<tcrit.*\n", ""},
    {"wrong-kind", ERROR, 3, TANK("<acriticals fcs='1'/>"), SAFE, "<acrit.*\n", ""},
    {"wrong-kind", ERROR, 3, FIGHTER("<dcriticals kfboom='None'/>"), SAFE, "<dcrit.*\n", ""},
    {"wrong-kind", ERROR, 3, MEK(AT(1, "<stabilizer isHit='true'/>")), SAFE},
    {"wrong-kind", ERROR, 3, MEK("<bombs><bomb type='HEBomb' load='1'/></bombs>"), CHOICE},
    {"above-design", ERROR, 3, FIGHTER("<heat sinks='40'/>"), SAFE, "40", "15"},
    {"old-movement", WARNING, 3, TANK("<movement speed='0'/>"), CHOICE, "<movement.*\n", ""},
    {"no-such-bay", ERROR, 3, TANK("<transportBay index='3'/>"), CHOICE, "<transportBay.*\n", ""},
    {"no-such-location", ERROR, 3, MEK(AT(8, "")), CHOICE, "<location.*\n", ""},
    {"location-number", ERROR, 3, QUAD(AT(12, "<armor points='1'/>")), SAFE, "'12'", "'7'"},
    {"location-number", ERROR, 3, MEK("<location> Center Torso\n</location>"), SAFE, "<location>",
     "<location index='1'>"},
    {"location-number", ERROR, 3, TANK(AT(0, " TU\n<armor points='9'/>")), SAFE, "'0'", "'5'"},
    {"location-number", ERROR, 3, FIGHTER(AT(0, " LWG\n<armor points='9'/>")), SAFE, "'0'", "'1'"},
    {"location-number", ERROR, 3, LIST(UNIT("Shrew", "", AT(4, " Right Arm\n<armor points='0'/>"))), SAFE,
     "'4'", "'3'"},
    {"location-number", ERROR, 3,
     FIGHTER(AT(0, " Structural Integrity\n<armor points='2' type='Internal'/>")), SAFE,
     "(?s)<location.*</location>", "<structural integrity='2'/>"},
    {"armor-type", ERROR, 3, MEK(AT(1, "<armor points='1' type='rear'/>")), SAFE, "rear", "Rear"},
    {"armor-points", ERROR, 3, MEK(AT(1, "<armor points='destroyed'/>")), SAFE, "destroyed", "Destroyed"},
    {"armor-points", ERROR, 3, MEK(AT(1, "<armor points='-4'/>")), SAFE, "-4", "0"},
    {"armor-over", ERROR, 3, MEK(AT(4, "<armor points='23'/>")), SAFE, "23", "22"},
    {"armor-over", ERROR, 3, MEK(AT(0, "<armor points='4' type='Internal'/>")), SAFE, "'4'", "'3'"},
    {"armor-over", ERROR, 3, MEK(AT(4, "<armor points='1' type='Rear'/>")), CHOICE},
    {"limb-on-lost-torso", WARNING, 3, MEK("<location index='3' isDestroyed='true'/>"), CHOICE, "true'/>",
     "true'/>\n<location index='5' isDestroyed='true'/>"},
    {"frame-gone", WARNING, 3, MEK(AT(6, "<armor points='0' type='Internal'/>")), CHOICE, "'6'",
     "'6' isDestroyed='true'"},
    {"slot-incomplete", ERROR, 3, MEK(AT(1, "<slot index='1' isHit='true'/>")), SAFE, "'true'",
     "'true' type='System'"},
    {"slot-incomplete", ERROR, 3, TANK(AT(0, "<slot index='N/A' type='IS Ammo SRM-6' shots='2'/>")), CHOICE,
     "N/A", "3"},
    {"no-such-slot", ERROR, 3, MEK(AT(3, "<slot index='0' type='LRM 10' isHit='true'/>")), CHOICE, "'0'",
     "'1'"},
    {"no-such-slot", ERROR, 3, MEK(AT(3, "<slot index='13' type='System'/>")), CHOICE},
    {"slot-empty", ERROR, 3, MEK(AT(5, "<slot index='11' type='Heat Sink' isHit='true'/>")), CHOICE, "'11'",
     "'10'"},
    {"slot-item", ERROR, 3, MEK(AT(5, "<slot index='7' type='IS Ammo AC/20' shots='0'/>")), CHOICE},
    {"slot-name", WARNING, 3, MEK(AT(5, "<slot index='7' type='Zapper' isHit='true'/>")), CHOICE},
    {"slot-revives", WARNING, 4,
     MEK(AT(4, "<slot index='5' type='PPC' isHit='true'/>\n<slot index='6' type='PPC'/>")), CHOICE, "PPC'/>",
     "PPC' isDestroyed='true'/>"},
    {"slot-missing", WARNING, 3, MEK(AT(5, "<slot index='7' type='Medium Laser' isMissing='true'/>")), CHOICE,
     "'true'", "'true' isDestroyed='true'"},
    {"no-such-weapon-bay", ERROR, 3,
     TANK(AT(1, "<slot index='9' type='IS Ammo SRM-6' weaponsBayIndex='1'/>")), CHOICE},
    {"unknown-munition", ERROR, 3, MEK(AT(3, "<slot index='3' type='Custard' shots='2'/>")), CHOICE,
     "Custard", "IS Ammo LRM-10"},
    {"munition-not-at-hand", NOTE, 3,
     "<unit version='0.52.0'>\n" UNIT("Wren WR-1", "",
                                      AT(3, "<slot index='3' type='Custard' shots='2'/>")) "</unit>",
     CHOICE, .install = "0.50.07"},
    {"wrong-munition", ERROR, 3, MEK(AT(3, "<slot index='3' type='IS Ammo SRM-6' shots='2'/>")), CHOICE,
     "SRM-6", "LRM-10"},
    {"doubtful-munition", WARNING, 3, MEK(AT(3, "<slot index='3' type='Clan Ammo LRM-10' shots='2'/>")),
     CHOICE, "Clan", "IS"},
    {"shots-range", ERROR, 3, MEK(AT(2, "<slot index='11' type='IS Ammo AC/20' shots='500'/>")), SAFE, "500",
     "5"},
    {"shots-range", ERROR, 3, MEK(AT(3, "<slot index='6' type='IS Ammo SRM-6 Inferno'/>")), SAFE, "Inferno'",
     "Inferno' shots='15'"},
    {"bin-overfull", ERROR, 3, MEK(AT(2, "<slot index='11' type='IS Ammo AC/20' shots='6'/>")), SAFE, "'6'",
     "'5'"},
    {"munition-unfed", ERROR, 3, MEK(AT(4, "<slot index='5' type='PPC' munition='IS Ammo SRM-6'/>")), SAFE,
     " munition='[^']*'", ""},
    {"unknown-bomb", ERROR, 3, FIGHTER("<bombs><bomb type='Anvil' load='1'/></bombs>"), CHOICE},
    {"bombs-overloaded", ERROR, 3, FIGHTER("<bombs><bomb type='HEBomb' load='11'/></bombs>")},
    {"old-lance-chain", WARNING, 3, MEK("<Force force='A|1\\B|2'/>"), SAFE, "\\\\B\\|2", "||B|2||"},
    {"lance-chain", ERROR, 3, MEK("<Force force='A|1||B|two||'/>"), CHOICE, "B\\|two\\|\\|", ""},
    {"lance-id", WARNING, 5,
     LIST(UNIT("Pilot", "", "<Force force='A|1||'/>") UNIT("Pilot", "", "<Force force='B|1||'/>"))},
    {"duplicate-id", WARNING, 4,
     LIST(UNIT("Pilot", " externalId='a'", "") UNIT("Pilot", " externalId='a'", "")), SAFE},
    {"duplicate-id", WARNING, 4, LIST(MASTER("") MASTER("")), SAFE},
    {"duplicate-id", WARNING, 5,
     LIST(UNIT("Shrew", "", PILOT("externalId='a'")) UNIT("Shrew", "", PILOT("externalId='a'"))), SAFE},
    {"duplicate-id", WARNING, 5,
     LIST(UNIT("Pilot", "", "<Game id='7'/>") UNIT("Pilot", "", "<Game id='7' />")), SAFE, "'7' />",
     "'8' />"},
    {"c3-master-missing", WARNING, 2, LIST(SLAVE), CHOICE, " c3MasterIs='m'", ""},
    {"c3-no-master", WARNING, 2, LIST(UNIT("Godwit GDW-6C", "", ""))},
    {"c3-link-refused", WARNING, 2, LIST(SLAVE UNIT("Shrew", " c3UUID='m'", "")), CHOICE, " c3MasterIs='m'",
     ""},
    {"network-too-large", ERROR, 2, LIST(MASTER("") SLAVE SLAVE SLAVE SLAVE)},
    {"peer-missing", WARNING, 3, MEK("<c3iset><c3i_link link='x'/></c3iset>"), CHOICE},
    {"transport-missing", WARNING, 3, MEK("<Conveyance id='4'/>"), CHOICE, "<Conveyance.*\n", ""},
    {"transport-missing", WARNING, 3, TANK("<TowedUnits><TowedUnit id='4'/></TowedUnits>"), CHOICE},
    {"transport-impossible", WARNING, 3, MEK("<Conveyance id='4'/><Game id='4'/>"), CHOICE},
    {"transport-impossible", WARNING, 5,
     LIST(MASTER("<Game id='1'/>") UNIT("Aurochs Battle Tank", "", "<Conveyance id='1'/>")), CHOICE},
};

/* New attributes may take either kind of quote. */
static void assert_change(const Case *test, MusterForce *force)
{
    g_autoptr(GRegex) pattern = g_regex_new(test->pattern, 0, 0, NULL);
    g_autofree char *expected =
        g_regex_replace_literal(pattern, test->text, -1, 0, test->replacement, 0, NULL);
    g_autofree char *fixed = test_force_text(force);
    g_assert_cmpstr(g_strdelimit(fixed, "\"", '\''), ==, g_strdelimit(expected, "\"", '\''));
}

static void assert_fix(const Case *test, MusterForce *force, const MusterFindings *findings,
                       const MusterFix *fix)
{
    g_autoptr(GError) error = NULL;
    muster_check_fix(force, findings, fix, &error);
    g_assert_no_error(error);
    if (test->pattern)
        assert_change(test, force);
    g_autoptr(MusterFindings) after = muster_check_force(force, NULL);
    g_assert_null(find_code(after, test->code));
    g_assert_true(muster_findings_pass(after));
    g_assert_true(muster_document_undo(muster_force_document(force)));
    assert_text(force, test->text);
}

static void test_case(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(MusterLibrary) library = open_library(test->install);
    g_autoptr(MusterForce) force = test_force_new(library, test->text);
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    const MusterFinding *finding = find_code(findings, test->code);

    g_assert_nonnull(finding);
    g_assert_cmpint(finding->severity, ==, test->severity);
    g_assert_cmpint(finding->line, ==, test->line);
    g_assert_cmpint(muster_findings_count_severity(findings, ERROR), ==, test->severity == ERROR);
    g_assert_true(finding->effect || test->severity == NOTE);
    g_assert_cmpint(finding->fix_count == 0   ? NO_FIX
                    : finding->fixes[0]->safe ? SAFE
                                              : CHOICE,
                    ==, test->fix);
    if (test->fix != NO_FIX)
        assert_fix(test, force, findings, finding->fixes[0]);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strdup_printf("/check/%s/%d", cases[i].code, (int)i);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
