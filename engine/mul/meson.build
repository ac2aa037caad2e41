engine_headers += files(
  '../include/muster/document.h',
  '../include/muster/draft.h',
  '../include/muster/safe-write.h',
  '../include/muster/text-diff.h',
)
