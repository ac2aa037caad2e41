test(
  'test-layers', python,
  args: ['-B', files('test_layers.py')],
  env: {'MUSTER_ENGINE': meson.project_source_root() / 'engine'},
  suite: 'engine',
)
