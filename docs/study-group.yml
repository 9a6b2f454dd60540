# Save as .github/workflows/judge.yml. Set the repository variable SANGEO_GIT to sangeo's git URL.
name: Judge

on: [pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install -y pypy3
      - run: rustup update stable && cargo install --locked --git "$SANGEO_GIT"
        env:
          SANGEO_GIT: ${{ vars.SANGEO_GIT }}
      # Everyone's solutions to rain are under rain/, in any subfolders.
      - run: sangeo judge rain rain --markdown --lang ko >> "$GITHUB_STEP_SUMMARY"
