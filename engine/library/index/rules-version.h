/* A hash of every source that decides what the index holds. The build writes its definition. */
#pragma once

extern const char index_rules_version[];
