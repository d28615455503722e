# Grades the submissions in a pull request. A pull request can edit this file, so the score
# is feedback: take final marks from `kata class`. Never change the trigger to
# pull_request_target, which would hand students' code a token that can write.
name: Grade

on: pull_request

permissions:
  contents: read

concurrency:
  group: grade-${{ github.event.pull_request.number }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    outputs:
      katas: ${{ steps.changes.outputs.katas }}
    steps:
      - name: Check out the grader and the cases from the base branch
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          fetch-depth: 0
          persist-credentials: false

      - name: Fetch the pull request without checking it out
        id: changes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git -c credential.helper='!gh auth git-credential' fetch --quiet --no-tags origin "$HEAD"
          git diff --quiet "$BASE...$HEAD" -- katas || echo katas=changed >> "$GITHUB_OUTPUT"

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install the grader's dependencies
        run: python -m grader.hosting.requirements | xargs --delimiter='\n' python -m pip install --quiet

      - name: Set up the sandbox and the languages that are needed
        run: |
          # Packages come first: a kata whose tests import one cannot be read without it.
          python -m grader pr --base "$BASE" --head "$HEAD" --list-packages |
            xargs --no-run-if-empty python -m pip install --quiet
          languages=$(python -m grader pr --base "$BASE" --head "$HEAD" --list-languages)
          [ -n "$languages" ] || exit 0
          bash scripts/install-toolchains.sh sandbox
          # Ubuntu 24.04 otherwise refuses the namespaces that bubblewrap needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          for language in $languages; do
            # Grading reports a missing language, and still grades the others.
            bash scripts/install-toolchains.sh "$language" || echo "Could not install $language."
          done

      - name: Grade
        run: |
          echo "The score and the hints are on this run's Summary page."
          python -m grader pr --base "$BASE" --head "$HEAD" --sandbox required \
            --format json --output "$RUNNER_TEMP/results.json" --summary "$GITHUB_STEP_SUMMARY"

      - name: Upload the results
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: results
          path: ${{ runner.temp }}/results.json
          if-no-files-found: ignore

  # This runs the pull request's own code, so it has a machine to itself and no say in the score.
  check:
    needs: grade
    if: ${{ !cancelled() && needs.grade.outputs.katas == 'changed' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install the grader's dependencies
        run: python -m grader.hosting.requirements | xargs --delimiter='\n' python -m pip install --quiet

      - name: Set up the sandbox, and the languages of the worked solutions
        run: |
          bash scripts/install-toolchains.sh sandbox
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          if [ -d reference ]; then bash scripts/install-toolchains.sh; fi
          python -m grader check --list-languages | xargs --no-run-if-empty bash scripts/install-toolchains.sh

      - name: Install the katas' packages
        run: python -m grader check --list-packages | xargs --no-run-if-empty python -m pip install --quiet

      - name: Check the katas
        run: python -m grader check
