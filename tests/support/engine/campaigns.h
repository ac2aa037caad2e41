/* Campaigns for tests, on the samples and under edition 0.51. */
#pragma once

#include "forces.h"
#include "support/command.h"
#include "support/support.h"

#include <muster/debrief.h>

typedef struct {
    MusterLibrary *library;
    MusterStore *store;   /* the running test's own */
    char *force, *result; /* the texts of the two samples */
    int id;
} TestCampaign;

/* Starts "Test" from FORCE, or from the sample force if that is NULL. */
TestCampaign test_campaign_start(const char *force);
void test_campaign_clear(TestCampaign *test);

/* The caller frees what each of these returns. */
MusterDebrief *test_campaign_debrief(TestCampaign *test, const char *result, GError **error);
MusterCampaign *test_campaign_load(TestCampaign *test);
char *test_campaign_text(TestCampaign *test, int number, MusterStageFile file);
/* A list of COUNT Meks with ids; as a result, each is damaged. */
char *test_campaign_crowd(int count, gboolean as_result);

/* Imports a result that raises no question, even if it was imported before. */
void test_campaign_import(TestCampaign *test, const char *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestCampaign, test_campaign_clear)
