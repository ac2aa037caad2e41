engine_tests += files(
  'test-document-edit.c',
  'test-document-lossless.c',
  'test-document-read.c',
  'test-document-save.c',
  'test-text-diff.c',
)
