#!/bin/sh
# Runs a command, and reports it in JUnit XML as one test, which passes if the command succeeds.
printed=$("$@" 2>&1)
status=$?
{
  printf '<testsuite><testcase name="%s">' "$*"
  if [ "$status" -ne 0 ]; then
    printf '<failure message="It ended with exit status %s.">' "$status"
    printf '%s\n' "$printed" | tail -n 40 | LC_ALL=C tr -cd '\11\12\40-\176' |
      sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g'
    printf '</failure>'
  fi
  printf '</testcase></testsuite>\n'
} >results.xml
