package action

import (
	"errors"
	"os"
	"path"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
)

// saveReports writes the report in each format into a fresh folder of the workspace, and returns the outputs that name them.
func saveReports(workspace string, report gate.Report) (outputs []output, err error) {
	formats := []struct {
		output, file string
		encode       func(gate.Report) ([]byte, error)
	}{{"report", "report.json", render.JSON[gate.Report]}, {"sarif", "report.sarif", render.SARIF}}

	dir, err := os.MkdirTemp(workspace, "provenance-gate-")
	if err != nil {
		return nil, err
	}
	if err := handOver(dir, workspace, 0o755); err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	for _, format := range formats {
		data, err := format.encode(report)
		if err != nil {
			return outputs, err
		}
		file := filepath.Join(dir, format.file)
		if err := os.WriteFile(file, data, 0o600); err != nil {
			return outputs, err
		}
		if err := handOver(file, workspace, 0o644); err != nil {
			return outputs, err
		}
		outputs = append(outputs, output{format.output, path.Join(filepath.Base(dir), format.file)})
	}
	return outputs, nil
}

// handOver lets later steps read a file, and the workspace's owner delete it, although a container action runs as root.
func handOver(name, workspace string, mode os.FileMode) error {
	if err := os.Chmod(name, mode); err != nil {
		return err
	}
	return giveToOwnerOf(workspace, name)
}
