mcp_tests += files('test-mcp-protocol.c', 'test-mcp-tools.c')
benchmarks += files('bench-mcp.c')
fuzzers += {'mcp-message': files('fuzz-mcp-message.c', '../../app/mcp/message.c')}
