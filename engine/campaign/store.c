/* The SQLite file: its schema, transactions and queries. */
#include "config.h"

#include "campaign-private.h"

#include <glib/gi18n-lib.h>
#include <sqlite3.h>

#define APPLICATION_ID 1297437524 /* "MUST" */
#define PATIENCE_MS 30000

struct MusterStore {
    sqlite3 *database;
    char *name;
    GError *failure;
};

/* Step N takes a store from version N to the next. A released step never changes, and each version has a
 * fixture in tests/campaign/fixtures. */
static const char *const migrations[] = {
    "CREATE TABLE campaign (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);"
    "CREATE TABLE entry (campaign INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,"
    " number INTEGER NOT NULL, kind INTEGER NOT NULL, title TEXT NOT NULL, time INTEGER NOT NULL,"
    " megamek_version TEXT NOT NULL, edition TEXT NOT NULL, rules_version TEXT NOT NULL,"
    " bv INTEGER NOT NULL, bv_whole INTEGER NOT NULL, unscored INTEGER NOT NULL, fingerprint TEXT NOT NULL,"
    " force_sha256 TEXT NOT NULL, result_sha256 TEXT NOT NULL, force BLOB NOT NULL, result BLOB NOT NULL,"
    " PRIMARY KEY (campaign, number));"
    "CREATE TABLE appearance (campaign INTEGER NOT NULL, number INTEGER NOT NULL, position INTEGER NOT NULL,"
    " unit TEXT NOT NULL, name TEXT NOT NULL, crew TEXT NOT NULL, fate INTEGER NOT NULL, bv INTEGER NOT NULL,"
    " wounds INTEGER NOT NULL, kills INTEGER NOT NULL, PRIMARY KEY (campaign, number, position),"
    " FOREIGN KEY (campaign, number) REFERENCES entry ON DELETE CASCADE) WITHOUT ROWID;"
    "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID) ";",
};
#define SCHEMA_VERSION ((int)G_N_ELEMENTS(migrations))

bool store_is_sound(const MusterStore *store)
{
    return !store->failure;
}

void store_refuse(MusterStore *store, MusterError code, const char *format, ...)
{
    if (store->failure)
        return;
    va_list values;
    va_start(values, format);
    store->failure = g_error_new_valist(MUSTER_ERROR, code, format, values);
    va_end(values);
}

void store_report_damage(MusterStore *store, const char *cause)
{
    store_refuse(
        store, MUSTER_ERROR_STORE,
        _("%s is damaged (%s), and has been left as it is. Restore it from a backup, or move it away "
          "to start afresh."),
        store->name, cause);
}

static void check_status(MusterStore *store, int status)
{
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        store_report_damage(store, sqlite3_errmsg(store->database));
    else if (status != SQLITE_OK && status != SQLITE_DONE)
        store_refuse(store, MUSTER_ERROR_STORE, _("%s cannot be used: %s"), store->name,
                     sqlite3_errstr(status));
}

static void execute(MusterStore *store, const char *script)
{
    if (!store->failure)
        check_status(store, sqlite3_exec(store->database, script, NULL, NULL, NULL));
}

/* VALUE outlives the statement's run, so nothing is copied. */
static int bind_value(sqlite3_stmt *statement, int position, GVariant *value)
{
    switch (g_variant_classify(value)) {
    case G_VARIANT_CLASS_INT32:
        return sqlite3_bind_int(statement, position, g_variant_get_int32(value));
    case G_VARIANT_CLASS_INT64:
        return sqlite3_bind_int64(statement, position, g_variant_get_int64(value));
    case G_VARIANT_CLASS_STRING:
        return sqlite3_bind_text(statement, position, g_variant_get_string(value, NULL), -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_blob64(statement, position,
                                   g_variant_get_size(value) ? g_variant_get_data(value) : "",
                                   g_variant_get_size(value), SQLITE_STATIC);
    }
}

static void bind_tuple(MusterStore *store, sqlite3_stmt *statement, GVariant *tuple, int *position)
{
    for (gsize i = 0; i < g_variant_n_children(tuple); i++) {
        g_autoptr(GVariant) value = g_variant_get_child_value(tuple, i);
        if (g_variant_is_of_type(value, G_VARIANT_TYPE_TUPLE))
            bind_tuple(store, statement, value, position);
        else
            check_status(store, bind_value(statement, ++*position, value));
    }
}

static GVariant *read_column(sqlite3_stmt *statement, int column, const GVariantType *type)
{
    if (g_variant_type_equal(type, G_VARIANT_TYPE_INT32))
        return g_variant_new_int32(sqlite3_column_int(statement, column));
    if (g_variant_type_equal(type, G_VARIANT_TYPE_INT64))
        return g_variant_new_int64(sqlite3_column_int64(statement, column));
    const void *data = sqlite3_column_blob(statement, column);
    int size = sqlite3_column_bytes(statement, column);
    if (g_variant_type_equal(type, G_VARIANT_TYPE_STRING))
        return g_variant_new_take_string(g_utf8_make_valid(data ? data : "", size));
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, data, size, 1);
}

