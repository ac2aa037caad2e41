#include "support/window/window.h"
#include "views/campaign/view.h"

#include <muster/campaign.h>
#include <stdio.h>

#define MEK "<entity chassis=\"Corncrake\" model=\"CRK-7B\"/>"

static void await_text(const char *text)
{
    TEST_WAIT_UNTIL(test_find_text(NULL, text));
}

static GtkWidget *settled_view(MusterWindow *window)
{
    muster_session_show(muster_window_get_session(window), "campaign");
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_CAMPAIGN_VIEW));
    MusterCampaignView *view = test_find_type(window, MUSTER_TYPE_CAMPAIGN_VIEW);
    TEST_WAIT_UNTIL(!muster_campaign_view_is_busy(view));
    return GTK_WIDGET(view);
}

static void close_window(MusterWindow *window)
{
    settled_view(window);
    test_window_close(window);
}

static void test_start_import_open_delete(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    settled_view(window);
    test_click("Start With the Open Force…");
    test_click("Start");
    await_text("12 units");
    close_window(window);

    window = test_window_open_sample("sample-result.mul");
    GtkWidget *view = settled_view(window);
    test_click("Import Open Result…");
    await_text("Comes without its crew");
    GtkWidget *row =
        gtk_widget_get_ancestor(test_find_text(NULL, "Comes without its crew"), ADW_TYPE_ACTION_ROW);
    adw_action_row_activate(ADW_ACTION_ROW(row));
    test_click("Import");
    await_text("Entry 2 · ");
    await_text("3 came back, 8 sat out, 1 salvaged, 1 lost, 2 kills");
    await_text("Command One · 1 match, 1 kill");
    test_click("Import Open Result…");
    await_text("already, as entry 2");
    test_click("Cancel");

    gtk_widget_activate_action(view, "campaign.open", "i", 1);
    TEST_WAIT_UNTIL(!muster_campaign_view_is_busy(MUSTER_CAMPAIGN_VIEW(view)));
    MusterWindow *opened = test_window_await();
    g_autofree char *sample = test_sample_text("sample-force.mul");
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(muster_force_document(test_window_force(opened)));
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), sample, strlen(sample));
    settled_view(opened);
    test_click("Record Open Force…");
    await_text("which was lost in entry 2");
    test_click("Cancel");
    test_window_close(opened);

    gtk_widget_activate_action(view, "campaign.delete", NULL);
    test_click("Delete");
    await_text("No Campaigns");
    close_window(window);
}

static void test_ids_and_questions(void)
{
    MusterWindow *window = test_window_open_text("twins.mul", "<unit>" MEK MEK "</unit>");
    settled_view(window);
    test_click("Start With the Open Force…");
    test_click("Give IDs");
    test_click("Start");
    await_text("The force starts at");
    g_assert_cmpint(muster_force_count_missing_ids(test_window_force(window)), ==, 0);
    test_window_act(window, "win.undo", NULL);
    await_text("Undone in the open list: Give Units IDs");
    close_window(window);

    window = test_window_open_text("after.mul", "<record><devastated>" MEK "</devastated></record>");
    settled_view(window);
    test_click("Import Open Result…");
    await_text("1 unit is still to be identified");
    GtkRoot *dialog = gtk_widget_get_root(test_find_text(NULL, "Which Unit Is Which?"));
    gtk_drop_down_set_selected(test_find_type(dialog, GTK_TYPE_DROP_DOWN), 3);
    test_click("Import");
    await_text("1 sat out, 1 lost");

    g_autofree char *path = muster_store_dup_default_path();
    GtkWidget *view = settled_view(window);
    g_assert_true(g_file_set_contents(path, "Not a database", -1, NULL));
    gtk_widget_activate_action(view, "campaign.refresh", NULL);
    await_text("has been left as it is");
    close_window(window);
}

static void answer_prompt(const char *heading, const char *text, const char *button)
{
    await_text(heading);
    GtkRoot *dialog = gtk_widget_get_root(test_find_text(NULL, heading));
    gtk_editable_set_text(test_find_type(dialog, GTK_TYPE_ENTRY), text);
    test_click(button);
}

static void test_record_rename_remove(void)
{
    g_autofree char *path = muster_store_dup_default_path();
    remove(path);
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    GtkWidget *view = settled_view(window);
    test_click("Start With the Open Force…");
    test_click("Start");
    await_text("12 units");
    g_assert_true(muster_force_set(test_window_force(window), 0, "gunnery", "1", NULL));
    test_click("Record Open Force…");
    answer_prompt("Record the Open Force", "Refit <&>", "Record");
    settled_view(window);
    await_text("Refit <&>");

    gtk_widget_activate_action(view, "campaign.drop", "i", 2);
    await_text("Remove “Refit <&>”?");
    test_click("Remove");
    TEST_WAIT_UNTIL(!test_find_text(NULL, "Refit <&>"));
    settled_view(window);
    gtk_widget_activate_action(view, "campaign.rename", NULL);
    answer_prompt("Rename Campaign", "Winter War", "Rename");
    settled_view(window);
    TEST_WAIT_UNTIL(test_find_text(view, "Winter War"));
    close_window(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/campaign/start-import-open-delete", test_start_import_open_delete);
    g_test_add_func("/campaign/ids-and-questions", test_ids_and_questions);
    g_test_add_func("/campaign/record-rename-remove", test_record_rename_remove);
    return g_test_run();
}
