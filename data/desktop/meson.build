datadir = get_option('datadir')

# The compiled copy lets the programs and tests run from the build tree.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

app_icon_resources = gnome.compile_resources('app-icon-resources', 'desktop.gresource.xml', c_name: 'muster_app_icon')
install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop',
  po_dir: meson.project_source_root() / 'po', install: true, install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po', install: true, install_dir: datadir / 'metainfo',
)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true, update_desktop_database: true,
                   update_mime_database: true)

# The project has no home page to name, which AppStream 1 counts as a fault.
appstreamcli = find_program('appstreamcli', version: '>= 1', required: false)
metainfo_options = appstreamcli.found() ? ['--override=url-homepage-missing=info'] : []

foreach name, check : {
  'desktop-file': ['desktop-file-validate', [desktop_file]],
  'metainfo': ['appstreamcli', ['validate', '--no-net', metainfo_options, metainfo_file]],
  'schema': ['glib-compile-schemas', ['--strict', '--dry-run', meson.current_source_dir()]],
  'mime-type': ['sh', files('check-mime-type', app_id + '.mime.xml')],
}
  validator = find_program(check[0], required: false)
  if validator.found()
    test('validate-' + name, validator, args: check[1], suite: 'data')
  endif
endforeach
