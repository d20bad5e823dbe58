matches: [sitecustomize.py]
does not match: [customize.py]
