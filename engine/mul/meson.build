engine_headers += files(
  '../include/muster/document.h',
  '../include/muster/draft.h',
  '../include/muster/text-diff.h',
)
engine_sources += files(
  'document.c',
  'draft.c',
  'edit.c',
  'element.c',
  'encoding.c',
  'file.c',
  'history.c',
  'layout.c',
  'line-match.c',
  'markup.c',
  'mend.c',
  'reading.c',
  'save.c',
  'scanner.c',
  'structure.c',
  'text-diff.c',
  'well-formed.c',
)
