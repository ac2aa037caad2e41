sample_resources = []
subdir('equipment')
subdir('sample')
subdir('desktop')
