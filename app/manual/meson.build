# Written from the programs' own help, which a cross build cannot run.
if meson.can_run_host_binaries()
  datadir = get_option('datadir')
  foreach kind, made : {
    'man': [['muster.1', 'muster-cli.1'], get_option('mandir') / 'man1'],
    'bash': [['muster', 'muster-cli'], datadir / 'bash-completion' / 'completions'],
    'zsh': [['_muster', '_muster-cli'], datadir / 'zsh' / 'site-functions'],
  }
    custom_target(
      'manual-' + kind,
      output: made[0],
      command: [python, '-B', files('write_manual.py'), kind, meson.project_version(), muster_window, muster_cli, '@OUTPUT@'],
      depends: compiled_schemas,
      depend_files: files('completion.py', 'man_page.py', 'program_help.py'),
      install: true,
      install_dir: made[1],
    )
  endforeach
endif
