// Package offline keeps the tests that start other people's programs off the network.
package offline

import (
	"fmt"
	"net"
)

// Check fails if any network interface but loopback is up. stage is the one of .ci/run that runs the test.
func Check(stage string) error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, i := range interfaces {
		isUp := i.Flags&net.FlagUp != 0
		isLoopback := i.Flags&net.FlagLoopback != 0
		if isUp && !isLoopback {
			return fmt.Errorf(`the network interface %s is up; run "bash .ci/run %s", which leaves only loopback`, i.Name, stage)
		}
	}
	return nil
}
