# commands/NAME.c defines NAME_command. The help lists them in this order.
commands = [
  'search', 'random', 'facets', 'factions', 'tag', 'show', 'force', 'edit', 'check', 'event', 'diff', 'repairs',
  'next-mission', 'wear', 'generate', 'fit', 'formations', 'preset', 'transport', 'campaign', 'print', 'library',
  'conformance', 'mcp',
]

cli_sources = files(
  'actions.c', 'cli.c', 'files.c', 'filter-options.c', 'json-rows.c', 'main.c', 'output.c', 'salvage.c',
  'text/campaign-table.c', 'text/card-table.c', 'text/design-table.c', 'text/force-table.c', 'text/table.c',
  'text/transport-table.c',
  'units.c',
)
symbols = []
foreach command : commands
  cli_sources += files('commands' / command + '.c')
  symbols += command.underscorify() + '_command'
endforeach
cli_sources += configure_file(
  input: 'command-list.h.in', output: 'command-list.h',
  configuration: {'COMMANDS': ', '.join(symbols), 'ADDRESSES': ', &'.join(symbols)},
)

muster_cli = executable(
  'muster-cli', cli_sources,
  dependencies: [mcp_dep, paint_dep],
  install: true,
  install_rpath: program_rpath,
)
