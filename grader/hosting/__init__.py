"""Grading on other services: pull requests, and the bundles that course sites run."""
