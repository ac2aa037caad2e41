ui_sources += files('browser-tags.c', 'browser.c', 'facet-button.c', 'filter-panel.c', 'range-row.c')
ui_sources += gnome.compile_resources('browser-resources', 'browser.gresource.xml', c_name: 'muster_browser_ui')
