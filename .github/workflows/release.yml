name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Learners may not have the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Judge one program
        run: |
          sangeo="target/$TARGET/release/sangeo"
          "$sangeo" judge rain -- "$sangeo" solve rain
      - name: Pack
        run: |
          mkdir pack dist
          cp README.md README.ko.md LICENSE-* pack/
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/sangeo.exe" pack/
            (cd pack && 7z a "../dist/sangeo-$TARGET.zip" .)
          else
            cp "target/$TARGET/release/sangeo" pack/
            tar -czf "dist/sangeo-$TARGET.tar.gz" -C pack .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sangeo-*
        env:
          GH_TOKEN: ${{ github.token }}
