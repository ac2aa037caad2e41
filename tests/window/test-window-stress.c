/* A player who never waits for a long list ends with the same files as one who always does. */
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"
#include "support/window/window.h"

#include "pages/crew/identity.h"
#include "session/work.h"

#define UNITS (MUSTER_MANY_UNITS + 60)
#define STEPS 70
#define FIRST_SEED 20260801

typedef struct {
    MusterWindow *window;
    MusterSession *session;
    GRand *choices;
    GRand *pauses;    /* NULL for the player who waits */
    GPtrArray *files; /* what each save wrote */
    gboolean saving;
} Player;

#define PICK(player, items) (items)[g_rand_int_range((player)->choices, 0, G_N_ELEMENTS(items))]

static int count_units(Player *player)
{
    return muster_force_unit_count(test_window_force(player->window));
}

/* Whether or not the window has yet enabled it. */
static void insist_on(Player *player, const char *action)
{
    g_signal_emit_by_name(g_action_map_lookup_action(G_ACTION_MAP(player->window), action), "activate", NULL);
}

static void select_some(Player *player)
{
    int total = count_units(player);
    int first = g_rand_int_range(player->choices, 0, MAX(total / 8, 1));
    int count = g_rand_boolean(player->choices) ? total - first : MIN(3, total - first);
    g_autofree int *units = g_new(int, count + 1);
    for (int i = 0; i < count; i++)
        units[i] = first + i;
    muster_session_select(player->session, units, count, first);
}

static void edit(Player *player)
{
    static const char *const actions[] = {
        "roster.repair", "roster.reload", "roster.move-down", "roster.move-up", "roster.ungroup",
        "roster.next",   "win.unlink",    "win.assign-seats", "win.unload",
    };
    gtk_widget_activate_action(GTK_WIDGET(player->window), PICK(player, actions), NULL);
}

static void grow_or_shrink(Player *player)
{
    gtk_widget_activate_action(GTK_WIDGET(player->window),
                               count_units(player) > UNITS ? "roster.remove" : "roster.duplicate", NULL);
}

static void undo(Player *player)
{
    insist_on(player, "undo");
}

static void redo(Player *player)
{
    insist_on(player, "redo");
}

static void type_name(Player *player)
{
    if (count_units(player) == 0)
        return;
    muster_session_show(player->session, "crew");
    GtkEditable *name = test_find_type(test_await_type(player->window, MUSTER_TYPE_IDENTITY), GTK_TYPE_TEXT);
    g_autofree char *text = g_strdup_printf("Pilot %d", g_rand_int_range(player->choices, 0, 1000));
    gtk_editable_set_text(name, text);
}

static void look_elsewhere(Player *player)
{
    static const char *const pages[] = {"damage",  "crew",  "ammunition", "camo",     "network",
                                        "library", "check", "repairs",    "transport"};
    muster_session_show(player->session, PICK(player, pages));
}

static void close_dialogs(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next)
        if (gtk_window_get_transient_for(window->data))
            gtk_window_destroy(window->data);
}

static void pause_or_wait(Player *player)
{
    if (!player->pauses) {
        muster_session_settle(player->session);
        return;
    }
    for (int turns = g_rand_int_range(player->pauses, -6, 12); turns > 0; turns--)
        g_main_context_iteration(NULL, FALSE);
}

static void begin_a_plan(Player *player)
{
    static const char *const dialogs[] = {"fit", "wear", "best-repairs"};
    insist_on(player, PICK(player, dialogs));
    pause_or_wait(player);
    close_dialogs();
}

/* Copies get ids at random. */
static void keep_file(Player *player, const char *text)
{
    g_autoptr(GRegex) id = g_regex_new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(id, text, -1, 0, "id", 0, NULL);
    g_ptr_array_add(player->files, g_compute_checksum_for_string(G_CHECKSUM_SHA1, plain, -1));
}

static void await_save(Player *player)
{
    TEST_WAIT_UNTIL(!muster_storage_is_saving(muster_window_get_storage(player->window)));
    g_autofree char *text = player->saving ? test_window_read_file(player->window) : NULL;
    if (text)
        keep_file(player, text);
    player->saving = FALSE;
}

static void save(Player *player)
{
    await_save(player);
    insist_on(player, "save");
    player->saving = TRUE;
}

/* The last edit is still under way when the window is told to close. */
static void close_and_save(Player *player, const char *path)
{
    await_save(player);
    select_some(player);
    grow_or_shrink(player);
    gtk_window_close(GTK_WINDOW(player->window));

    MusterForce *force = test_window_force(player->window);
    g_autoptr(MusterLibrary) library = muster_library_ref(muster_force_library(force));
    g_autofree char *shown = test_force_text(force), *saved = NULL;
    int total = muster_force_totals(force).bv;
    g_object_add_weak_pointer(G_OBJECT(player->session), (gpointer *)&player->session);
    test_click("Save");
    TEST_WAIT_UNTIL(!player->session);

    g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
    g_assert_true(g_str_equal(saved, shown));
    g_autoptr(MusterForce) reloaded = test_force_new(library, saved);
    g_assert_cmpint(muster_force_totals(reloaded).bv, ==, total);
    keep_file(player, saved);
}

static GPtrArray *play(const char *text, guint32 seed, gboolean waits)
{
    static void (*const moves[])(Player *) = {
        select_some, select_some, edit, edit,      edit,           edit,           grow_or_shrink, undo,
        undo,        redo,        save, type_name, look_elsewhere, look_elsewhere, begin_a_plan,
    };
    g_autofree char *path = test_scratch_file("stress.mul", text);
    g_autoptr(GRand) choices = g_rand_new_with_seed(seed), pauses = g_rand_new_with_seed(seed);
    MusterWindow *window = test_window_open(path);
    Player player = {window, muster_window_get_session(window), choices, waits ? NULL : pauses,
                     g_ptr_array_new_with_free_func(g_free)};
    for (int i = 0; i < STEPS; i++) {
        PICK(&player, moves)(&player);
        pause_or_wait(&player);
    }
    close_dialogs();
    close_and_save(&player, path);
    return player.files;
}

static void test_haste_changes_nothing(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    for (guint32 seed = FIRST_SEED; seed < FIRST_SEED + (g_test_thorough() ? 12 : 2); seed++) {
        g_test_message("seed %u", seed);
        g_autofree char *text = test_large_list_text(library, UNITS, TEST_LIST_PLAIN, seed);
        g_autoptr(GPtrArray) patient = play(text, seed, TRUE), hasty = play(text, seed, FALSE);
        g_assert_cmpuint(hasty->len, ==, patient->len);
        for (guint i = 0; i < patient->len; i++)
            g_assert_cmpstr(hasty->pdata[i], ==, patient->pdata[i]);
    }
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/stress/haste-changes-nothing", test_haste_changes_nothing);
    return g_test_run();
}
