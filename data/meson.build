sample_resources = []
foreach folder : ['equipment', 'formations', 'sample', 'desktop']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
