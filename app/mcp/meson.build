# Everything but the command itself, so that tests and benchmarks can run the server in their own process.
mcp_dep = declare_dependency(
  link_with: static_library(
    'muster-mcp',
    'answer-schema.c', 'arguments.c', 'design-tools.c', 'force-source.c', 'force-tools.c', 'formation-tools.c',
    'generate-tool.c', 'message.c', 'schema.c', 'server.c', 'shelf.c', 'stream.c', 'tool.c',
    gnome.compile_resources('mcp-resources', 'mcp.gresource.xml', c_name: 'muster_mcp'),
    dependencies: answers_dep,
  ),
  dependencies: answers_dep,
)
