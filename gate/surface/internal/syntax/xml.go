package syntax

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// parseXML makes a map of each element, with "@name" for an attribute and "#text" for text beside other content.
// An element that holds only text is a string.
func parseXML(src string) (*Node, error) {
	decoder := xml.NewDecoder(strings.NewReader(src))
	decoder.CharsetReader = asDecoded
	root := &Node{Kind: Map}
	at, texts, lines := root, [][]byte{nil}, lineCounter{src: src}
	for {
		line := lines.at(int(decoder.InputOffset()))
		token, err := decoder.Token()
		if err != nil {
			isPlainText := len(root.Kids) == 0 && strings.TrimSpace(string(texts[0])) != ""
			if !errors.Is(err, io.EOF) || isPlainText {
				return nil, ErrSyntax
			}
			return root, nil
		}
		last := len(texts) - 1
		switch t := token.(type) {
		case xml.StartElement:
			if last >= limit.Nesting {
				return nil, limit.ErrExceeded
			}
			at, texts = at.Add(t.Name.Local, &Node{Kind: Map, Line: line}), append(texts, nil)
			for _, attr := range t.Attr {
				at.Add("@"+attr.Name.Local, text(attr.Value, line))
			}
		case xml.CharData:
			texts[last] = append(texts[last], t...)
		case xml.EndElement:
			switch content := strings.TrimSpace(string(texts[last])); {
			case len(at.Kids) == 0:
				at.Kind, at.Text = String, content
			case content != "":
				at.Add("#text", text(content, at.Line))
			}
			at, texts = at.Parent, texts[:last]
		case xml.Directive:
			// Entities and default attributes declared here change what the tool reads.
			if strings.Contains(string(t), "[") {
				return nil, ErrSyntax
			}
		}
	}
}

// asDecoded accepts the declared encodings in which markup is the same as in the text that was already decoded.
func asDecoded(charset string, input io.Reader) (io.Reader, error) {
	for _, prefix := range []string{"utf-16", "utf8", "iso-8859-", "windows-125", "us-ascii"} {
		if strings.HasPrefix(strings.ToLower(charset), prefix) {
			return input, nil
		}
	}
	return nil, ErrSyntax
}
