window_tests += files(
  'test-menus.c', 'test-typed-number.c', 'test-window-access.c', 'test-window-ammunition.c',
  'test-window-battered-keys.c', 'test-window-battered.c', 'test-window-c3-lance.c', 'test-window-camo.c',
  'test-window-choices.c', 'test-window-closing.c', 'test-window-crew.c', 'test-window-damage.c',
  'test-window-drawings.c', 'test-window-editing.c', 'test-window-files.c', 'test-window-keys-c3-lance.c',
  'test-window-keys-tournament.c', 'test-window-keys.c', 'test-window-layout.c', 'test-window-leaks.c',
  'test-window-library.c', 'test-window-long-lists.c', 'test-window-match-keys.c', 'test-window-mouse.c',
  'test-window-network.c', 'test-window-places.c', 'test-window-print.c', 'test-window-recovery.c',
  'test-window-roster.c', 'test-window-sizes.c', 'test-window-stress.c', 'test-window-tab-order.c',
  'test-window-threads.c', 'test-window-tournament.c', 'test-window-value.c', 'test-window-waiting.c',
  'test-window-wear.c',
)
