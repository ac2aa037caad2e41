engine_tests += files('test-campaign.c', 'test-campaign-store.c')
cli_tests += files('test-cli-campaign.c')
window_tests += files('test-window-campaign.c')
