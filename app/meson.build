foreach folder : ['json', 'cli', 'window']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
