# The JSON form of each engine answer, shared by the commands and the MCP server.
json_sources = files(
  'check-json.c',
  'compare-json.c',
  'design-json.c',
  'event-json.c',
  'faction-json.c',
  'filter-json.c',
  'force-json.c',
  'generate-json.c',
  'library-json.c',
  'members.c',
  'repairs-json.c',
  'strike-json.c',
)
json_sources += files('campaign-json.c')
json_sources += files('formations-json.c')
json_sources += files('transport-json.c')
