/* Timing and reporting for the benchmarks. They report a missed target, and never fail on it. */
#pragma once

#include <glib.h>

/* Seconds on a monotonic clock. */
double benchmark_now(void);

/* The value that FRACTION of the samples do not exceed. Sorts them. */
double benchmark_percentile(double *samples, guint count, double fraction);

/* The median seconds that WORK takes over ROUNDS calls. */
double benchmark_median(void (*work)(gpointer data), gpointer data, guint rounds);

/* The same over as many calls, from one to nine, as take 50 ms. */
double benchmark_briefly(void (*work)(gpointer data), gpointer data);

/* Prints one row, in whichever unit suits. A TARGET of 0 is none. */
void benchmark_report(const char *work, double seconds, double target);

/* A path in the corpus. Ends the benchmark as skipped if that is absent. Caller frees. */
char *benchmark_corpus_path(const char *relative);
