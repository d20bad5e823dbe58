matches: [build.xml]
does not match: [rebuild.xml]
