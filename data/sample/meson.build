# A miniature install, built into the library so that everything works without MegaMek.
sample_resources = gnome.compile_resources('sample-resources', 'sample.gresource.xml', c_name: 'muster_sample')
