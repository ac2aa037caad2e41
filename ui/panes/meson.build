subdir('roster')
subdir('value')
