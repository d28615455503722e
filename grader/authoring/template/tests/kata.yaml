tests: test_account.py # Each test is a case, so no cases.yaml is needed.
