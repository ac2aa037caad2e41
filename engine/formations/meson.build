engine_headers += files('../include/muster/formations.h', '../include/muster/lineup.h')
engine_sources += files(
  'lineup.c',
  'member.c',
  'requirement-words.c',
  'standing.c',
  'suggestions.c',
  'table.c',
)
