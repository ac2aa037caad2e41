id: io.github.muster_app.Muster
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: muster
# A single-file bundle holds no locale extension.
separate-locales: false

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  # Where MegaMek's launcher puts its games, and the two places where it lists them.
  # Every other file comes through a portal.
  - --filesystem=xdg-data/MegaMek:ro
  - --filesystem=~/.megamek:ro
  - --filesystem=~/.local/state/MegaMek:ro

cleanup:
  - /include
  - /lib/pkgconfig
  - /share/bash-completion
  - /share/man
  - /share/zsh
  - '*.la'

modules:
  # Its CMake build installs no pkg-config file.
  - name: libyaml
    buildsystem: autotools
    config-opts:
      - --disable-static
    post-install:
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID/libyaml $FLATPAK_BUILDER_BUILDDIR/License
    sources:
      - type: archive
        url: https://github.com/yaml/libyaml/archive/refs/tags/0.2.5.tar.gz
        sha256: fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e

  - name: muster
    buildsystem: meson
    config-opts:
      - --buildtype=release
      - --libdir=lib
      - -Dtests=false
    post-install:
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID/muster $FLATPAK_BUILDER_BUILDDIR/LICENSE
    sources:
      - type: dir
        path: ..
        skip: [.git, build]
