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
  - /lib/cmake
  - /lib/pkgconfig
  - /share/bash-completion
  - /share/man
  - /share/zsh
  - '*.la'

modules:
  - name: libdeflate
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DLIBDEFLATE_BUILD_GZIP=OFF
      - -DLIBDEFLATE_BUILD_STATIC_LIB=OFF
    post-install:
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID/libdeflate $FLATPAK_BUILDER_BUILDDIR/COPYING
    sources:
      - type: archive
        url: https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.23.tar.gz
        sha256: 1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f

  - name: libzip
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DBUILD_DOC=OFF
      - -DBUILD_EXAMPLES=OFF
      - -DBUILD_OSSFUZZ=OFF
      - -DBUILD_REGRESS=OFF
      - -DBUILD_TOOLS=OFF
      - -DENABLE_GNUTLS=OFF
      - -DENABLE_MBEDTLS=OFF
      - -DENABLE_OPENSSL=OFF
    post-install:
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID/libzip $FLATPAK_BUILDER_BUILDDIR/LICENSE
    sources:
      - type: archive
        url: https://libzip.org/download/libzip-1.11.3.tar.xz
        sha256: 9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b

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
