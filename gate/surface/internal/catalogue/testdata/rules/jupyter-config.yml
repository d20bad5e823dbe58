matches: [jupyter_server_config.py]
does not match: [kernel.json]
