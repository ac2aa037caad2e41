#include "stalls.h"

#include "support/benchmark.h"
#include "support/window/window.h"

#include <time.h>
#include <unistd.h>

#define STALL_LIMIT 0.05
/* Longer than the gap between two frames. */
#define QUIET_TIME 0.035
/* A turn of the loop that takes less has done nothing of note. */
#define IDLE_TURN 0.0007

typedef struct {
    double wall, cpu;
} Times;

static struct {
    Times turn_began, longest;
    double step_began, painted, busy;
    Times worst;
    int steps, missed;
} meter;

static Times times_now(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (Times){benchmark_now(), (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9};
}

static Times longer(Times a, Times b)
{
    return (Times){MAX(a.wall, b.wall), MAX(a.cpu, b.cpu)};
}

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    Times now = times_now(), turn = {now.wall - meter.turn_began.wall, now.cpu - meter.turn_began.cpu};
    meter.longest = longer(meter.longest, turn);
    if (turn.cpu > IDLE_TURN)
        meter.busy = now.wall;
    if (meter.painted < 0)
        meter.painted = meter.busy = now.wall;
    int ready = g_poll(descriptors, count, timeout);
    meter.turn_began = times_now();
    return ready;
}

/* The frame ends with this turn of the loop. */
static gboolean painting_cb(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    meter.painted = -1;
    return TRUE;
}

void stalls_init(void)
{
    g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("paint", GDK_TYPE_FRAME_CLOCK), 0, painting_cb, NULL, NULL);
    g_main_context_set_poll_func(NULL, timed_poll);
    g_print("%-52s %10s %10s %10s\n", "Milliseconds", "painted", "stall", "its CPU");
}

static gboolean is_at_work(const char *thread)
{
    g_autofree char *path = g_build_filename("/proc/self/task", thread, "stat", NULL), *status = NULL;
    return g_file_get_contents(path, &status, NULL, NULL) && strchr("RD", strrchr(status, ')')[2]);
}

static gboolean has_busy_worker(void)
{
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
    for (const char *thread; (thread = g_dir_read_name(threads));)
        if (g_ascii_strtoll(thread, NULL, 10) != getpid() && is_at_work(thread))
            return TRUE;
    return FALSE;
}

static gboolean is_quiet(void)
{
    if (has_busy_worker())
        meter.busy = benchmark_now();
    return benchmark_now() - meter.busy > QUIET_TIME && !g_main_context_pending(NULL);
}

void stalls_settle(void)
{
    meter.busy = benchmark_now();
    /* Thousands of record sheets take longer than a test would wait. */
    while (!is_quiet())
        test_iterate(g_get_monotonic_time(), G_STRLOC);
}

void stalls_begin(void)
{
    stalls_settle();
    meter.turn_began = times_now();
    meter.step_began = meter.painted = meter.turn_began.wall;
    meter.longest = (Times){0};
}

void stalls_end(const char *step)
{
    stalls_settle();
    gboolean missed = meter.longest.wall > STALL_LIMIT;
    g_print("%-52s %10.1f %10.1f %10.1f%s\n", step, (meter.painted - meter.step_began) * 1e3,
            meter.longest.wall * 1e3, meter.longest.cpu * 1e3, missed ? "  MISSED" : "");
    meter.worst = longer(meter.worst, meter.longest);
    meter.steps++;
    meter.missed += missed;
}

void stalls_print_summary(void)
{
    g_print("%d of %d steps stall for more than %g ms. The longest is %.1f ms, and in CPU time %.1f ms\n\n",
            meter.missed, meter.steps, STALL_LIMIT * 1e3, meter.worst.wall * 1e3, meter.worst.cpu * 1e3);
}
