package record

import (
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"
)

// decodeMail reports whether a text is a saved mail. If so, it returns the text of the mail's body and attachments.
func decodeMail(text string) (body string, isMail bool, failure *Error) {
	const longestHeader = 64 << 10
	if !strings.Contains(strings.ToLower(text[:min(len(text), longestHeader)]), "\ncontent-t") {
		return "", false, nil
	}
	message, _ := mail.ReadMessage(strings.NewReader(text)) // the caller reads any other text as it is
	if message == nil || message.Header.Get("Content-Type")+message.Header.Get("Content-Transfer-Encoding") == "" {
		return "", false, nil
	}
	body, err := mailText(textproto.MIMEHeader(message.Header), message.Body, 0)
	if err != nil {
		return "", true, fault(NoGame, 0, "", "the mail is damaged: %w", err)
	}
	header, _, _ := strings.Cut(text, "\n\n")
	return strings.Repeat("\n", strings.Count(header, "\n")+2) + body, true, nil // the padding keeps line numbers true to the file
}

func mailText(header textproto.MIMEHeader, body io.Reader, depth int) (string, error) {
	const deepest = 8
	kind, parameters, _ := mime.ParseMediaType(header.Get("Content-Type")) // a part with no type is plain text
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	if strings.HasPrefix(kind, "multipart/") && depth < deepest {
		return partsText(multipart.NewReader(body, parameters["boundary"]), kind == "multipart/alternative", depth)
	}
	data, err := io.ReadAll(body)
	text := Text(string(data))
	if strings.ContainsRune(text, 0) || strings.Contains(kind, "signature") || kind == "application/pdf" { // a picture, or the like
		return "", err
	}
	return text, err
}

// partsText joins the text of a mail's parts. If the parts are alternatives, it takes the first, which is the plainest.
func partsText(parts *multipart.Reader, alternatives bool, depth int) (string, error) {
	var all strings.Builder
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return all.String(), nil
		} else if err != nil {
			return "", err
		}
		text, err := mailText(part.Header, part, depth+1)
		if err != nil || alternatives && strings.TrimSpace(text) != "" {
			return text, err
		}
		all.WriteString(text + "\n\n")
	}
}
