#include "json-rows.h"

#include "cli.h"
#include "json/members.h"

#include <stdio.h>
#include <unistd.h>

/* Enough to spread the cost of a write, and few enough to stay in the processor's cache. */
#define ROWS_AT_A_TIME 8

CliRows cli_rows_begin(const char *name)
{
    return (CliRows){name, json_array_new()};
}

/* Prints SEPARATOR and what lies between NODE's brackets, unless that is nothing. */
static void print_inside(const char *separator, JsonNode *node)
{
    g_autofree char *text = json_dup_text(node, FALSE);
    gsize length = strlen(text) - strlen("[]");
    if (length > 0) {
        fputs(separator, stdout);
        fwrite(text + 1, 1, length, stdout);
    }
}

static void print_pending(CliRows *rows)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_ARRAY);
    json_node_take_array(node, g_steal_pointer(&rows->pending));
    if (!rows->has_begun && rows->name)
        printf("{\"%s\":", rows->name);
    print_inside(rows->has_begun ? "," : "[", node);
    rows->has_begun = TRUE;
}

void cli_rows_flush(CliRows *rows)
{
    if (json_array_get_length(rows->pending) < ROWS_AT_A_TIME || (!rows->has_begun && isatty(STDOUT_FILENO)))
        return;
    print_pending(rows);
    rows->pending = json_array_new();
}

void cli_rows_end(CliRows *rows, JsonObject *others)
{
    if (!rows->has_begun && others) {
        json_object_set_array_member(others, rows->name, g_steal_pointer(&rows->pending));
        cli_print_object(others);
    } else if (!rows->has_begun) {
        cli_print_array(g_steal_pointer(&rows->pending));
    } else if (others) {
        g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
        json_node_take_object(node, others);
        print_pending(rows);
        putchar(']');
        print_inside(",", node);
        puts("}");
    } else {
        print_pending(rows);
        puts("]");
    }
}
