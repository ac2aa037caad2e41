# NAME.c defines NAME_command. The help lists them in this order.
commands = [
  'search', 'random', 'facets', 'factions', 'tag', 'show', 'force', 'edit', 'check', 'event', 'diff', 'repairs',
  'next-mission', 'wear', 'generate', 'fit', 'formations', 'preset', 'transport', 'campaign', 'print', 'library',
  'conformance', 'mcp',
]

cli_sources = files(
  'campaign-table.c', 'card-table.c', 'cli.c', 'design-table.c', 'files.c', 'filter-options.c', 'force-table.c',
  'main.c', 'rows.c', 'salvage.c', 'table.c',
)
symbols = []
foreach command : commands
  cli_sources += files(command + '.c')
  symbols += command.underscorify() + '_command'
endforeach
cli_sources += configure_file(
  input: 'commands.h.in', output: 'commands.h',
  configuration: {'COMMANDS': ', '.join(symbols), 'ADDRESSES': ', &'.join(symbols)},
)

muster_cli = executable(
  'muster-cli', cli_sources,
  dependencies: [mcp_dep, paint_dep],
  install: true,
  install_rpath: program_rpath,
)
