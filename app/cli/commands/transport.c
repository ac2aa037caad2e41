#include "config.h"

#include "files.h"
#include "json-rows.h"
#include "text/transport-table.h"
#include "units.h"
#include "json/transport-json.h"

#include <glib/gi18n-lib.h>

#define MAX_APPROACH 1000

typedef struct {
    char **loads, *unload, *plan, *output;
    char *places[MUSTER_MARKER_COUNT];
    gboolean assign;
    CliRideQuery rides;
} Request;

static void request_clear(Request *request)
{
    g_strfreev(request->loads);
    g_free(request->unload);
    g_free(request->plan);
    g_free(request->output);
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++)
        g_free(request->places[marker]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* Reads "PASSENGERS:CARRIER". */
static GArray *dup_pairing(const MusterForce *force, const char *text, int *carrier, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(text, ":", -1);
    if (g_strv_length(sides) != 2 || !*sides[0] || !g_ascii_isdigit(*sides[1]) || strchr(sides[1], ',')) {
        cli_wrong_usage(error, _("“%s” is not PASSENGER:CARRIER, such as 5:2"), text);
        return NULL;
    }
    g_autoptr(GArray) carriers = cli_read_units(force, sides[1], error);
    if (!carriers)
        return NULL;
    *carrier = g_array_index(carriers, int, 0);
    return cli_read_units(force, sides[0], error);
}

static gboolean apply_edits(MusterForce *force, const Request *request, GError **error)
{
    if (request->unload) {
        g_autoptr(GArray) units = cli_read_units(force, request->unload, error);
        if (!units || !muster_force_unload(force, (int *)units->data, (int)units->len, error))
            return FALSE;
    }
    for (char **load = request->loads; load && *load; load++) {
        int carrier = MUSTER_NO_UNIT;
        g_autoptr(GArray) units = dup_pairing(force, *load, &carrier, error);
        if (!units || !muster_force_load(force, (int *)units->data, (int)units->len, carrier, error))
            return FALSE;
    }
    return !request->assign || muster_force_assign_seats(force, error) >= 0;
}

static void print_json(const MusterForce *force, const Request *request)
{
    CliRows pairs = cli_rows_begin("pairs");
    bool complete = true;
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        if (muster_force_is_passenger(force, unit))
            complete &= transport_append_pairs(pairs.pending, force, unit, request->rides.approach,
                                               request->rides.limit);
        cli_rows_flush(&pairs);
    }
    cli_rows_end(&pairs, transport_to_json(force, request->rides.approach, complete));
}

static gboolean place_markers(MusterScenario *scenario, const Request *request, GError **error)
{
    MusterHex *markers = scenario->markers;
    bool aboard = muster_hex_distance(markers[MUSTER_MARKER_CARRIER], markers[MUSTER_MARKER_PASSENGER]) == 0;
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++) {
        const char *name = request->places[marker];
        guint64 number = 0;
        if (name && (strlen(name) != 4 || !g_ascii_string_to_unsigned(name, 10, 0, 9999, &number, NULL)))
            return cli_wrong_usage(error, _("“%s” is not a hex: write column 8, row 12 as 0812"), name);
        if (name)
            markers[marker] = (MusterHex){(int)number / 100 - 1, (int)number % 100 - 1};
        else if (marker == MUSTER_MARKER_PASSENGER && aboard)
            markers[marker] = markers[MUSTER_MARKER_CARRIER];
    }
    return muster_scenario_is_sound(scenario) ||
           cli_wrong_usage(error, _("hexes run from 0101 to %02d%02d, and the enemy needs one of its own"),
                           MUSTER_MAP_COLUMNS, MUSTER_MAP_ROWS);
}

static gboolean plan_ride(Cli *cli, const MusterForce *force, const Request *request, GError **error)
{
    int carrier = MUSTER_NO_UNIT;
    MusterScenario scenario;
    MusterPlan plan;
    g_autoptr(GArray) passengers = dup_pairing(force, request->plan, &carrier, error);
    if (passengers && passengers->len != 1)
        return cli_wrong_usage(error, "%s", _("--plan takes one passenger"));
    if (!passengers ||
        !muster_scenario_init(&scenario, force, carrier, g_array_index(passengers, int, 0), error) ||
        !place_markers(&scenario, request, error))
        return FALSE;
    muster_plan_ride(&scenario, &plan);
    if (cli->json)
        cli_print_object(ride_plan_to_json(&plan));
    else
        cli_print_ride_plan(&plan);
    return TRUE;
}

static gboolean check_request(const Request *request, GError **error)
{
    if (request->rides.approach < 1 || request->rides.approach > MAX_APPROACH || request->rides.limit < 0)
        return cli_wrong_usage(error, _("--distance runs from 1 to %d, and --limit from 0"), MAX_APPROACH);
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++) {
        if (request->places[marker] && !request->plan)
            return cli_wrong_usage(error, "%s", _("a hex needs --plan"));
    }
    return !(request->loads || request->unload || request->assign) ||
           cli_require_output(request->output, error);
}

static gboolean run_transport(Cli *cli, GError **error)
{
    g_auto(Request) request = {.rides = {MUSTER_USUAL_APPROACH, MUSTER_USUAL_RIDE_LIMIT}};
    const GOptionEntry options[] = {
        {"why", 0, 0, G_OPTION_ARG_NONE, &request.rides.why, N_("List the refusals too, with their reasons"),
         NULL},
        {"distance", 0, 0, G_OPTION_ARG_INT, &request.rides.approach,
         N_("How far off the enemy is (default 31)"), N_("HEXES")},
        {"limit", 0, 0, G_OPTION_ARG_INT, &request.rides.limit,
         N_("Carriers to list for each passenger (default 40; 0 for all)"), "N"},
        {"unload", 0, 0, G_OPTION_ARG_STRING, &request.unload, N_("Put units on foot"), "N[,N…]|all"},
        {"load", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.loads, N_("Then put units aboard a carrier"),
         N_("N[,N…]:CARRIER")},
        {"assign", 0, 0, G_OPTION_ARG_NONE, &request.assign, N_("Then find seats for those still on foot"),
         NULL},
        CLI_OUTPUT_OPTION(&request.output),
        {"plan", 0, 0, G_OPTION_ARG_STRING, &request.plan,
         N_("Say whether to ride or walk, and where to get off"), N_("PASSENGER:CARRIER")},
        {"carrier-at", 0, 0, G_OPTION_ARG_STRING, &request.places[MUSTER_MARKER_CARRIER],
         N_("Where the carrier starts (default 0309)"), N_("HEX")},
        {"passenger-at", 0, 0, G_OPTION_ARG_STRING, &request.places[MUSTER_MARKER_PASSENGER],
         N_("Where the passenger starts (default 0410, or aboard)"), N_("HEX")},
        {"enemy-at", 0, 0, G_OPTION_ARG_STRING, &request.places[MUSTER_MARKER_ENEMY],
         N_("Where the enemy stands (default 2908)"), N_("HEX")},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error) || !check_request(&request, error))
        return FALSE;
    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[0], error);
    if (!force || !apply_edits(force, &request, error) ||
        (request.output && !cli_save_document(muster_force_document(force), request.output, error)))
        return FALSE;
    if (request.plan)
        return plan_ride(cli, force, &request, error);
    if (cli->json)
        print_json(force, &request);
    else
        cli_print_transport(force, &request.rides);
    return TRUE;
}

const CliCommand transport_command = {
    "transport", N_("FILE [--load N:CARRIER] [--assign] [--output OUT] [--plan N:CARRIER]"),
    N_("Say who can ride in what, seat them, and plan the drop"), run_transport};
