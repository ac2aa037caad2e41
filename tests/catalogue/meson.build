engine_tests += files('test-ammunition.c', 'test-catalogue.c')

test(
  'test-equipment-generator', python,
  args: ['-B', files('test_generator.py')],
  env: {'MUSTER_ENGINE': meson.project_source_root() / 'engine'},
  suite: 'engine', timeout: 120,
)
