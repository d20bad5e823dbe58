package cli_test

var auditCommands = commands{}