static GVariant *read_row(sqlite3_stmt *statement, const GVariantType *type)
{
    GVariantBuilder row = G_VARIANT_BUILDER_INIT(type);
    int column = 0;
    for (const GVariantType *item = g_variant_type_first(type); item; item = g_variant_type_next(item))
        g_variant_builder_add_value(&row, read_column(statement, column++, item));
    return g_variant_builder_end(&row);
}

GVariant *store_query(MusterStore *store, const char *row_type, const char *sql, GVariant *values)
{
    g_autoptr(GVariant) held = values ? g_variant_ref_sink(values) : NULL;
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
    const GVariantType *type = G_VARIANT_TYPE(row_type);
    sqlite3_stmt *statement = NULL;
    int bound = 0, status = SQLITE_OK;

    if (!store->failure)
        check_status(store, sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL));
    if (!store->failure && held)
        bind_tuple(store, statement, held, &bound);
    while (!store->failure && (status = sqlite3_step(statement)) == SQLITE_ROW)
        g_ptr_array_add(rows, g_variant_ref_sink(read_row(statement, type)));
    check_status(store, status);
    sqlite3_finalize(statement);
    return g_variant_ref_sink(
        g_variant_new_array(type, (GVariant **)rows->pdata, store->failure ? 0 : rows->len));
}

int store_query_int(MusterStore *store, const char *sql, GVariant *values)
{
    g_autoptr(GVariant) rows = store_query(store, "(i)", sql, values);
    int number = 0;
    if (g_variant_n_children(rows) > 0)
        g_variant_get_child(rows, 0, "(i)", &number);
    return number;
}

void store_run(MusterStore *store, const char *sql, GVariant *values)
{
    g_variant_unref(store_query(store, "()", sql, values));
}

/* Asked in every transaction, since a newer copy of Muster may upgrade the file at any time. */
static int read_version(MusterStore *store)
{
    int version = store_query_int(store, "PRAGMA user_version", NULL);
    int owner = store_query_int(store, "PRAGMA application_id", NULL);
    bool blank =
        version == 0 && owner == 0 && !store_query_int(store, "SELECT count(*) FROM sqlite_master", NULL);

    if (!blank && (owner != APPLICATION_ID || version < 1))
        store_refuse(store, MUSTER_ERROR_STORE,
                     _("%s is not a store of campaigns, and has been left as it is"), store->name);
    if (version > SCHEMA_VERSION)
        store_refuse(
            store, MUSTER_ERROR_STORE,
            _("%s was written by a newer Muster, and has been left as it is. Update Muster to open it."),
            store->name);
    return version;
}

static void upgrade(MusterStore *store, int version)
{
    for (; !store->failure && version < SCHEMA_VERSION; version++) {
        g_autofree char *script =
            g_strdup_printf("%s PRAGMA user_version = %d", migrations[version], version + 1);
        execute(store, script);
    }
}

void store_begin(MusterStore *store, StoreAccess access)
{
    execute(store, access == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    int version = read_version(store);
    if (access == STORE_READ)
        return;
    if (!store_query_int(store, "SELECT quick_check = 'ok' FROM pragma_quick_check", NULL))
        store_report_damage(store, _("it fails its integrity check"));
    upgrade(store, version);
}

gboolean store_end(MusterStore *store, GError **error)
{
    execute(store, "COMMIT");
    if (!store->failure)
        return TRUE;
    if (!sqlite3_get_autocommit(store->database))
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return FALSE;
}

char *muster_store_dup_default_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "muster", "campaigns.sqlite", NULL);
}

MusterStore *muster_store_open(const char *path, GError **error)
{
    g_autofree char *file = path ? g_canonicalize_filename(path, NULL) : muster_store_dup_default_path();
    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(MusterStore) store = g_new0(MusterStore, 1);

    store->name = g_filename_display_name(file);
    g_mkdir_with_parents(folder, 0700); /* If this fails, so does opening. */
    int status = sqlite3_open_v2(file, &store->database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    check_status(store, status);
    sqlite3_busy_timeout(store->database, PATIENCE_MS);
    execute(store, "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");

    store_begin(store, STORE_READ);
    bool is_old = read_version(store) < SCHEMA_VERSION;
    if (!store_end(store, error))
        return NULL;
    if (is_old)
        store_begin(store, STORE_WRITE);
    return !is_old || store_end(store, error) ? g_steal_pointer(&store) : NULL;
}

void muster_store_free(MusterStore *store)
{
    sqlite3_close(store->database);
    g_free(store->name);
    g_free(store);
}
