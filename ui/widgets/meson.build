ui_sources += files(
  'bar-chart.c', 'card-view.c', 'diagram.c', 'ledger.c', 'picture-choices.c', 'picture-picker.c', 'scale-row.c',
  'sprite-view.c', 'tab-stop.c', 'thumbnail.c', 'wrap-box.c',
)
ui_sources += gnome.compile_resources('widgets-resources', 'widgets.gresource.xml', c_name: 'muster_widgets_ui')
