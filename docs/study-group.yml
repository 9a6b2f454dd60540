# Save as .github/workflows/judge.yml, and put sangeo's git URL in SANGEO.
# .github/workflows/judge.yml로 저장하고, SANGEO에 sangeo 저장소의 주소만 적으면 됩니다.
name: Judge

on: [pull_request]

permissions:
  contents: read

env:
  # Anything that pip installs: a wheel's URL spares the minutes of building.
  SANGEO: git+https://github.com/OWNER/sangeo

jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: recursive
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install -y pypy3
      - run: rustup update stable && pipx install "$SANGEO"
      - run: sangeo judge . --changed "origin/$GITHUB_BASE_REF" --markdown --lang ko >> "$GITHUB_STEP_SUMMARY"
