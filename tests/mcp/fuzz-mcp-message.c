/* Any bytes give a message or an error that is text, and never bring the JSON parser down. */
#include "app/mcp/message.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) message = mcp_message_parse((const char *)data, size, &error);
    g_assert_true(message ? !error : g_utf8_validate(error->message, -1, NULL));
    return 0;
}
