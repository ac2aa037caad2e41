engine_tests += files(
  'test-install.c',
  'test-library-index.c',
  'test-library-search.c',
  'test-library.c',
  'test-pictures.c',
)
cli_tests += files('test-cli-library.c')
