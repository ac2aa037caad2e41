engine_sources += files('lineup.c', 'member.c', 'requirement-words.c', 'standing.c', 'suggestions.c', 'table.c')
engine_headers += files('../include/muster/formations.h', '../include/muster/lineup.h')
