#include "benchmark.h"

#include "support.h"

#include <stdlib.h>
#include <time.h>

#define EXIT_SKIPPED 77
#define BRIEF_ROUNDS 9
#define BRIEF_SECONDS 0.05

double benchmark_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_samples(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double benchmark_percentile(double *samples, guint count, double fraction)
{
    g_assert_cmpuint(count, >, 0);
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[MIN(count - 1, (guint)(fraction * count))];
}

double benchmark_median(void (*work)(gpointer data), gpointer data, guint rounds)
{
    g_autofree double *samples = g_new(double, rounds);
    for (guint round = 0; round < rounds; round++) {
        double start = benchmark_now();
        work(data);
        samples[round] = benchmark_now() - start;
    }
    return benchmark_percentile(samples, rounds, 0.5);
}

double benchmark_briefly(void (*work)(gpointer data), gpointer data)
{
    double samples[BRIEF_ROUNDS], spent = 0;
    guint count = 0;
    while (count < BRIEF_ROUNDS && spent < BRIEF_SECONDS)
        spent += samples[count++] = benchmark_median(work, data, 1);
    return benchmark_percentile(samples, count, 0.5);
}

void benchmark_report(const char *work, double seconds, double target)
{
    double scale = seconds < 1e-3 ? 1e6 : seconds < 1 ? 1e3 : 1;
    const char *unit = seconds < 1e-3 ? "us" : seconds < 1 ? "ms" : "s";
    g_print("%-64s %8.2f %-2s", work, seconds * scale, unit);
    if (target > 0)
        g_print("  target %g %s: %s", target * scale, unit, seconds <= target ? "met" : "MISSED");
    g_print("\n");
}

char *benchmark_corpus_path(const char *relative)
{
    char *path = test_corpus_find(relative);
    if (!path) {
        g_print("skipped: the corpus is absent: no ../shared/%s\n", relative);
        exit(EXIT_SKIPPED);
    }
    return path;
}
