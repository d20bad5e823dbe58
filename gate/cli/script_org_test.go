package cli_test

var orgCommands = commands{}
