/* Numbers as a person types them: grouped and pointed like the figures around the entry. */
#pragma once

/* TYPED with no spaces or grouping, and a full stop as its decimal point. Caller frees. */
char *muster_dup_plain_number(const char *typed);
