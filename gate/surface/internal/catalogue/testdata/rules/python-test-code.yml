matches: [tests/conftest.py]
does not match: [tests/test_conf.py]
