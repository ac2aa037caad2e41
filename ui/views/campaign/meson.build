ui_sources += files('actions.c', 'debrief-dialog.c', 'jobs.c', 'rows.c', 'view.c')
ui_sources += gnome.compile_resources('campaign-resources', 'campaign.gresource.xml', c_name: 'muster_campaign_ui')
