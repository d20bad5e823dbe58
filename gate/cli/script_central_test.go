package cli_test

var centralCommands = commands{}
