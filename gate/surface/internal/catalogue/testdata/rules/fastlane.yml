matches: [ios/fastlane/Fastfile]
does not match: [fastlane/README.md]
